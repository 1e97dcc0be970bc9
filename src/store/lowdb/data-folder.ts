import { randomUUID } from "node:crypto";
import { constants, fstatSync, type Stats } from "node:fs";
import { access, type FileHandle, mkdir, open, readdir, stat, unlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { makeFolder, OWNER_ONLY_MODE, renameWithRetry, syncFolder } from "../disk.js";
import {
  type AdviceByCode,
  findAdvice,
  firstLineOfError,
  hasErrorCode,
  ignoreErrorCodes,
} from "../errors.js";
import { shareRuns } from "../queue.js";
import { DamagedRecordError, StoreError } from "../store.js";
import { refuseHalfRestored } from "./folder-bulk-store.js";
import { lockFolder, type Unlock } from "./folder-lock.js";

/** A locked folder of collections, in which a file changes wholly and durably or not at all. */
export class DataFolder {
  readonly #root: string;
  readonly #unlock: Unlock;
  readonly #temp: TempFolder;
  readonly #syncs = new Map<string, () => Promise<void>>();

  private constructor(root: string, unlock: Unlock) {
    this.#root = root;
    this.#unlock = unlock;
    this.#temp = new TempFolder(join(root, ".tmp"));
  }

  static async open(root: string): Promise<DataFolder> {
    await makeFolder(root);
    // Locked before the sweep, which would otherwise take a running server's files.
    const folder = new DataFolder(root, await lockFolder(root));
    try {
      await refuseHalfRestored(root);
      await folder.#temp.sweep();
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
    await this.#temp.make();
    await this.#temp.lend(async (temp) => {
      await renameWithRetry(path, temp);
      await this.#syncOrUndo(path, () => renameWithRetry(temp, path));
      await this.#temp.discard(temp);
    });
  }

  /** Writes a real file, because permissions alone say nothing of a full or failing disk. */
  async probe(): Promise<void> {
    await access(this.#root, constants.W_OK);
    await this.#temp.lend(async (temp) => {
      await this.#temp.write(temp, "\n");
      await unlink(temp);
    });
  }

  close(): Promise<void> {
    return this.#unlock();
  }

  async #makeCollection(folder: string): Promise<void> {
    await mkdir(folder).catch(ignoreErrorCodes("EEXIST"));
    // Even if it exists: whoever made it a moment ago may not have synced it yet.
    await this.#sync(this.#root);
  }

  #swapIn(path: string, text: string): Promise<Stats> {
    return this.#temp.lend(async (temp) => {
      const stats = await this.#temp.write(temp, text);
      await renameWithRetry(temp, path);
      return stats;
    });
  }

  /** The change already shows, so if it cannot be made to last it must be taken back. */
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

const TEMP_NAME = /^[0-9a-f-]{36}\.partial$/;

/**
 * Where files wait on their way into or out of a collection. Kept apart, those that a crash leaves
 * behind can be found without reading through every collection.
 */
export class TempFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  /** Removes only files of our own naming, in case someone else keeps a folder of this name. */
  async sweep(): Promise<void> {
    await this.make();
    for (const name of await readdir(this.#path)) {
      if (TEMP_NAME.test(name)) await unlink(join(this.#path, name));
    }
  }

  async make(): Promise<void> {
    await mkdir(this.#path).catch(ignoreErrorCodes("EEXIST"));
  }

  /** Lends `use` a fresh path, and leaves nothing there if it fails. */
  async lend<T>(use: (path: string) => Promise<T>): Promise<T> {
    const path = join(this.#path, `${randomUUID()}.partial`);
    try {
      return await use(path);
    } catch (error) {
      await this.discard(path);
      throw error;
    }
  }

  /** Writes a new file at a path that was lent, through to the disk. */
  async write(path: string, text: string): Promise<Stats> {
    const file = await this.#create(path);
    try {
      await file.writeFile(text);
      await file.sync();
      return fstatSync(file.fd);
    } finally {
      await file.close();
    }
  }

  /** Never fails: a file that stays does no harm, and the next sweep takes it. */
  async discard(path: string): Promise<void> {
    await unlink(path).catch(() => {});
  }

  async #create(path: string): Promise<FileHandle> {
    try {
      return await open(path, "wx", OWNER_ONLY_MODE);
    } catch (error) {
      if (!hasErrorCode(error, "ENOENT")) throw error;
      // A temporary folder looks safe to delete, so it had better be.
      await this.make();
      return open(path, "wx", OWNER_ONLY_MODE);
    }
  }
}

const REMEDIES: AdviceByCode = [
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
    findAdvice(cause, REMEDIES) ??
    `${firstLineOfError(cause)}. Check the data folder and its disk.`;
  return new StoreError(`Cannot ${action}: ${advice}`, { cause });
}
