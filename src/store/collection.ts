import type { z } from "zod";
import { KeyedQueue } from "./queue.js";
import {
  DamagedRecordError,
  ifDamaged,
  type RecordValue,
  type RecordWatcher,
  type Store,
} from "./store.js";

/**
 * Upgrades a record by one version. It is given a copy, which it may change, and the record's key.
 * A migration that has been released is never edited or removed.
 */
export type Migration = (record: Record<string, unknown>, key: string) => RecordValue;

/** What an update decided: the record to write, if any, and what to tell the caller. */
export interface Change<T, Result> {
  readonly save?: T;
  readonly result: Result;
}

/**
 * One kind of record, in any store: its schema, its migrations, and the one way to change it.
 *
 * Each record carries the `version` that it was written in. An older one is upgraded in memory
 * whenever it is read, and is stored in the current version by its next update. So a store, or a
 * restored backup, may hold a mix of versions.
 *
 * @example
 * const addColour: Migration = (record) => ({ ...record, colour: "red" }); // version 1 to 2
 * const hats = new Collection("hats", z.object({ colour: z.string() }), [addColour]);
 */
export class Collection<T extends RecordValue> {
  readonly name: string;
  /** The version that records are written in: 1, and one more for each migration. */
  readonly version: number;
  readonly #schema: z.ZodType<T>;
  readonly #migrations: readonly Migration[];
  readonly #queues = new WeakMap<Store, KeyedQueue>();
  readonly #watchers = new WeakMap<Store, RecordWatcher[]>();
  /** A store returns the same object until the record changes, so each is parsed only once. */
  readonly #parsed = new WeakMap<RecordValue, T>();

  constructor(name: string, schema: z.ZodType<T>, migrations: readonly Migration[] = []) {
    this.name = name;
    this.version = migrations.length + 1;
    this.#schema = schema;
    this.#migrations = migrations;
  }

  /** @throws DamagedRecordError if the record is invalid, or from a newer release. */
  async read(store: Store, key: string): Promise<T | undefined> {
    const stored = await store.get(this.name, key);
    return stored && this.#parse(store, key, stored.value);
  }

  /** Every record that is not damaged. A page that lists records uses a `RecordIndex` instead. */
  async readAll(store: Store): Promise<T[]> {
    const found: T[] = [];
    const keys: string[] = [];
    for await (const key of store.list(this.name)) keys.push(key);
    for (const key of keys) {
      const record = await this.read(store, key).catch(ifDamaged(() => undefined));
      if (record) found.push(record);
    }
    return found;
  }

  /**
   * Reads, decides and writes, one update of a record at a time. If another server writes the
   * record in between, `decide` runs again, so whatever it does must be safe to repeat.
   */
  update<Result>(
    store: Store,
    key: string,
    decide: (current: T | undefined) => Change<T, Result> | Promise<Change<T, Result>>,
  ): Promise<Result> {
    return this.#queueOf(store).run(key, async () => {
      for (;;) {
        const stored = await store.get(this.name, key);
        const { save, result } = await decide(stored && this.#parse(store, key, stored.value));
        if (!save) return result;
        const value = { version: this.version, ...save };
        this.#parsed.set(value, value);
        const write = store.put(this.name, key, value, stored?.revision ?? 0);
        if (await write.finally(() => this.#notifyWatchers(store, key))) return result;
      }
    });
  }

  delete(store: Store, key: string): Promise<void> {
    return this.#queueOf(store).run(key, () =>
      store.delete(this.name, key).finally(() => this.#notifyWatchers(store, key)),
    );
  }

  /** Deletes a record only if it passes the test, so a late call spares the next one with its key. */
  deleteIf(store: Store, key: string, test: (current: T) => boolean): Promise<void> {
    return this.#queueOf(store).run(key, async () => {
      for (;;) {
        const stored = await store.get(this.name, key);
        if (!stored || !test(this.#parse(store, key, stored.value))) return;
        const deletion = store.delete(this.name, key, stored.revision);
        await deletion.finally(() => this.#notifyWatchers(store, key));
      }
    });
  }

  /**
   * Calls `watcher` for each record that may have been written or deleted, by any process.
   * That includes a write that failed, because an unconfirmed one may still have been made.
   */
  watch(store: Store, watcher: RecordWatcher): void {
    store.watch?.(this.name, watcher);
    this.#watchers.set(store, [...(this.#watchers.get(store) ?? []), watcher]);
  }

  #notifyWatchers(store: Store, key: string): void {
    for (const watcher of this.#watchers.get(store) ?? []) watcher(key);
  }

  #queueOf(store: Store): KeyedQueue {
    const queue = this.#queues.get(store) ?? new KeyedQueue();
    this.#queues.set(store, queue);
    return queue;
  }

  /** Upgrades a stored value to the current version, and validates it. */
  #parse(store: Store, key: string, value: RecordValue): T {
    const known = this.#parsed.get(value);
    if (known) return known;

    const damaged = (reason: string) =>
      new DamagedRecordError(store.locate(this.name, key), reason);
    const record = this.#upgrade(value, key, damaged);
    const issue = this.#schema.safeParse(record).error?.issues[0];
    if (issue) throw damaged(`"${issue.path.join(".")}" is wrong (${issue.message}).`);
    this.#parsed.set(value, record as T);
    return record as T;
  }

  #upgrade(value: RecordValue, key: string, damaged: (reason: string) => Error): RecordValue {
    const { version } = value;
    if (version === this.version) return value;
    if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
      throw damaged("it has no format version.");
    }
    if (version > this.version) {
      throw damaged(
        `it is in format ${version}, from a newer version of statemaze. Upgrade to open it.`,
      );
    }
    try {
      return this.#migrations
        .slice(version - 1)
        .reduce(
          (record, migrate, step) => ({ ...migrate(record, key), version: version + step + 1 }),
          structuredClone(value),
        );
    } catch {
      // The error's own message may quote the record, which could put a secret in the log.
      throw damaged(`it cannot be upgraded from format ${version}.`);
    }
  }
}
