import type { z } from "zod";
import { KeyedQueue } from "./queue.js";
import { DamagedRecordError, type Store, type Value, type Watcher } from "./store.js";

/** The format of every record that this release writes. */
export const VERSION = 1;

/** What an update decided: the record to write, if any, and what to tell the caller. */
export interface Change<T, Result> {
  readonly save?: T;
  readonly result: Result;
}

/** One kind of record: how it is validated, and the one way that it is changed. */
export class Collection<T extends Value> {
  readonly name: string;
  readonly #schema: z.ZodType<T>;
  readonly #queues = new WeakMap<Store, KeyedQueue>();
  readonly #watchers = new WeakMap<Store, Watcher[]>();
  /** A store hands back the same object until the record changes, so each is validated once. */
  readonly #valid = new WeakSet<Value>();

  constructor(name: string, schema: z.ZodType<T>) {
    this.name = name;
    this.#schema = schema;
  }

  async read(store: Store, key: string): Promise<T | undefined> {
    const stored = await store.get(this.name, key);
    return stored && this.#validate(store, key, stored.value);
  }

  /**
   * Reads, decides and writes, one update of a record at a time. Should another server write the
   * record in between, `decide` runs again, so it must have no effects of its own.
   */
  update<Result>(
    store: Store,
    key: string,
    decide: (current: T | undefined) => Change<T, Result>,
  ): Promise<Result> {
    return this.#queueOf(store).run(key, async () => {
      for (;;) {
        const stored = await store.get(this.name, key);
        const { save, result } = decide(stored && this.#validate(store, key, stored.value));
        if (!save) return result;
        const value = { version: VERSION, ...save };
        this.#valid.add(value);
        const putting = store.put(this.name, key, value, stored?.revision ?? 0);
        if (await this.#telling(store, key, putting)) return result;
      }
    });
  }

  delete(store: Store, key: string): Promise<void> {
    return this.#queueOf(store).run(key, async () => {
      await this.#telling(store, key, store.delete(this.name, key));
    });
  }

  /** Tells of each record that may have been written or deleted, by this process or by another. */
  watch(store: Store, watcher: Watcher): void {
    store.watch?.(this.name, watcher);
    this.#watchers.set(store, [...(this.#watchers.get(store) ?? []), watcher]);
  }

  /** Tells of a write however it ends, since one that is unconfirmed may have been made. */
  async #telling<Result>(store: Store, key: string, write: Promise<Result>): Promise<Result> {
    try {
      return await write;
    } finally {
      for (const watcher of this.#watchers.get(store) ?? []) watcher(key);
    }
  }

  #queueOf(store: Store): KeyedQueue {
    const queue = this.#queues.get(store) ?? new KeyedQueue();
    this.#queues.set(store, queue);
    return queue;
  }

  #validate(store: Store, key: string, value: Value): T {
    if (!this.#valid.has(value)) {
      const fault = this.#faultOf(value);
      if (fault) throw new DamagedRecordError(store.locate(this.name, key), fault);
      this.#valid.add(value);
    }
    return value as T;
  }

  #faultOf(value: Value): string | undefined {
    if (typeof value.version === "number" && value.version > VERSION) {
      return `it is in format ${value.version}, from a newer version of statemaze. Upgrade to open it.`;
    }
    if (value.version !== VERSION) return "it has no format version.";
    const issue = this.#schema.safeParse(value).error?.issues[0];
    return issue && `"${issue.path.join(".")}" is wrong (${issue.message}).`;
  }
}
