import { hash, randomUUID } from "node:crypto";
import type pg from "pg";
import { StoreError } from "../store.js";

/** Each upgrades the tables by one version. A released migration is never changed. */
const MIGRATIONS = [
  // Keys and values are JSON in plain text: jsonb reorders fields, and refuses NUL and half a
  // surrogate pair. The index is on a key's digest, because it could not hold a long key.
  `CREATE TABLE statemaze_records (
    collection text NOT NULL,
    digest bytea NOT NULL,
    key text NOT NULL,
    revision bigint NOT NULL CHECK (revision > 0),
    value text NOT NULL,
    write_id uuid,
    PRIMARY KEY (collection, digest)
  ) WITH (fillfactor = 70)`,
  // A new record starts above the highest revision deleted from its collection, so no key is kept.
  // The function waits for a deletion of the same record that is under way, and then sees its
  // result. A subquery would see the table as it was before the wait.
  `CREATE TABLE statemaze_deleted (collection text PRIMARY KEY, revision bigint NOT NULL);
  CREATE FUNCTION statemaze_lock_record(text, bytea) RETURNS boolean LANGUAGE sql VOLATILE AS $$
    SELECT true FROM pg_advisory_xact_lock(hashtext($1), hashtext(encode($2, 'hex')))
  $$;
  CREATE FUNCTION statemaze_first_revision(text, bytea) RETURNS bigint LANGUAGE sql VOLATILE AS $$
    SELECT statemaze_lock_record($1, $2);
    SELECT coalesce(max(revision), 0) + 1 FROM statemaze_deleted WHERE collection = $1
  $$`,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Makes or upgrades the tables, wholly or not at all. Servers that start together take turns. */
export async function migrateSchema(client: pg.ClientBase, name: string): Promise<void> {
  await checkEncoding(client, name);
  await client.query("BEGIN");
  await client.query("SELECT pg_advisory_xact_lock(hashtext('statemaze_schema'))");
  await client.query("CREATE TABLE IF NOT EXISTS statemaze_schema (version integer PRIMARY KEY)");
  const { rows } = await client.query("SELECT max(version) AS version FROM statemaze_schema");
  const found: number = rows[0].version ?? 0;
  if (found > SCHEMA_VERSION) {
    throw new StoreError(
      `${name} has schema ${found}, from a newer version of statemaze. Upgrade to open it.`,
    );
  }
  for (const [index, migration] of MIGRATIONS.slice(found).entries()) {
    await client.query(migration);
    await client.query("INSERT INTO statemaze_schema VALUES ($1)", [found + index + 1]);
  }
  await client.query("COMMIT");
}

/** Refuses any other encoding, where saves would fail at the first name that it cannot hold. */
async function checkEncoding(client: pg.ClientBase, name: string): Promise<void> {
  const { rows } = await client.query("SHOW server_encoding");
  const encoding: string = rows[0].server_encoding;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new StoreError(
    `${name} is in ${encoding}, which cannot hold every name. Make it with createdb -E UTF8 -T template0.`,
  );
}

/** A key as its column holds it. */
export function encodeKey(key: string): string {
  return JSON.stringify(key);
}

export function decodeKey(text: string): string {
  return JSON.parse(text);
}

export function digestOfKey(key: string): Buffer {
  return hash("sha256", encodeKey(key), "buffer");
}

// A statement with a name is planned once for each connection.

export const KEYS_PER_PAGE = 1000;

export function selectRecord(collection: string, key: string): pg.QueryConfig {
  return {
    name: "select",
    text: "SELECT revision, value FROM statemaze_records WHERE collection = $1 AND digest = $2",
    values: [collection, digestOfKey(key)],
  };
}

export function selectKeys(collection: string, after: Buffer): pg.QueryConfig {
  return {
    text: `SELECT digest, key FROM statemaze_records WHERE collection = $1 AND digest > $2
      ORDER BY digest LIMIT ${KEYS_PER_PAGE}`,
    values: [collection, after],
  };
}

/** The `write_id` makes the statement safe to retry: a second run matches the row of the first. */
export function putRecord(
  collection: string,
  key: string,
  text: string,
  revision: number,
): pg.QueryConfig {
  const values = [collection, digestOfKey(key), text, randomUUID()];
  if (revision === 0) {
    return {
      name: "insert",
      text: `INSERT INTO statemaze_records AS old (collection, digest, value, write_id, key, revision)
        VALUES ($1, $2, $3, $4, $5, statemaze_first_revision($1, $2))
        ON CONFLICT (collection, digest) DO UPDATE SET write_id = $4 WHERE old.write_id = $4`,
      values: [...values, encodeKey(key)],
    };
  }
  return {
    name: "update",
    text: `UPDATE statemaze_records SET value = $3, write_id = $4, revision = $5::bigint + 1
      WHERE collection = $1 AND digest = $2 AND (revision = $5 OR write_id = $4)`,
    values: [...values, revision],
  };
}

/** It counts one row whether or not there was a record, since either way the job is done. */
export function deleteRecord(collection: string, key: string, revision?: number): pg.QueryConfig {
  return {
    name: "delete",
    text: `WITH gone AS (
        DELETE FROM statemaze_records WHERE collection = $1 AND digest = $2
          AND revision = coalesce($3, revision) AND (SELECT statemaze_lock_record($1, $2))
        RETURNING collection, revision
      ), noted AS (
        INSERT INTO statemaze_deleted AS old SELECT * FROM gone
        ON CONFLICT (collection) DO UPDATE SET revision = greatest(old.revision, excluded.revision)
      ) SELECT`,
    values: [collection, digestOfKey(key), revision],
  };
}

/** A real write, which a standby or a full disk refuses, and which changes nothing. */
export const WRITE_PROBE = "UPDATE statemaze_schema SET version = version WHERE version = 1";
