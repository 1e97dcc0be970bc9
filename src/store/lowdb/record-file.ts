import { type Stats, statSync } from "node:fs";
import { opendir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Adapter } from "lowdb";
import { retryWhileBusy } from "../disk.js";
import { hasErrorCode, ignoreErrorCodes } from "../errors.js";
import { DamagedRecordError, type RecordValue, type StoredRecord } from "../store.js";
import type { DataFolder } from "./data-folder.js";
import { isHashedFileName, keyFromFileName, recordFileName } from "./file-name.js";

/** What a file held, with the marks that tell whether it has changed since. */
interface Snapshot {
  readonly text: string;
  readonly stamp: string;
}

/**
 * The lowdb adapter for one record. lowdb's own never calls fsync, and takes a file that holds
 * `null` for a missing one. Read before writing: a failed write puts back what was read.
 */
export class RecordFile implements Adapter<StoredRecord> {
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
    const stats = statIfExists(this.#path);
    return (stats && stampOf(stats)) !== this.#last?.stamp;
  }

  async read(): Promise<StoredRecord | null> {
    this.#last = await readSnapshot(this.#path);
    return this.#last ? parseRecordFile(this.#last.text, this.#path).stored : null;
  }

  async write(stored: StoredRecord): Promise<void> {
    const text = formatRecordFile(this.#key, stored);
    const stats = await this.#folder.write(this.#path, text, this.#last?.text);
    this.#last = { text, stamp: stampOf(stats) };
  }
}

async function readSnapshot(path: string): Promise<Snapshot | undefined> {
  // Stamped before reading, so that an edit in between shows as a change next time.
  const stats = statIfExists(path);
  if (!stats) return undefined;
  if (!stats.isFile()) throw new DamagedRecordError(path, "it is not a file");
  try {
    const bytes = await retryWhileBusy(() => readFile(path));
    return { text: decodeRecordFile(bytes, path), stamp: stampOf(stats) };
  } catch (error) {
    if (hasErrorCode(error, "ENOENT")) return undefined;
    throw hasErrorCode(error, "EACCES")
      ? new DamagedRecordError(path, "permission is denied")
      : error;
  }
}

/** Synchronous: it takes microseconds, where the thread pool would queue it behind fsyncs. */
function statIfExists(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}

function stampOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}

// A byte-order mark is kept, so that the text can be written back byte for byte.
const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function formatRecordFile(key: string, { revision, value }: StoredRecord): string {
  return `${JSON.stringify({ key, revision, ...value }, null, 2)}\n`;
}

export function decodeRecordFile(bytes: Uint8Array, path: string): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new DamagedRecordError(path, "it is not UTF-8 text");
  }
}

/** The record in a file, which must be the one that the file is named for. */
export function parseRecordFile(text: string, path: string): { key: string; stored: StoredRecord } {
  const { key, revision, ...value } = parseRecordValue(text.replace(/^\uFEFF/, ""), path);
  if (typeof key !== "string") throw new DamagedRecordError(path, 'it has no "key"');
  if (typeof revision !== "number" || !Number.isSafeInteger(revision) || revision < 1) {
    throw new DamagedRecordError(path, 'its "revision" is not a whole number from 1 up');
  }
  if (recordFileName(key) !== basename(path)) {
    throw new DamagedRecordError(path, 'it holds another "key"');
  }
  return { key, stored: { revision, value } };
}

export function parseRecordValue(text: string, location: string): RecordValue {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which could put a secret in the log.
    throw new DamagedRecordError(location, text.trim() ? "it is not valid JSON" : "it is empty");
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new DamagedRecordError(location, "it is not a JSON object");
  }
  return json as RecordValue;
}

/**
 * The keys of the records in a collection's folder. A plain file name tells its key even if the
 * file is damaged. A hashed one does not, so such a file goes to `onUnlisted` instead.
 */
export async function* keysIn(
  folder: string,
  onUnlisted?: (error: DamagedRecordError) => void,
): AsyncIterable<string> {
  const entries = await opendir(folder, { bufferSize: 1024 }).catch(ignoreErrorCodes("ENOENT"));
  for await (const { name } of entries ?? []) {
    try {
      const key = isHashedFileName(name)
        ? await keyInside(join(folder, name))
        : keyFromFileName(name);
      if (key !== undefined) yield key;
    } catch (error) {
      if (!(error instanceof DamagedRecordError)) throw error;
      onUnlisted?.(error);
    }
  }
}

async function keyInside(path: string): Promise<string | undefined> {
  const snapshot = await readSnapshot(path);
  return snapshot && parseRecordFile(snapshot.text, path).key;
}
