import { constants, type Stats } from "node:fs";
import { access, mkdir, stat, unlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { refuseHalfRestored } from "./backup/staging.js";
import { makeFolder, renamePatiently, syncFolder } from "./disk.js";
import { ignoring } from "./error-code.js";
import { lockFolder, type Unlock } from "./folder-lock.js";
import { shareRuns } from "./shared-run.js";
import { DamagedRecordError, StoreError } from "./store.js";
import { TempFolder } from "./temp-folder.js";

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
    const stats = await stat(path).catch(ignoring("ENOENT"));
    if (!stats) return;
    if (!stats.isFile()) throw new DamagedRecordError(path, "it is not a file");
    await this.#temp.make();
    await this.#temp.lend(async (temp) => {
      await renamePatiently(path, temp);
      await this.#syncOrUndo(path, () => renamePatiently(temp, path));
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
    await mkdir(folder).catch(ignoring("EEXIST"));
    // Even if it exists: whoever made it a moment ago may not have synced it yet.
    await this.#sync(this.#root);
  }

  #swapIn(path: string, text: string): Promise<Stats> {
    return this.#temp.lend(async (temp) => {
      const stats = await this.#temp.write(temp, text);
      await renamePatiently(temp, path);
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
