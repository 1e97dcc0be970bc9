import type { RecordValue, Store, StoredRecord } from "./store.js";

/** A store that keeps its records in memory only. */
export class MemoryStore implements Store {
  readonly #collections = new Map<string, Map<string, StoredRecord>>();
  /** The highest revision that was deleted from each collection. New records start above it. */
  readonly #deleted = new Map<string, number>();

  async get(collection: string, key: string): Promise<StoredRecord | undefined> {
    return this.#records(collection).get(key);
  }

  async put(collection: string, key: string, value: RecordValue, revision: number) {
    const records = this.#records(collection);
    if ((records.get(key)?.revision ?? 0) !== revision) return false;
    const previous = revision || (this.#deleted.get(collection) ?? 0);
    records.set(key, { revision: previous + 1, value });
    return true;
  }

  async delete(collection: string, key: string, revision?: number): Promise<void> {
    const found = this.#records(collection).get(key)?.revision;
    if (found === undefined || found !== (revision ?? found)) return;
    this.#records(collection).delete(key);
    this.#deleted.set(collection, Math.max(found, this.#deleted.get(collection) ?? 0));
  }

  async *list(collection: string): AsyncIterable<string> {
    yield* this.#records(collection).keys();
  }

  locate(collection: string, key: string): string {
    return `${collection}/${key} in memory`;
  }

  async ping(): Promise<void> {}

  async close(): Promise<void> {}

  #records(collection: string): Map<string, StoredRecord> {
    const records = this.#collections.get(collection) ?? new Map<string, StoredRecord>();
    this.#collections.set(collection, records);
    return records;
  }
}
