import type pg from "pg";
import type { BackupRecord, BulkStore, SkippedRecord } from "../backup/bulk-store.js";
import { BackupError, batchesOf, notEmptyError } from "../backup/bulk-store.js";
import { parseRecordValue } from "../lowdb/record-file.js";
import { DamagedRecordError, EXPIRING_COLLECTION } from "../store.js";
import { Database, explainDatabaseError } from "./database.js";
import { decodeKey, digestOfKey, encodeKey, migrateSchema, SCHEMA_VERSION } from "./schema.js";

const ROWS_AT_ONCE = 250;
/** Longer than a server waits, since these statements are larger and no seeker is kept waiting. */
const TIMEOUT_MS = 60_000;

const LASTING = `statemaze_records WHERE collection <> '${EXPIRING_COLLECTION}'`;
const DECLARE = `DECLARE records NO SCROLL CURSOR FOR
  SELECT collection, digest, key, revision, value FROM ${LASTING} ORDER BY collection, digest`;
const COUNT_RECORDS = `SELECT collection, count(*) FROM ${LASTING} GROUP BY 1 ORDER BY 1`;
const INSERT = `INSERT INTO statemaze_records (collection, digest, key, revision, value)
  SELECT * FROM unnest($1::text[], $2::bytea[], $3::text[], $4::bigint[], $5::text[])`;

/** The database of a `PostgresStore`, as a whole. Each job is one transaction. */
export class PostgresBulkStore implements BulkStore {
  readonly name: string;
  readonly #database: Database;

  constructor(url: string) {
    this.#database = new Database(url, TIMEOUT_MS);
    this.name = this.#database.name;
  }

  /** It makes no tables, so a standby or a user who may only read will do. */
  async *records(): AsyncGenerator<BackupRecord | SkippedRecord> {
    const client = this.#database.makeClient();
    try {
      await this.#database.connect(client);
      await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
      if (!(await this.#hasTables(client))) return;
      await client.query(DECLARE);
      for (;;) {
        const { rows } = await client.query(`FETCH ${ROWS_AT_ONCE} FROM records`);
        if (rows.length === 0) return;
        for (const row of rows) yield this.#parseOrSkip(row);
      }
    } catch (error) {
      throw explainDatabaseError(`read the records in ${this.name}`, error);
    } finally {
      await client.end();
    }
  }

  async fill(entries: AsyncIterable<BackupRecord>): Promise<void> {
    const client = this.#database.makeClient();
    try {
      await this.#database.connect(client);
      await migrateSchema(client, this.name);
      await client.query("BEGIN");
      // A server that starts now must not slip in a signing key of its own.
      await client.query("LOCK TABLE statemaze_records IN EXCLUSIVE MODE");
      await this.#assertEmpty(client);
      await insertAll(client, entries);
      await client.query("COMMIT");
    } catch (error) {
      throw explainDatabaseError(`restore into ${this.name}`, error);
    } finally {
      await client.end();
    }
  }

  async #hasTables(client: pg.ClientBase): Promise<boolean> {
    const found = await client.query("SELECT WHERE to_regclass('statemaze_schema') IS NOT NULL");
    if (found.rowCount === 0) return false;
    const newer = await client.query("SELECT FROM statemaze_schema WHERE version > $1", [
      SCHEMA_VERSION,
    ]);
    if (newer.rowCount === 0) return true;
    throw new BackupError(`${this.name} is from a newer version of statemaze. Upgrade to copy it.`);
  }

  async #assertEmpty(client: pg.ClientBase): Promise<void> {
    const { rows } = await client.query(COUNT_RECORDS);
    const counts = new Map(rows.map(({ collection, count }) => [collection, Number(count)]));
    if (counts.size > 0)
      throw notEmptyError(this.name, counts, "run TRUNCATE statemaze_records in psql");
  }

  #parseOrSkip(row: pg.QueryResultRow): BackupRecord | SkippedRecord {
    const location = `${row.collection}/${row.key} in ${this.name}`;
    try {
      const key = keyOf(row, location);
      const value = parseRecordValue(row.value, location);
      return { collection: row.collection, key, revision: Number(row.revision), value };
    } catch (error) {
      if (error instanceof DamagedRecordError) return { damaged: error.message };
      throw error;
    }
  }
}

/** A key that was edited by hand may be no key at all, or the same as another row's. */
function keyOf(row: pg.QueryResultRow, location: string): string {
  try {
    const key = decodeKey(row.key);
    if (typeof key === "string" && digestOfKey(key).equals(row.digest)) return key;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  throw new DamagedRecordError(location, "its key does not match its digest");
}

async function insertAll(client: pg.ClientBase, entries: AsyncIterable<BackupRecord>) {
  for await (const batch of batchesOf(entries, ROWS_AT_ONCE, (e) => JSON.stringify(e.value))) {
    await client.query(INSERT, [
      batch.map(({ entry }) => entry.collection),
      batch.map(({ entry }) => digestOfKey(entry.key)),
      batch.map(({ entry }) => encodeKey(entry.key)),
      batch.map(({ entry }) => entry.revision),
      batch.map(({ text }) => text),
    ]);
  }
}
