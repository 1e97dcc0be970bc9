import { readFileSync, statSync } from "node:fs";
import { opendir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { hasCode, ignoring } from "../error-code.js";
import { isHashedName, plainKeyOf } from "../file-name.js";
import { decodeRecord, parseRecord } from "../record-text.js";
import { DamagedRecordError } from "../store.js";
import { isCollection, MAX_LINE_LENGTH } from "./format.js";
import type { Entry, Gap } from "./vault.js";

/** On a site where seekers keep joining, every listing finds a new name. */
const MOST_LISTINGS = 5;

/**
 * Seekers come first. A match ends before its result is credited, so a seeker who is copied with
 * the credit has a match that is copied as over, and cannot be won again after a restore.
 */
export async function collectionsIn(root: string): Promise<string[]> {
  const isFolder = (name: string) =>
    statSync(join(root, name), { throwIfNoEntry: false })?.isDirectory();
  const names = (await readdir(root)).filter((name) => isCollection(name) && isFolder(name));
  return names.sort().sort((a, b) => Number(b === "seekers") - Number(a === "seekers"));
}

/** A listing may repeat or miss a file that is replaced meanwhile, so it is taken until it settles. */
export async function recordFilesIn(folder: string): Promise<string[]> {
  const names = new Set<string>();
  for (let listings = 0, known = -1; names.size > known && listings < MOST_LISTINGS; listings++) {
    known = names.size;
    for await (const { name } of await opendir(folder, { bufferSize: 1024 })) {
      if (isHashedName(name) || plainKeyOf(name) !== undefined) names.add(name);
    }
  }
  return [...names].sort();
}

/** Needs no lock: a server replaces a file by renaming, so each is read as one whole save. */
export async function* recordsIn(root: string): AsyncGenerator<Entry | Gap> {
  for (const collection of await collectionsIn(root)) {
    for (const name of await recordFilesIn(join(root, collection))) {
      const found = entryOrGap(collection, join(root, collection, name));
      if (found) yield found;
    }
  }
}

/** Nothing, for a record that has been deleted since it was listed. */
function entryOrGap(collection: string, path: string): Entry | Gap | undefined {
  try {
    return readEntry(collection, path);
  } catch (error) {
    if (error instanceof DamagedRecordError) return { damaged: error.message };
    if (!hasCode(error, "EACCES", "EPERM", "EIO", "ELOOP")) return ignoring("ENOENT")(error);
    const reason = hasCode(error, "EACCES", "EPERM") ? "permission is denied" : "the disk fails";
    return { damaged: new DamagedRecordError(path, reason).message };
  }
}

/** Synchronous, which for small files is several times faster, and nothing else is waiting. */
function readEntry(collection: string, path: string): Entry {
  const stats = statSync(path);
  if (!stats.isFile()) throw new DamagedRecordError(path, "it is not a file");
  if (stats.size > MAX_LINE_LENGTH) throw new DamagedRecordError(path, "it is too large");
  const { key, stored } = parseRecord(decodeRecord(readFileSync(path), path), path);
  return { collection, key, ...stored };
}
