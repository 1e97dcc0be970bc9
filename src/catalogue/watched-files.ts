import type { Stats } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { type FileProblem, type FileReading, type GameFile, readGameFiles } from "./game-file.js";
import { isReadFailure } from "./read-file.js";
import { listStoryFiles } from "./story-folder.js";

/** Gives the files and story folders that a path stands for at this moment. */
export type GameLister = (path: string) => Promise<string[]>;

/**
 * The game files under some paths, as they are now. It polls when asked, because the
 * system's file events are lost when an editor saves by renaming, or on a shared disk.
 */
export class WatchedFiles {
  readonly paths: readonly string[];
  readonly #list: GameLister;
  readonly #onChange: (read: readonly GameFile[]) => void;
  /** Each file at the stamp that was last asked for. Its games are the old ones until that is read. */
  readonly #known = new Map<string, { stamp: string; files: readonly GameFile[] }>();
  readonly #queue = new ReadQueue();
  #lastPoll: ReadonlyMap<string, string> | undefined;

  /** `onChange` is called when a file has been read or removed, with what was read. */
  constructor(
    paths: readonly string[],
    list: GameLister,
    onChange: (read: readonly GameFile[]) => void,
  ) {
    this.paths = paths;
    this.#list = list;
    this.#onChange = onChange;
  }

  /** In the order first seen. A file that an edit has broken still has its last good game. */
  get files(): GameFile[] {
    return [...this.#known.values()].flatMap(({ files }) => files);
  }

  /** The files that are being read, or are waiting to be. */
  get pending(): string[] {
    return this.#queue.paths;
  }

  /** Resolves once these files have been read. With `hurry`, they go to the front of the queue. */
  async whenRead(paths: readonly string[], hurry = false): Promise<void> {
    await Promise.all(paths.map((path) => this.#queue.whenDone(path, hurry)));
  }

  /**
   * Starts to read what has changed, and what the system failed to read before. `saved` is a file
   * that is known to be whole, and needs no second poll. `reading` is what its editor made of it.
   */
  async poll(saved?: string, reading?: FileReading): Promise<void> {
    const poll = await this.#stampAll();
    const last = this.#lastPoll ?? poll;
    this.#lastPoll = poll;

    for (const path of new Set([...this.#known.keys(), ...poll.keys()])) {
      const stamp = poll.get(path);
      const known = this.#known.get(path);
      const isRetry =
        stamp === known?.stamp &&
        !this.#queue.has(path) &&
        problemsOf(known?.files ?? []).some(isReadFailure);
      // A change is loaded only when two polls agree, so that a half-written file is never read.
      const isDue = (stamp !== known?.stamp || isRetry) && stamp === last.get(path);
      if (!isDue && path !== saved) continue;
      if (stamp !== undefined)
        this.#read(path, stamp, isRetry, path === saved ? reading : undefined);
      else if (this.#known.delete(path)) this.#onChange([]);
    }
  }

  #read(path: string, stamp: string, isRetry: boolean, reading: FileReading | undefined): void {
    const before = this.#known.get(path)?.files ?? [];
    const asked = { stamp, files: before };
    this.#known.set(path, asked);
    const isOutdated = () => this.#known.get(path) !== asked;
    this.#queue.add(path, async () => {
      const files = isOutdated()
        ? []
        : await readGameFiles(path, { isServing: true, known: reading });
      // A retry that fails in the same way is not reported again.
      if (isOutdated() || (isRetry && isDeepStrictEqual(problemsOf(files), problemsOf(before))))
        return;
      asked.files = withLastGood(files, stamp === MISSING ? [] : before);
      this.#onChange(files);
    });
  }

  async #stampAll(): Promise<Map<string, string>> {
    const files = (await Promise.all(this.paths.map(this.#list))).flat();
    return new Map(
      await Promise.all(files.map(async (file) => [file, await readStamp(file)] as const)),
    );
  }
}

/** Two, so that a large file does not hold up the small ones. */
const MAX_PARALLEL_READS = 2;

interface QueuedRead {
  start(): void;
  readonly done: Promise<void>;
}

/** Reads files a few at a time. One that someone is waiting for need not wait its turn. */
class ReadQueue {
  readonly #limit = pLimit(MAX_PARALLEL_READS);
  /** The latest read of each file that is not done yet. */
  readonly #reads = new Map<string, QueuedRead>();

  get paths(): string[] {
    return [...this.#reads.keys()];
  }

  has(path: string): boolean {
    return this.#reads.has(path);
  }

  add(path: string, read: () => Promise<void>): void {
    let start = () => {};
    const done = new Promise<void>((resolve) => {
      start = resolve;
    })
      .then(read)
      .finally(() => this.#reads.get(path)?.done === done && this.#reads.delete(path));
    this.#reads.set(path, { start, done });
    // Whoever waits for the read is told if it fails.
    void this.#limit(() => {
      start();
      return done.catch(() => {});
    });
  }

  async whenDone(path: string, hurry: boolean): Promise<void> {
    for (let read = this.#reads.get(path); read; read = this.#reads.get(path)) {
      if (hurry) read.start();
      await read.done;
    }
  }
}

function problemsOf(files: readonly GameFile[]): FileProblem[] {
  return files.flatMap(({ problems }) => problems);
}

/** Gives each broken game its last good version. An archive that is broken whole keeps them all. */
function withLastGood(files: readonly GameFile[], before: readonly GameFile[]): GameFile[] {
  const good = before.filter(({ content }) => content);
  const [only] = files;
  const isBrokenWhole = files.length === 1 && only && !only.content;
  if (isBrokenWhole && good.length > 0)
    return good.map(({ id, content }) => ({ ...only, id, content }));
  return files.map((file) => ({
    ...file,
    content: file.content ?? good.find(({ id }) => id === file.id)?.content,
  }));
}

const MISSING = "missing";

/** A folder changes when any of its story's files does. */
async function readStamp(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) return MISSING;
  const { names } = stats.isDirectory() ? await listStoryFiles(path) : { names: [] };
  if (names.length === 0) return stampFrom(stats);
  const stamps = names.map(
    async (name) => `${name} ${await stat(join(path, name)).then(stampFrom, () => MISSING)}`,
  );
  return (await Promise.all(stamps)).join();
}

function stampFrom({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}
