import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type pg from "pg";
import { parseRecordValue } from "../lowdb/record-file.js";
import { shareRuns } from "../queue.js";
import type { RecordValue, RecordWatcher, Store, StoredRecord } from "../store.js";
import {
  assertCollectionName,
  assertNoReservedFields,
  StoreError,
  UnconfirmedWriteError,
} from "../store.js";
import { withAdvisoryLock } from "./advisory-lock.js";
import { Database, writeRow } from "./database.js";
import type { ChangeNotice } from "./notifications.js";
import { ChangeNotifier, formatChangeNotice, listenForChanges } from "./notifications.js";
import {
  decodeKey,
  deleteRecord,
  encodeKey,
  KEYS_PER_PAGE,
  putRecord,
  selectKeys,
  selectRecord,
  WRITE_PROBE,
} from "./schema.js";

export interface PostgresStoreOptions {
  /** How long to wait for a connection, and then for each answer. The default is 4 seconds. */
  readonly timeoutMs?: number;
}

const CACHE_BYTES = 16 * 1024 * 1024;

/** Keeps each record as a row in a PostgreSQL database, which any number of servers may share. */
export class PostgresStore implements Store {
  readonly #id = randomUUID();
  readonly #database: Database;
  readonly #notifier: ChangeNotifier;
  /** Every read asks the database. This only gives the same object back for the same text. */
  readonly #parsed = new LRUCache<string, { text: string; value: RecordValue }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ text }, location) => text.length + location.length,
  });
  readonly #watchers: { collection: string; watcher: RecordWatcher }[] = [];
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #closed = new AbortController();
  #closing: Promise<void> | undefined;
  /** Concurrent health checks share one probe, because anyone can send any number of them. */
  readonly #probe = shareRuns(async () => {
    await this.#query(`write to ${this.#database.name}`, { text: WRITE_PROBE });
  });

  constructor(url: string, options: PostgresStoreOptions = {}) {
    this.#database = new Database(url, options.timeoutMs);
    this.#notifier = new ChangeNotifier(this.#database);
  }

  /** Connects, and makes or upgrades the tables. The first use would too, but this fails sooner. */
  async open(): Promise<void> {
    await this.#query(`open ${this.#database.name}`, { text: WRITE_PROBE });
  }

  async get(collection: string, key: string): Promise<StoredRecord | undefined> {
    const location = this.locate(collection, key);
    const [row] = await this.#query(`read ${location}`, selectRecord(collection, key));
    if (!row) return undefined;
    let parsed = this.#parsed.get(location);
    if (!parsed || parsed.text !== row.value) {
      parsed = { text: row.value, value: parseRecordValue(row.value, location) };
      this.#parsed.set(location, parsed);
    }
    return { revision: Number(row.revision), value: parsed.value };
  }

  async put(collection: string, key: string, value: RecordValue, revision: number) {
    assertNoReservedFields(value);
    const text = JSON.stringify(value);
    const statement = putRecord(collection, key, text, revision);
    const isWritten = await this.#change("save", collection, key, statement);
    if (isWritten) this.#parsed.set(this.locate(collection, key), { text, value });
    return isWritten;
  }

  async delete(collection: string, key: string, revision?: number): Promise<void> {
    await this.#change("delete", collection, key, deleteRecord(collection, key, revision));
    this.#parsed.delete(this.locate(collection, key));
  }

  async *list(collection: string): AsyncIterable<string> {
    assertCollectionName(collection);
    const action = `list ${collection} in ${this.#database.name}`;
    for (let after = Buffer.alloc(0); after; ) {
      const rows = await this.#query(action, selectKeys(collection, after));
      for (const { key } of rows) yield decodeKey(key);
      after = rows[KEYS_PER_PAGE - 1]?.digest;
    }
  }

  watch(collection: string, watcher: RecordWatcher): void {
    if (this.#watchers.push({ collection, watcher }) > 1) return;
    const onNotice = ({ from, collection, key }: ChangeNotice) => {
      if (from === this.#id) return;
      for (const each of this.#watchers) if (each.collection === collection) each.watcher(key);
    };
    const onConnect = () => {
      for (const each of this.#watchers) each.watcher();
    };
    void listenForChanges(this.#database, { onNotice, onConnect }, this.#closed.signal);
  }

  async exclusively<T>(name: string, task: () => Promise<T>): Promise<T> {
    return this.#whileOpen(`begin "${name}"`, () => withAdvisoryLock(this.#database, name, task));
  }

  locate(collection: string, key: string): string {
    assertCollectionName(collection);
    return `${collection}/${encodeKey(key)} in ${this.#database.name}`;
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
      this.#database.withConnection(action, async (client) => (await client.query(statement)).rows),
    );
  }

  /** Resolves only after the other servers are notified, so none is behind what a seeker has seen. */
  #change(verb: string, collection: string, key: string, statement: pg.QueryConfig) {
    const action = `${verb} ${this.locate(collection, key)}`;
    const notify = () => this.#notifier.notify(formatChangeNotice(this.#id, collection, key));
    return this.#whileOpen(action, async () => {
      const isChanged = await writeRow(this.#database, action, statement).catch(async (error) => {
        if (error instanceof UnconfirmedWriteError) await notify();
        throw error;
      });
      if (isChanged) await notify();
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
