import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type pg from "pg";
import { parseValue } from "../lowdb/record-file.js";
import { shareRuns } from "../queue.js";
import {
  assertCollectionName,
  assertNoReservedFields,
  type RecordValue,
  type RecordWatcher,
  type Store,
  type StoredRecord,
  StoreError,
  UnconfirmedWriteError,
} from "../store.js";
import { withLock } from "./advisory-lock.js";
import { Database, write } from "./database.js";
import { Announcer, makeNotice, type Notice, subscribe } from "./notifications.js";
import { makeKey, parseKey } from "./schema.js";
import * as sql from "./statements.js";

export interface PostgresStoreOptions {
  /** How long to wait for a connection, and then for each answer. The default is 4 seconds. */
  readonly timeoutMs?: number;
}

const CACHE_BYTES = 16 * 1024 * 1024;

/** Keeps each record as a row in a PostgreSQL database, which any number of servers may share. */
export class PostgresStore implements Store {
  readonly #id = randomUUID();
  readonly #database: Database;
  readonly #announcer: Announcer;
  /** Every read asks the database. This only gives the same object back for the same text. */
  readonly #parsed = new LRUCache<string, { text: string; value: RecordValue }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ text }, location) => text.length + location.length,
  });
  readonly #watchers: { collection: string; watcher: RecordWatcher }[] = [];
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #closed = new AbortController();
  #closing: Promise<void> | undefined;
  /** Shared, because anyone can ask for the server's health, as often as they like. */
  readonly #probe = shareRuns(async () => {
    await this.#query(`write to ${this.#database.name}`, { text: sql.PROBE });
  });

  constructor(url: string, options: PostgresStoreOptions = {}) {
    this.#database = new Database(url, options.timeoutMs);
    this.#announcer = new Announcer(this.#database);
  }

  /** Connects, and makes or upgrades the tables. First use does the same; this hears of trouble sooner. */
  async open(): Promise<void> {
    await this.#query(`open ${this.#database.name}`, { text: sql.PROBE });
  }

  async get(collection: string, key: string): Promise<StoredRecord | undefined> {
    const location = this.locate(collection, key);
    const [row] = await this.#query(`read ${location}`, sql.selectRecord(collection, key));
    if (!row) return undefined;
    let parsed = this.#parsed.get(location);
    if (!parsed || parsed.text !== row.value) {
      parsed = { text: row.value, value: parseValue(row.value, location) };
      this.#parsed.set(location, parsed);
    }
    return { revision: Number(row.revision), value: parsed.value };
  }

  async put(
    collection: string,
    key: string,
    value: RecordValue,
    revision: number,
  ): Promise<boolean> {
    assertNoReservedFields(value);
    const text = JSON.stringify(value);
    const statement = sql.putRecord(collection, key, text, revision);
    const isWritten = await this.#change("save", collection, key, statement);
    if (isWritten) this.#parsed.set(this.locate(collection, key), { text, value });
    return isWritten;
  }

  async delete(collection: string, key: string): Promise<void> {
    await this.#change("delete", collection, key, sql.deleteRecord(collection, key));
    this.#parsed.delete(this.locate(collection, key));
  }

  async *list(collection: string): AsyncIterable<string> {
    assertCollectionName(collection);
    const action = `list ${collection} in ${this.#database.name}`;
    for (let after = Buffer.alloc(0); after; ) {
      const rows = await this.#query(action, sql.selectKeys(collection, after));
      for (const { key } of rows) yield parseKey(key);
      after = rows[sql.KEYS_PER_PAGE - 1]?.digest;
    }
  }

  watch(collection: string, watcher: RecordWatcher): void {
    if (this.#watchers.push({ collection, watcher }) > 1) return;
    const hear = ({ from, collection, key }: Notice) => {
      if (from === this.#id) return;
      for (const each of this.#watchers) if (each.collection === collection) each.watcher(key);
    };
    const catchUp = () => {
      for (const each of this.#watchers) each.watcher();
    };
    void subscribe(this.#database, { hear, catchUp }, this.#closed.signal);
  }

  async exclusively<T>(name: string, task: () => Promise<T>): Promise<T> {
    return this.#whileOpen(`begin "${name}"`, () => withLock(this.#database, name, task));
  }

  locate(collection: string, key: string): string {
    assertCollectionName(collection);
    return `${collection}/${makeKey(key)} in ${this.#database.name}`;
  }

  ping(): Promise<void> {
    return this.#probe();
  }

  close(): Promise<void> {
    this.#closed.abort();
    this.#closing ??= Promise.allSettled(this.#underWay).then(() => this.#database.close());
    return this.#closing;
  }

  #query(action: string, statement: pg.QueryConfig): Promise<pg.QueryResultRow[]> {
    return this.#whileOpen(action, () =>
      this.#database.lend(action, async (client) => (await client.query(statement)).rows),
    );
  }

  /** Resolves only once the other servers are told, so whatever a seeker has seen, they know of. */
  #change(verb: string, collection: string, key: string, statement: pg.QueryConfig) {
    const action = `${verb} ${this.locate(collection, key)}`;
    const announce = () => this.#announcer.announce(makeNotice(this.#id, collection, key));
    return this.#whileOpen(action, async () => {
      const isChanged = await write(this.#database, action, statement).catch(async (error) => {
        if (error instanceof UnconfirmedWriteError) await announce();
        throw error;
      });
      if (isChanged) await announce();
      return isChanged;
    });
  }

  #whileOpen<T>(action: string, task: () => Promise<T>): Promise<T> {
    if (this.#closing) throw new StoreError(`Cannot ${action}: the store is closed.`);
    const running = task().finally(() => this.#underWay.delete(running));
    this.#underWay.add(running);
    return running;
  }
}
