import { existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { mkdir, opendir, readdir, rm, rmdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { BackupRecord, BulkStore, SkippedRecord } from "../backup/bulk-store.js";
import { BackupError, batchesOf, notEmptyError } from "../backup/bulk-store.js";
import { isCollectionName, MAX_BACKUP_LINE_LENGTH } from "../backup/format.js";
import { makeFolder, OWNER_ONLY_MODE, renameWithRetry, syncFolder } from "../disk.js";
import { hasErrorCode, ignoreErrorCodes } from "../errors.js";
import { DamagedRecordError } from "../store.js";
import { assertNotHalfRestored, explainFolderError, RESTORED_FOLDER } from "./data-folder.js";
import { isHashedFileName, keyFromFileName, recordFileName } from "./file-name.js";
import { lockFolder } from "./folder-lock.js";
import { decodeRecordFile, formatRecordFile, parseRecordFile } from "./record-file.js";

/** The data folder of a `LowdbStore`, as a whole. */
export class FolderBulkStore implements BulkStore {
  readonly name: string;

  constructor(folder: string) {
    this.name = resolve(folder);
  }

  async *records(): AsyncGenerator<BackupRecord | SkippedRecord> {
    if (!existsSync(this.name)) {
      throw new BackupError(`There is no folder ${this.name}. Name the site's own with --data.`);
    }
    try {
      await assertNotHalfRestored(this.name);
      yield* recordsIn(this.name);
    } catch (error) {
      throw explainFolderError(`read the records in ${this.name}`, error);
    }
  }

  async fill(entries: AsyncIterable<BackupRecord>): Promise<void> {
    try {
      await makeFolder(this.name);
      const unlock = await lockFolder(this.name);
      try {
        await assertNotHalfRestored(this.name);
        await this.#assertEmpty();
        await stageInto(this.name, entries);
      } finally {
        await unlock();
      }
    } catch (error) {
      throw explainFolderError(`restore into ${this.name}`, error);
    }
  }

  async #assertEmpty(): Promise<void> {
    const counts = new Map<string, number>();
    for (const collection of await collectionsIn(this.name)) {
      const { length } = await recordFilesIn(join(this.name, collection));
      if (length > 0) counts.set(collection, length);
    }
    if (counts.size > 0)
      throw notEmptyError(this.name, counts, `delete ${join(this.name, "site")}`);
  }
}

/** A folder is listed until no new name appears, which on a busy site might be never. */
const MAX_LISTINGS = 5;

/**
 * Seekers come first. A match ends before its result is credited, so a seeker who is copied with
 * the credit has a match that is copied as over, and cannot be won again after a restore.
 * Likewise a save is archived before the seeker's record points to it.
 */
async function collectionsIn(root: string): Promise<string[]> {
  const isFolder = (name: string) =>
    statSync(join(root, name), { throwIfNoEntry: false })?.isDirectory();
  const names = (await readdir(root)).filter((name) => isCollectionName(name) && isFolder(name));
  return names.sort().sort((a, b) => Number(b === "seekers") - Number(a === "seekers"));
}

/** A listing may repeat or miss a file that is replaced meanwhile, so it is taken until it settles. */
async function recordFilesIn(folder: string): Promise<string[]> {
  const names = new Set<string>();
  for (let listings = 0, known = -1; names.size > known && listings < MAX_LISTINGS; listings++) {
    known = names.size;
    for await (const { name } of await opendir(folder, { bufferSize: 1024 })) {
      if (isHashedFileName(name) || keyFromFileName(name) !== undefined) names.add(name);
    }
  }
  return [...names].sort();
}

/** Needs no lock: a server replaces a file by renaming, so each is read as one whole save. */
async function* recordsIn(root: string): AsyncGenerator<BackupRecord | SkippedRecord> {
  for (const collection of await collectionsIn(root)) {
    for (const name of await recordFilesIn(join(root, collection))) {
      const found = readOrSkip(collection, join(root, collection, name));
      if (found) yield found;
    }
  }
}

/** Nothing, for a record that has been deleted since it was listed. */
function readOrSkip(collection: string, path: string): BackupRecord | SkippedRecord | undefined {
  try {
    return readRecord(collection, path);
  } catch (error) {
    if (error instanceof DamagedRecordError) return { damaged: error.message };
    if (!hasErrorCode(error, "EACCES", "EPERM", "EIO", "ELOOP"))
      return ignoreErrorCodes("ENOENT")(error);
    const reason = hasErrorCode(error, "EACCES", "EPERM")
      ? "permission is denied"
      : "the disk fails";
    return { damaged: new DamagedRecordError(path, reason).message };
  }
}

/** Synchronous, which for small files is several times faster, and nothing else is waiting. */
function readRecord(collection: string, path: string): BackupRecord {
  const stats = statSync(path);
  if (!stats.isFile()) throw new DamagedRecordError(path, "it is not a file");
  if (stats.size > MAX_BACKUP_LINE_LENGTH) throw new DamagedRecordError(path, "it is too large");
  const { key, stored } = parseRecordFile(decodeRecordFile(readFileSync(path), path), path);
  return { collection, key, ...stored };
}

/** Collections are written here, where no server looks. What a crash leaves is thrown away. */
const RESTORING_FOLDER = ".restoring";

/** Files that are synced together share a trip to the disk. */
const FILES_AT_ONCE = 64;

/** Writes collections to a hidden folder, and then moves them into a data folder that has none. */
async function stageInto(root: string, entries: AsyncIterable<BackupRecord>): Promise<void> {
  const [writing, written] = [join(root, RESTORING_FOLDER), join(root, RESTORED_FOLDER)];
  await rm(writing, { recursive: true, force: true });
  try {
    await mkdir(writing);
    const collections = await writeAll(writing, entries);
    for (const name of collections) await removeEmptyFolder(join(root, name));
    await renameWithRetry(writing, written);
    await syncFolder(root);
    for (const name of collections) renameSync(join(written, name), join(root, name));
    await syncFolder(root);
    await rmdir(written);
  } finally {
    await rm(writing, { recursive: true, force: true });
  }
}

async function writeAll(folder: string, entries: AsyncIterable<BackupRecord>) {
  const collections = new Set<string>();
  for await (const batch of batchesOf(entries, FILES_AT_ONCE, (e) => formatRecordFile(e.key, e))) {
    for (const { entry } of batch) {
      if (!collections.has(entry.collection)) await mkdir(join(folder, entry.collection));
      collections.add(entry.collection);
    }
    const writes = batch.map(({ entry: { collection, key }, text }) => {
      const path = join(folder, collection, recordFileName(key));
      return writeFile(path, text, { flag: "wx", mode: OWNER_ONLY_MODE, flush: true });
    });
    // Wait for every write before throwing, or one could finish after the cleanup.
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
  for (const name of collections) await syncFolder(join(folder, name));
  await syncFolder(folder);
  return collections;
}

async function removeEmptyFolder(path: string): Promise<void> {
  await rmdir(path)
    .catch(ignoreErrorCodes("ENOENT"))
    .catch((cause) => {
      throw new BackupError(`${path} is in the way. Move it, and restore again.`, { cause });
    });
}
