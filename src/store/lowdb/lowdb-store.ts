import { join, resolve } from "node:path";
import { Low } from "lowdb";
import { LRUCache } from "lru-cache";
import { checkValue, isString, optionType } from "../../engine/option-types.js";
import { KeyedQueue, shareRuns } from "../queue.js";
import type { DamagedRecordError, RecordValue, Store, StoredRecord } from "../store.js";
import { assertCollectionName, assertNoReservedFields, StoreError } from "../store.js";
import { DataFolder, explainFolderError } from "./data-folder.js";
import { recordFileName } from "./file-name.js";
import { keysIn, RecordFile } from "./record-file.js";

const FOLDER = optionType('a path, such as "./data"', isString);

export interface LowdbStoreOptions {
  /** About how many bytes of records to cache, counted as JSON text. The default is 32 MiB. */
  readonly cacheBytes?: number;
  /** Called for each file that `list` leaves out, because it is too damaged to read its key. */
  readonly onUnlisted?: (error: DamagedRecordError) => void;
}

const DEFAULT_CACHE_BYTES = 32 * 1024 * 1024;

/** Keeps each record as a readable JSON file, at FOLDER/collection/name.json. */
export class LowdbStore implements Store {
  readonly #root: string;
  readonly #cache: RecordCache;
  readonly #onUnlisted: LowdbStoreOptions["onUnlisted"];
  readonly #queue = new KeyedQueue();
  /** The highest revision that has been read or written in each collection. */
  readonly #highest = new Map<string, number>();
  /**
   * What that was at each collection's last deletion. New records start above it. It need not be
   * on the disk, because only this store uses the folder, and no write outlasts the store.
   */
  readonly #highestAtDeletion = new Map<string, number>();
  /** Concurrent health checks share one probe, because anyone can send any number of them. */
  readonly #probe = shareRuns(() =>
    this.#enqueue("write to", this.#root, (folder) => folder.probe()),
  );
  #opening: Promise<DataFolder> | undefined;
  #closing: Promise<void> | undefined;

  constructor(folder: string, options: LowdbStoreOptions = {}) {
    checkValue("LowdbStore", "folder", folder, FOLDER);
    this.#root = resolve(folder);
    this.#cache = new RecordCache(options.cacheBytes ?? DEFAULT_CACHE_BYTES);
    this.#onUnlisted = options.onUnlisted;
  }

  /** Makes, locks and tests the folder. The first use would too, but this fails sooner. */
  open(): Promise<void> {
    return this.#enqueue("open", this.#root, async () => {});
  }

  async get(collection: string, key: string): Promise<StoredRecord | undefined> {
    const path = this.locate(collection, key);
    return this.#enqueue("read", path, async (folder) => {
      const { stored } = await this.#cache.read(folder, path, key);
      if (stored) this.#noteRevision(collection, stored.revision);
      return stored;
    });
  }

  async put(collection: string, key: string, value: RecordValue, revision: number) {
    assertNoReservedFields(value);
    const path = this.locate(collection, key);
    return this.#enqueue("save", path, async (folder) => {
      const { file, stored } = await this.#cache.read(folder, path, key);
      if ((stored?.revision ?? 0) !== revision) return false;
      const previous = revision || (this.#highestAtDeletion.get(collection) ?? 0);
      await this.#cache.write(file, path, { revision: previous + 1, value });
      this.#noteRevision(collection, previous + 1);
      return true;
    });
  }

  async delete(collection: string, key: string, revision?: number): Promise<void> {
    const path = this.locate(collection, key);
    return this.#enqueue("delete", path, async (folder) => {
      if (revision !== undefined) {
        const { stored } = await this.#cache.read(folder, path, key);
        if (stored?.revision !== revision) return;
      }
      await folder.remove(path);
      this.#cache.forget(path);
      this.#highestAtDeletion.set(collection, this.#highest.get(collection) ?? 0);
    });
  }

  async *list(collection: string): AsyncIterable<string> {
    const path = this.#folderOf(collection);
    await this.open();
    try {
      yield* keysIn(path, this.#onUnlisted);
    } catch (error) {
      throw explainFolderError(`list ${path}`, error);
    }
  }

  locate(collection: string, key: string): string {
    return join(this.#folderOf(collection), recordFileName(key));
  }

  ping(): Promise<void> {
    return this.#probe();
  }

  close(): Promise<void> {
    this.#closing ??= this.#queue.idle().then(async () => (await this.#opening)?.close());
    return this.#closing;
  }

  #noteRevision(collection: string, revision: number): void {
    this.#highest.set(collection, Math.max(revision, this.#highest.get(collection) ?? 0));
  }

  #folderOf(collection: string): string {
    assertCollectionName(collection);
    return join(this.#root, collection);
  }

  /** Queues a task on its file. Reads queue too, so that none sees a write that may yet be undone. */
  async #enqueue<T>(verb: string, path: string, task: (folder: DataFolder) => Promise<T>) {
    if (this.#closing) throw new StoreError(`Cannot ${verb} ${path}: the store is closed.`);
    try {
      return await this.#queue.run(path, async () => task(await this.#folder()));
    } catch (error) {
      throw explainFolderError(`${verb} ${path}`, error);
    }
  }

  #folder(): Promise<DataFolder> {
    this.#opening ??= DataFolder.open(this.#root).catch((error) => {
      // The failure is not cached, so the next use tries again.
      this.#opening = undefined;
      throw explainFolderError(`keep saves in ${this.#root}`, error);
    });
    return this.#opening;
  }
}

/** Roughly what an entry costs beyond its text, so that tiny records are bounded too. */
const ENTRY_OVERHEAD = 512;
/** lowdb shares its default data among all who use it, so ours is never handed out. */
const ABSENT: StoredRecord = { revision: 0, value: {} };

interface Entry {
  readonly file: RecordFile;
  readonly stored: StoredRecord | undefined;
}

/** The records last used, by path. It holds only what is on the disk, and checks that it is. */
class RecordCache {
  readonly #entries: LRUCache<string, Entry>;

  constructor(maxSize: number) {
    this.#entries = new LRUCache({
      maxSize,
      sizeCalculation: ({ file }) => file.size + ENTRY_OVERHEAD,
    });
  }

  async read(folder: DataFolder, path: string, key: string): Promise<Entry> {
    const cached = this.#entries.get(path);
    if (cached && !cached.file.hasChanged()) return cached;
    this.forget(path);

    const file = new RecordFile(folder, path, key);
    const low = new Low(file, ABSENT);
    await low.read();
    const entry = { file, stored: low.data === ABSENT ? undefined : low.data };
    // Misses are not kept, or a stranger trying names could push out the real seekers.
    if (entry.stored) this.#entries.set(path, entry);
    return entry;
  }

  async write(file: RecordFile, path: string, stored: StoredRecord): Promise<void> {
    // A Low keeps its data when a write fails, so each write has its own and is published after.
    await new Low(file, stored).write();
    this.#entries.set(path, { file, stored });
  }

  forget(path: string): void {
    this.#entries.delete(path);
  }
}
