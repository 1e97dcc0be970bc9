import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { makeFolder } from "../disk.js";
import { explainFailure } from "../failure.js";
import { lockFolder } from "../folder-lock.js";
import { collectionsIn, recordFilesIn, recordsIn } from "./folder-records.js";
import { refuseHalfRestored, stageInto } from "./staging.js";
import { BackupError, type Entry, type Gap, notEmpty, type Vault } from "./vault.js";

/** The data folder of a `LowdbStore`, as a whole. */
export class FolderVault implements Vault {
  readonly name: string;

  constructor(folder: string) {
    this.name = resolve(folder);
  }

  async *records(): AsyncGenerator<Entry | Gap> {
    if (!existsSync(this.name)) {
      throw new BackupError(`There is no folder ${this.name}. Name the site's own with --data.`);
    }
    try {
      await refuseHalfRestored(this.name);
      yield* recordsIn(this.name);
    } catch (error) {
      throw explainFailure(`read the records in ${this.name}`, error);
    }
  }

  async fill(entries: AsyncIterable<Entry>): Promise<void> {
    try {
      await makeFolder(this.name);
      const unlock = await lockFolder(this.name);
      try {
        await refuseHalfRestored(this.name);
        await this.#refuseOccupied();
        await stageInto(this.name, entries);
      } finally {
        await unlock();
      }
    } catch (error) {
      throw explainFailure(`restore into ${this.name}`, error);
    }
  }

  async #refuseOccupied(): Promise<void> {
    const census = new Map<string, number>();
    for (const collection of await collectionsIn(this.name)) {
      const { length } = await recordFilesIn(join(this.name, collection));
      if (length > 0) census.set(collection, length);
    }
    if (census.size > 0) throw notEmpty(this.name, census, `delete ${join(this.name, "site")}`);
  }
}
