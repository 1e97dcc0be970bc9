import { type Stats, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Adapter } from "lowdb";
import type { DataFolder } from "./data-folder.js";
import { hasCode } from "./error-code.js";
import { decodeRecord, makeRecord, parseRecord } from "./record-text.js";
import { DamagedRecordError, type Stored } from "./store.js";

/** What a file held, with the marks that tell whether it has changed since. */
interface Snapshot {
  readonly text: string;
  readonly stamp: string;
}

/**
 * The lowdb adapter for one record. lowdb's own never calls fsync, and takes a file that holds
 * `null` for a missing one. Read before writing: a failed write puts back what was read.
 */
export class RecordFile implements Adapter<Stored> {
  readonly #folder: DataFolder;
  readonly #path: string;
  readonly #key: string;
  #last: Snapshot | undefined;

  constructor(folder: DataFolder, path: string, key: string) {
    this.#folder = folder;
    this.#path = path;
    this.#key = key;
  }

  /** The length of the text last read or written. */
  get size(): number {
    return this.#last?.text.length ?? 0;
  }

  /** Whether the file was edited, replaced or deleted since it was last read or written. */
  hasChanged(): boolean {
    const stats = look(this.#path);
    return (stats && stampOf(stats)) !== this.#last?.stamp;
  }

  async read(): Promise<Stored | null> {
    this.#last = await readSnapshot(this.#path);
    return this.#last ? parseRecord(this.#last.text, this.#path).stored : null;
  }

  async write(stored: Stored): Promise<void> {
    const text = makeRecord(this.#key, stored);
    const stats = await this.#folder.write(this.#path, text, this.#last?.text);
    this.#last = { text, stamp: stampOf(stats) };
  }
}

export async function readSnapshot(path: string): Promise<Snapshot | undefined> {
  // Stamped before reading, so that an edit in between shows as a change next time.
  const stats = look(path);
  if (!stats) return undefined;
  if (!stats.isFile()) throw new DamagedRecordError(path, "it is not a file");
  try {
    return { text: decodeRecord(await readFile(path), path), stamp: stampOf(stats) };
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw hasCode(error, "EACCES") ? new DamagedRecordError(path, "permission is denied") : error;
  }
}

/** Synchronous: it takes microseconds, where the thread pool would queue it behind fsyncs. */
function look(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}

function stampOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}
