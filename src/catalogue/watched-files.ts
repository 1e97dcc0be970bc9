import type { Stats } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type FileProblem, type GameFile, readGameFiles } from "./game-file.js";
import { isReadFailure, listStoryFiles } from "./story-folder.js";

/** Gives the files and story folders that a path stands for at this moment. */
export type GameLister = (path: string) => Promise<string[]>;

/**
 * The game files under some paths, as they are now. It polls when asked, because the
 * system's file events are lost when an editor saves by renaming, or on a shared disk.
 */
export class WatchedFiles {
  readonly paths: readonly string[];
  readonly #list: GameLister;
  readonly #loaded = new Map<string, { stamp: string; files: GameFile[] }>();
  #lastPoll: ReadonlyMap<string, string> | undefined;

  constructor(paths: readonly string[], list: GameLister) {
    this.paths = paths;
    this.#list = list;
  }

  /** In the order first seen. A file that an edit has broken still has its last good game. */
  get files(): GameFile[] {
    return [...this.#loaded.values()].flatMap(({ files }) => files);
  }

  /**
   * Reads what has changed, and what the system failed to read before. Gives the files read, and
   * whether any was read or removed. `saved` is a file that is known to be whole, and is read at once.
   */
  async refresh(saved?: string): Promise<{ read: GameFile[]; changed: boolean }> {
    const poll = await this.#poll();
    const last = this.#lastPoll ?? poll;
    this.#lastPoll = poll;

    const read: GameFile[] = [];
    let changed = false;
    for (const path of new Set([...this.#loaded.keys(), ...poll.keys()])) {
      const stamp = poll.get(path);
      const loaded = this.#loaded.get(path);
      const problems = problemsOf(loaded?.files ?? []);
      const isRetry = stamp === loaded?.stamp && problems.some(isReadFailure);
      // A change is loaded only when two polls agree, so that a half-written file is never read.
      const isDue = (stamp !== loaded?.stamp || isRetry) && stamp === last.get(path);
      if (!isDue && path !== saved) continue;
      if (stamp === undefined) {
        this.#loaded.delete(path);
        changed = true;
        continue;
      }
      const files = await readGameFiles(path);
      // A retry that fails in the same way is not reported again.
      if (isRetry && isDeepStrictEqual(problemsOf(files), problems)) continue;
      changed = true;
      const before = stamp === MISSING ? [] : (loaded?.files ?? []);
      this.#loaded.set(path, { stamp, files: withLastGood(files, before) });
      read.push(...files);
    }
    return { read, changed };
  }

  async #poll(): Promise<Map<string, string>> {
    const files = (await Promise.all(this.paths.map(this.#list))).flat();
    return new Map(
      await Promise.all(files.map(async (file) => [file, await stampOf(file)] as const)),
    );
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
async function stampOf(path: string): Promise<string> {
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
