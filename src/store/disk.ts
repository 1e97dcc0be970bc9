import { existsSync, fstatSync, type Stats } from "node:fs";
import { mkdir, open, rename, unlink } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hasErrorCode, ignoreErrorCodes } from "./errors.js";

/** The mode of records and backups, which hold hashes of secret words, and the signing key. */
export const OWNER_ONLY_MODE = 0o600;

const BUSY_PAUSES_MS = [5, 10, 20, 50, 100, 200, 500];

/**
 * Replaces a file atomically: writes `temp`, syncs it, and renames it to `path`. If `path` is a
 * function, it is called after the write, to get the destination. The new name is durable only
 * once the folder is synced too.
 */
export async function replaceFile(
  path: string | (() => string),
  chunks: Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>,
  temp: string,
  mode: number | undefined,
): Promise<Stats> {
  try {
    const file = await open(temp, "wx", mode);
    const write = async () => {
      for await (const chunk of chunks) await file.writeFile(chunk);
      await file.sync();
      return fstatSync(file.fd);
    };
    const stats = await write().finally(() => file.close());
    await renameWithRetry(temp, typeof path === "string" ? path : path());
    return stats;
  } catch (error) {
    await unlink(temp).catch(() => {});
    throw error;
  }
}

/** Repeats a call on a file for up to a second, while a virus scanner or an indexer holds it. */
export async function retryWhileBusy<T>(call: () => Promise<T>): Promise<T> {
  const busyCodes = process.platform === "win32" ? ["EBUSY", "EPERM", "EACCES"] : ["EBUSY"];
  for (const pause of BUSY_PAUSES_MS) {
    try {
      return await call();
    } catch (error) {
      if (!hasErrorCode(error, ...busyCodes)) throw error;
      await sleep(pause);
    }
  }
  return call();
}

export function renameWithRetry(from: string, to: string): Promise<void> {
  return retryWhileBusy(() => rename(from, to));
}

/** Makes the names in a folder survive a loss of power, which syncing a file does not. */
export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot sync a folder. Nor can some network file systems, which say so by these codes.
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  try {
    await handle.sync().catch(ignoreErrorCodes("EINVAL", "ENOTSUP"));
  } finally {
    await handle.close();
  }
}

/** Makes a folder and its missing parents. Node's `recursive` option would sync none of them. */
export async function makeFolder(folder: string): Promise<void> {
  const parent = dirname(folder);
  if (existsSync(folder) || parent === folder) return;
  await makeFolder(parent);
  await mkdir(folder).catch(ignoreErrorCodes("EEXIST"));
  await syncFolder(parent);
}
