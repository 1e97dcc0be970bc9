import { z } from "zod";
import { Collection } from "./collection.js";
import { MemoryStore } from "./memory-store.js";
import { EXPIRING_COLLECTION, ifDamaged, type Store } from "./store.js";

const Slip = z.object({ until: z.number(), content: z.unknown() });

const slips = new Collection(EXPIRING_COLLECTION, Slip);
const memories = new WeakMap<Store, Store>();

/** One kind of thing that the admin's next request needs, on any server, and that soon lapses. */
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
    return this.#contentOf(await readSlip(store, this.#prefix + id));
  }

  /** Writes what `change` gives, if it gives anything, and keeps that for the full time. */
  update(store: Store, id: string, change: (now?: T) => T | undefined): Promise<boolean> {
    return slips.update(homeOf(store), this.#prefix + id, (slip) => {
      const content = change(this.#contentOf(slip));
      if (content === undefined) return { result: false };
      return { save: { until: Date.now() + this.#keptMs, content }, result: true };
    });
  }

  delete(store: Store, id: string): Promise<void> {
    return slips.delete(homeOf(store), this.#prefix + id);
  }

  /** By id, the latest first. */
  async all(store: Store): Promise<[string, T][]> {
    const found = await slipsIn(store, this.#prefix);
    return found.flatMap(([key, slip]): [string, T][] => {
      const content = this.#contentOf(slip);
      return content === undefined ? [] : [[key.slice(this.#prefix.length), content]];
    });
  }

  /** Deletes those that have lapsed, and all but the latest of the rest. */
  async trim(store: Store, most: number): Promise<void> {
    for (const [index, [key, slip]] of (await slipsIn(store, this.#prefix)).entries()) {
      if (index >= most || !isLive(slip)) await slips.delete(homeOf(store), key);
    }
  }

  /** Tells when one may have been written. */
  watch(store: Store, watcher: () => void): void {
    slips.watch(homeOf(store), (key) => {
      if (key?.startsWith(this.#prefix) ?? true) watcher();
    });
  }

  #contentOf(slip: Slip | undefined): T | undefined {
    return isLive(slip) ? this.#schema.safeParse(slip?.content).data : undefined;
  }
}

/** Deletes whatever has lapsed, of every kind. */
export async function sweepExpired(store: Store): Promise<void> {
  for (const [key, slip] of await slipsIn(store, "")) {
    if (!isLive(slip)) await slips.delete(homeOf(store), key);
  }
}

type Slip = z.infer<typeof Slip>;

/** A server that has its store to itself keeps these in memory, off the disk and out of backups. */
function homeOf(store: Store): Store {
  if (store.watch) return store;
  const memory = memories.get(store) ?? new MemoryStore();
  memories.set(store, memory);
  return memory;
}

function isLive(slip: Slip | undefined): boolean {
  return slip !== undefined && slip.until > Date.now();
}

/** A damaged one is not worth mending, and counts as lapsed. */
function readSlip(store: Store, key: string): Promise<Slip | undefined> {
  return slips.read(homeOf(store), key).catch(ifDamaged(() => undefined));
}

async function slipsIn(store: Store, prefix: string): Promise<[string, Slip | undefined][]> {
  const found: [string, Slip | undefined][] = [];
  for await (const key of homeOf(store).list(slips.name)) {
    if (key.startsWith(prefix)) found.unshift([key, await readSlip(store, key)]);
  }
  return found.sort(([, a], [, b]) => (b?.until ?? 0) - (a?.until ?? 0));
}
