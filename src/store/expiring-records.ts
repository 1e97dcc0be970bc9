import { z } from "zod";
import { Collection } from "./collection.js";
import { MemoryStore } from "./memory-store.js";
import { EXPIRING_COLLECTION, ifDamaged, type Store } from "./store.js";

const ExpiringRecord = z.object({ until: z.number(), content: z.unknown() });

const records = new Collection(EXPIRING_COLLECTION, ExpiringRecord);
const memoryStores = new WeakMap<Store, Store>();

/** One kind of short-lived record, which every server that shares the store can read. */
export class ExpiringRecords<T> {
  readonly #prefix: string;
  readonly #schema: z.ZodType<T>;
  readonly #keptMs: number;

  constructor(kind: string, schema: z.ZodType<T>, keptMinutes: number) {
    this.#prefix = `${kind}/`;
    this.#schema = schema;
    this.#keptMs = keptMinutes * 60_000;
  }

  async read(store: Store, id: string): Promise<T | undefined> {
    return this.#contentOf(await readRecord(store, this.#prefix + id));
  }

  /** Writes what `change` returns, unless that is undefined, and renews the expiry. */
  update(store: Store, id: string, change: (now?: T) => T | undefined): Promise<boolean> {
    return records.update(backingStore(store), this.#prefix + id, (record) => {
      const content = change(this.#contentOf(record));
      if (content === undefined) return { result: false };
      return { save: { until: Date.now() + this.#keptMs, content }, result: true };
    });
  }

  delete(store: Store, id: string): Promise<void> {
    return records.delete(backingStore(store), this.#prefix + id);
  }

  /** Each with its id, the latest first. */
  async all(store: Store): Promise<[string, T][]> {
    const found = await listRecords(store, this.#prefix);
    return found.flatMap(([key, record]): [string, T][] => {
      const content = this.#contentOf(record);
      return content === undefined ? [] : [[key.slice(this.#prefix.length), content]];
    });
  }

  /** Deletes those that have expired, and all but the latest `max` of the rest. */
  async trim(store: Store, max: number): Promise<void> {
    for (const [index, [key, record]] of (await listRecords(store, this.#prefix)).entries()) {
      if (!isLive(record)) await deleteExpired(store, key);
      else if (index >= max) await records.delete(backingStore(store), key);
    }
  }

  /** Calls `watcher` whenever one of these records may have been written. */
  watch(store: Store, watcher: () => void): void {
    records.watch(backingStore(store), (key) => {
      if (key?.startsWith(this.#prefix) ?? true) watcher();
    });
  }

  #contentOf(record: ExpiringRecord | undefined): T | undefined {
    return isLive(record) ? this.#schema.safeParse(record?.content).data : undefined;
  }
}

/** Deletes every expired record, of every kind. */
export async function sweepExpired(store: Store): Promise<void> {
  for (const [key, record] of await listRecords(store, "")) {
    if (!isLive(record)) await deleteExpired(store, key);
  }
}

/** Tests the record again, because it may have been renewed since it was listed. */
function deleteExpired(store: Store, key: string): Promise<void> {
  return records
    .deleteIf(backingStore(store), key, (record) => !isLive(record))
    .catch(ifDamaged(() => records.delete(backingStore(store), key)));
}

type ExpiringRecord = z.infer<typeof ExpiringRecord>;

/** A server that has its store to itself keeps these in memory, off the disk and out of backups. */
function backingStore(store: Store): Store {
  if (store.watch) return store;
  const memoryStore = memoryStores.get(store) ?? new MemoryStore();
  memoryStores.set(store, memoryStore);
  return memoryStore;
}

function isLive(record: ExpiringRecord | undefined): boolean {
  return record !== undefined && record.until > Date.now();
}

/** A damaged record counts as expired. */
function readRecord(store: Store, key: string): Promise<ExpiringRecord | undefined> {
  return records.read(backingStore(store), key).catch(ifDamaged(() => undefined));
}

async function listRecords(store: Store, prefix: string) {
  const found: [string, ExpiringRecord | undefined][] = [];
  for await (const key of backingStore(store).list(records.name)) {
    if (key.startsWith(prefix)) found.unshift([key, await readRecord(store, key)]);
  }
  return found.sort(([, a], [, b]) => (b?.until ?? 0) - (a?.until ?? 0));
}
