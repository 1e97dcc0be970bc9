import { join, resolve } from "node:path";
import { DataFolder } from "./data-folder.js";
import { explainFailure } from "./failure.js";
import { fileNameOf } from "./file-name.js";
import { KeyedQueue } from "./queue.js";
import { RecordCache } from "./record-cache.js";
import { keysIn } from "./record-keys.js";
import { shareRuns } from "./shared-run.js";
import {
  checkCollection,
  checkValue,
  type DamagedRecordError,
  type Store,
  type Stored,
  StoreError,
  type Value,
} from "./store.js";

export interface LowdbStoreOptions {
  /** About how many bytes of records to cache, counted as JSON text. The default is 32 MiB. */
  readonly cacheBytes?: number;
  /** Told of each file that `list` leaves out because it is too damaged to tell its key. */
  readonly onUnlisted?: (error: DamagedRecordError) => void;
}

const DEFAULT_CACHE_BYTES = 32 * 1024 * 1024;

/** Keeps each record as a readable JSON file, at FOLDER/collection/name.json. */
export class LowdbStore implements Store {
  readonly #root: string;
  readonly #cache: RecordCache;
  readonly #onUnlisted: LowdbStoreOptions["onUnlisted"];
  readonly #queue = new KeyedQueue();
  /** Shared, because anyone can ask for the server's health, as often as they like. */
  readonly #probe = shareRuns(() =>
    this.#inTurn("write to", this.#root, (folder) => folder.probe()),
  );
  #opening: Promise<DataFolder> | undefined;
  #closing: Promise<void> | undefined;

  constructor(folder: string, options: LowdbStoreOptions = {}) {
    this.#root = resolve(folder);
    this.#cache = new RecordCache(options.cacheBytes ?? DEFAULT_CACHE_BYTES);
    this.#onUnlisted = options.onUnlisted;
  }

  /** Makes, locks and tests the folder. First use does the same; this hears of trouble sooner. */
  open(): Promise<void> {
    return this.#inTurn("open", this.#root, async () => {});
  }

  async get(collection: string, key: string): Promise<Stored | undefined> {
    const path = this.locate(collection, key);
    return this.#inTurn("read", path, async (folder) => {
      return (await this.#cache.read(folder, path, key)).stored;
    });
  }

  async put(collection: string, key: string, value: Value, revision: number): Promise<boolean> {
    checkValue(value);
    const path = this.locate(collection, key);
    return this.#inTurn("save", path, async (folder) => {
      const { file, stored } = await this.#cache.read(folder, path, key);
      if ((stored?.revision ?? 0) !== revision) return false;
      await this.#cache.write(file, path, { revision: revision + 1, value });
      return true;
    });
  }

  async delete(collection: string, key: string): Promise<void> {
    const path = this.locate(collection, key);
    return this.#inTurn("delete", path, async (folder) => {
      await folder.remove(path);
      this.#cache.forget(path);
    });
  }

  async *list(collection: string): AsyncIterable<string> {
    const path = this.#folderOf(collection);
    await this.open();
    try {
      yield* keysIn(path, this.#onUnlisted);
    } catch (error) {
      throw explainFailure(`list ${path}`, error);
    }
  }

  locate(collection: string, key: string): string {
    return join(this.#folderOf(collection), fileNameOf(key));
  }

  ping(): Promise<void> {
    return this.#probe();
  }

  close(): Promise<void> {
    this.#closing ??= this.#queue.idle().then(async () => (await this.#opening)?.close());
    return this.#closing;
  }

  #folderOf(collection: string): string {
    checkCollection(collection);
    return join(this.#root, collection);
  }

  /** Reads take their turn as well, so that none sees a write that may yet be undone. */
  async #inTurn<T>(verb: string, path: string, task: (folder: DataFolder) => Promise<T>) {
    if (this.#closing) throw new StoreError(`Cannot ${verb} ${path}: the store is closed.`);
    try {
      return await this.#queue.run(path, async () => task(await this.#folder()));
    } catch (error) {
      throw explainFailure(`${verb} ${path}`, error);
    }
  }

  #folder(): Promise<DataFolder> {
    this.#opening ??= DataFolder.open(this.#root).catch((error) => {
      // Forgotten, so that the next use tries again once the trouble is mended.
      this.#opening = undefined;
      throw explainFailure(`keep saves in ${this.#root}`, error);
    });
    return this.#opening;
  }
}
