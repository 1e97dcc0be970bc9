import type { Store, StoredRecord } from "../../src/store/store.js";

/** A store for tests that make too many moves to wait for a disk. */
export function memoryStore(): Store {
  const collections = new Map<string, Map<string, StoredRecord>>();
  const records = (collection: string) => {
    const found = collections.get(collection) ?? new Map<string, StoredRecord>();
    collections.set(collection, found);
    return found;
  };
  return {
    get: async (collection, key) => records(collection).get(key),
    async put(collection, key, value, revision) {
      if ((records(collection).get(key)?.revision ?? 0) !== revision) return false;
      records(collection).set(key, { revision: revision + 1, value });
      return true;
    },
    delete: async (collection, key) => void records(collection).delete(key),
    async *list(collection) {
      yield* records(collection).keys();
    },
    locate: (collection, key) => `${collection}/${key}`,
    ping: async () => {},
    close: async () => {},
  };
}
