import { randomUUID } from "node:crypto";
import { fstatSync, type Stats } from "node:fs";
import { type FileHandle, mkdir, open, readdir, unlink } from "node:fs/promises";
import { join } from "node:path";
import { OWNER_ONLY } from "./disk.js";
import { hasCode, ignoring } from "./error-code.js";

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
    await mkdir(this.#path).catch(ignoring("EEXIST"));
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
      return await open(path, "wx", OWNER_ONLY);
    } catch (error) {
      if (!hasCode(error, "ENOENT")) throw error;
      // A temporary folder looks safe to delete, so it had better be.
      await this.make();
      return open(path, "wx", OWNER_ONLY);
    }
  }
}
