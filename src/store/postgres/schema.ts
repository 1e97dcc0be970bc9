import { hash } from "node:crypto";
import type pg from "pg";
import { StoreError } from "../store.js";

/** Each takes the schema one version on. One that has been released never changes. */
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
];

export const SCHEMA = MIGRATIONS.length;

/** Makes or upgrades the tables, wholly or not at all. Servers that start together take turns. */
export async function migrate(client: pg.ClientBase, name: string): Promise<void> {
  await checkEncoding(client, name);
  await client.query("BEGIN");
  await client.query("SELECT pg_advisory_xact_lock(hashtext('statemaze_schema'))");
  await client.query("CREATE TABLE IF NOT EXISTS statemaze_schema (version integer PRIMARY KEY)");
  const { rows } = await client.query("SELECT max(version) AS version FROM statemaze_schema");
  const found: number = rows[0].version ?? 0;
  if (found > SCHEMA) {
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

/** In any other, saves would work until the first seeker with a name that it cannot spell. */
async function checkEncoding(client: pg.ClientBase, name: string): Promise<void> {
  const { rows } = await client.query("SHOW server_encoding");
  const encoding: string = rows[0].server_encoding;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new StoreError(
    `${name} is in ${encoding}, which cannot hold every name. Make it with createdb -E UTF8 -T template0.`,
  );
}

/** A key as its column holds it. */
export function makeKey(key: string): string {
  return JSON.stringify(key);
}

export function parseKey(text: string): string {
  return JSON.parse(text);
}

export function digestOf(key: string): Buffer {
  return hash("sha256", makeKey(key), "buffer");
}
