import { randomUUID } from "node:crypto";
import { open, realpath, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { makeFolder, OWNER_ONLY, renamePatiently, syncFolder } from "../disk.js";
import { ignoring } from "../error-code.js";
import { looksLikeBackup } from "./read-backup.js";
import { BackupError } from "./vault.js";

const WRITE_BYTES = 2 ** 20;

/** Where a backup is to go. It replaces nothing but an earlier backup, and that only when whole. */
export class BackupFile {
  readonly #name: string;
  readonly #earlier: string | undefined;

  private constructor(name: string, earlier?: string) {
    this.#name = name;
    this.#earlier = earlier;
  }

  static async at(name: string): Promise<BackupFile> {
    const stats = await stat(name).catch(ignoring("ENOENT"));
    if (!stats && !/[\\/]$/.test(name)) return new BackupFile(name);
    if (!stats?.isFile() || (stats.size > 0 && !(await looksLikeBackup(name)))) {
      throw new BackupError(
        `${name} is not a backup file, and has been left as it is. Choose another name.`,
      );
    }
    // A link is followed, since a rename would replace the link and leave its file stale.
    return new BackupFile(name, stats.size > 0 ? await realpath(name) : undefined);
  }

  /** Gives the name that the lines were saved under. */
  async write(lines: AsyncIterable<string>, isComplete: () => boolean): Promise<string> {
    const path = this.#earlier ?? this.#name;
    await makeFolder(dirname(path));
    const temp = join(dirname(path), `statemaze-${randomUUID()}.partial`);
    try {
      await this.#save(temp, lines);
      // The earlier backup may have the last good copy of a record that is damaged now.
      const aside = this.#earlier && !isComplete() ? `${path}.incomplete` : undefined;
      await renamePatiently(temp, aside ?? path);
      await syncFolder(dirname(path));
      return aside ?? this.#name;
    } finally {
      await rm(temp, { force: true });
    }
  }

  async #save(path: string, lines: AsyncIterable<string>): Promise<void> {
    const handle = await open(path, "wx", OWNER_ONLY);
    const file = handle.createWriteStream({ flush: true, highWaterMark: WRITE_BYTES });
    await (/\.gz$/i.test(this.#name) ? pipeline(lines, createGzip(), file) : pipeline(lines, file));
  }
}
