import { randomUUID } from "node:crypto";
import { constants, existsSync, type Stats } from "node:fs";
import { access, mkdir, readdir, stat, unlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { BackupError } from "../backup/bulk-store.js";
import {
  makeFolder,
  OWNER_ONLY_MODE,
  renameWithRetry,
  replaceFile,
  retryWhileBusy,
  syncFolder,
} from "../disk.js";
import type { AdviceByCode } from "../errors.js";
import { findAdvice, firstLineOfError, hasErrorCode, ignoreErrorCodes } from "../errors.js";
import { shareRuns } from "../queue.js";
import { DamagedRecordError, StoreError } from "../store.js";
import { lockFolder, type Unlock } from "./folder-lock.js";

const TEMP_NAME = /^[0-9a-f-]{36}\.partial$/;

/** A locked folder of collections, in which a file changes wholly and durably or not at all. */
export class DataFolder {
  readonly #root: string;
  readonly #unlock: Unlock;
  /** All temporary files are in this folder, so that those left by a crash are quick to find. */
  readonly #temp: string;
  readonly #syncs = new Map<string, () => Promise<void>>();

  private constructor(root: string, unlock: Unlock) {
    this.#root = root;
    this.#unlock = unlock;
    this.#temp = join(root, ".tmp");
  }

  static async open(root: string): Promise<DataFolder> {
    await makeFolder(root);
    // Locked before the sweep, which would otherwise take a running server's files.
    const folder = new DataFolder(root, await lockFolder(root));
    try {
      await assertNotHalfRestored(root);
      await folder.#sweepTemp();
      await folder.probe();
      return folder;
    } catch (error) {
      await folder.close();
      throw error;
    }
  }

  /** Replaces the file that now holds `previous`, or makes a new one if that is undefined. */
  async write(path: string, text: string, previous: string | undefined): Promise<Stats> {
    if (previous === undefined) await this.#makeCollection(dirname(path));
    const stats = await this.#swapIn(path, text);
    await this.#syncOrUndo(path, () =>
      previous === undefined ? unlink(path) : this.#swapIn(path, previous),
    );
    return stats;
  }

  async remove(path: string): Promise<void> {
    const stats = await stat(path).catch(ignoreErrorCodes("ENOENT"));
    if (!stats) return;
    if (!stats.isFile()) throw new DamagedRecordError(path, "it is not a file");
    await this.#makeTemp();
    const temp = this.#newTempPath();
    await renameWithRetry(path, temp);
    await this.#syncOrUndo(path, () => renameWithRetry(temp, path));
    await deleteTempFile(temp);
  }

  /** Writes a real file, because permissions alone say nothing of a full or failing disk. */
  async probe(): Promise<void> {
    await access(this.#root, constants.W_OK);
    const path = this.#newTempPath();
    await this.#swapIn(path, "\n");
    await deleteTempFile(path);
  }

  close(): Promise<void> {
    return this.#unlock();
  }

  async #makeCollection(folder: string): Promise<void> {
    await mkdir(folder).catch(ignoreErrorCodes("EEXIST"));
    // Sync even if it existed, because whoever made it a moment ago may not have synced it yet.
    await this.#sync(this.#root);
  }

  #swapIn(path: string, text: string): Promise<Stats> {
    const replace = () => replaceFile(path, [text], this.#newTempPath(), OWNER_ONLY_MODE);
    return replace().catch((error) => {
      // Someone may have deleted the temporary folder, because it looks safe to delete.
      if (!hasErrorCode(error, "ENOENT")) throw error;
      return this.#makeTemp().then(replace);
    });
  }

  #newTempPath(): string {
    return join(this.#temp, `${randomUUID()}.partial`);
  }

  async #makeTemp(): Promise<void> {
    await mkdir(this.#temp).catch(ignoreErrorCodes("EEXIST"));
  }

  /** Deletes only files with our own kind of name, in case the folder is someone else's too. */
  async #sweepTemp(): Promise<void> {
    await this.#makeTemp();
    for (const name of await retryWhileBusy(() => readdir(this.#temp))) {
      if (TEMP_NAME.test(name)) await deleteTempFile(join(this.#temp, name));
    }
  }

  /** Readers can see the change already, so if it cannot be made durable it must be undone. */
  async #syncOrUndo(path: string, undo: () => Promise<unknown>): Promise<void> {
    try {
      await this.#sync(dirname(path));
    } catch (cause) {
      await undo().catch(() => {
        const message = `A change to ${path} could be neither finished nor undone. Check the disk.`;
        throw new StoreError(message, { cause });
      });
      throw cause;
    }
  }

  #sync(folder: string): Promise<void> {
    const sync = this.#syncs.get(folder) ?? shareRuns(() => syncFolder(folder));
    this.#syncs.set(folder, sync);
    return sync();
  }
}

/** A failure is ignored: a virus scanner may hold the file, and the next sweep deletes it. */
async function deleteTempFile(path: string): Promise<void> {
  await unlink(path).catch(() => {});
}

const ADVICE: AdviceByCode = [
  [["EACCES", "EPERM"], "permission is denied. Give this user access, or use another data folder."],
  [["EROFS"], "the disk is read-only. Use another data folder."],
  [["ENOSPC", "EDQUOT"], "the disk is full. Free some space."],
  [["ENOTDIR"], "a file stands where a folder should be. Move it, or use another data folder."],
  [["ENOENT"], "the folder is gone or cannot be made. Put it back, or use another data folder."],
  [["EMFILE", "ENFILE"], "too many files are open. Raise the system's limit."],
];

/** Turns whatever stopped `action`, such as "save ada.json", into one line that says what to do. */
export function explainFolderError(
  action: string,
  cause: unknown,
): StoreError | DamagedRecordError {
  if (cause instanceof StoreError || cause instanceof DamagedRecordError) return cause;
  const advice =
    findAdvice(cause, ADVICE) ?? `${firstLineOfError(cause)}. Check the data folder and its disk.`;
  return new StoreError(`Cannot ${action}: ${advice}`, { cause });
}

/** Holds a restore's collections once all are on the disk, until they are moved into place. */
export const RESTORED_FOLDER = ".restored";

/** A restore ends with several renames, so a crash between two of them leaves half a site. */
export async function assertNotHalfRestored(root: string): Promise<void> {
  const written = join(root, RESTORED_FOLDER);
  if (existsSync(written) && (await readdir(written)).length > 0) {
    throw new BackupError(
      `A restore into ${root} was cut off at its last step. To finish it, move the folders in ${written} up into ${root}.`,
    );
  }
}
