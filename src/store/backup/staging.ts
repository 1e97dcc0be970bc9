import { existsSync, renameSync } from "node:fs";
import { mkdir, readdir, rm, rmdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { OWNER_ONLY, renamePatiently, syncFolder } from "../disk.js";
import { ignoring } from "../error-code.js";
import { fileNameOf } from "../file-name.js";
import { makeRecord } from "../record-text.js";
import { batchesOf } from "./batches.js";
import { BackupError, type Entry } from "./vault.js";

/** Collections are written here, where no server looks. What a crash leaves is thrown away. */
const WRITING = ".restoring";
/** The same folder once all of it is on the disk, for the instant in which it is emptied. */
const WRITTEN = ".restored";

/** Files that are synced together share a trip to the disk. */
const FILES_AT_ONCE = 64;

/** Writes collections out of sight, and then moves them into a data folder that has none. */
export async function stageInto(root: string, entries: AsyncIterable<Entry>): Promise<void> {
  const [writing, written] = [join(root, WRITING), join(root, WRITTEN)];
  await rm(writing, { recursive: true, force: true });
  try {
    await mkdir(writing);
    const collections = await writeAll(writing, entries);
    for (const name of collections) await makeWay(join(root, name));
    await renamePatiently(writing, written);
    await syncFolder(root);
    for (const name of collections) renameSync(join(written, name), join(root, name));
    await syncFolder(root);
    await rmdir(written);
  } finally {
    await rm(writing, { recursive: true, force: true });
  }
}

/** Several renames cannot be one step, so a crash between two leaves half a site in view. */
export async function refuseHalfRestored(root: string): Promise<void> {
  const written = join(root, WRITTEN);
  if (existsSync(written) && (await readdir(written)).length > 0) {
    throw new BackupError(
      `A restore into ${root} was cut off at its last step. To finish it, move the folders in ${written} up into ${root}.`,
    );
  }
}

async function writeAll(folder: string, entries: AsyncIterable<Entry>): Promise<Set<string>> {
  const collections = new Set<string>();
  for await (const batch of batchesOf(entries, FILES_AT_ONCE, (e) => makeRecord(e.key, e))) {
    for (const { entry } of batch) {
      if (!collections.has(entry.collection)) await mkdir(join(folder, entry.collection));
      collections.add(entry.collection);
    }
    const writes = batch.map(({ entry: { collection, key }, text }) => {
      const path = join(folder, collection, fileNameOf(key));
      return writeFile(path, text, { flag: "wx", mode: OWNER_ONLY, flush: true });
    });
    // All must have ended before a failure is told, or one could outlive the clearing away.
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
  for (const name of collections) await syncFolder(join(folder, name));
  await syncFolder(folder);
  return collections;
}

async function makeWay(path: string): Promise<void> {
  await rmdir(path)
    .catch(ignoring("ENOENT"))
    .catch((cause) => {
      throw new BackupError(`${path} is in the way. Move it, and restore again.`, { cause });
    });
}
