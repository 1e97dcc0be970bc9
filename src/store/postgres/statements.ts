import { randomUUID } from "node:crypto";
import type pg from "pg";
import { digestOf, makeKey } from "./schema.js";

// A statement with a name is planned once for each connection.

export const KEYS_PER_PAGE = 1000;

export function selectRecord(collection: string, key: string): pg.QueryConfig {
  return {
    name: "select",
    text: "SELECT revision, value FROM statemaze_records WHERE collection = $1 AND digest = $2",
    values: [collection, digestOf(key)],
  };
}

export function selectKeys(collection: string, after: Buffer): pg.QueryConfig {
  return {
    text: `SELECT digest, key FROM statemaze_records WHERE collection = $1 AND digest > $2
      ORDER BY digest LIMIT ${KEYS_PER_PAGE}`,
    values: [collection, after],
  };
}

/** By its `write_id`, the statement knows its own work if it is sent a second time. */
export function putRecord(
  collection: string,
  key: string,
  text: string,
  revision: number,
): pg.QueryConfig {
  const values = [collection, digestOf(key), text, randomUUID()];
  if (revision === 0) {
    return {
      name: "insert",
      text: `INSERT INTO statemaze_records AS old (collection, digest, value, write_id, key, revision)
        VALUES ($1, $2, $3, $4, $5, 1)
        ON CONFLICT (collection, digest) DO UPDATE SET revision = 1 WHERE old.write_id = $4`,
      values: [...values, makeKey(key)],
    };
  }
  return {
    name: "update",
    text: `UPDATE statemaze_records SET value = $3, write_id = $4, revision = $5::bigint + 1
      WHERE collection = $1 AND digest = $2 AND (revision = $5 OR write_id = $4)`,
    values: [...values, revision],
  };
}

/** It counts one row whether or not there was a record, since either way there is none now. */
export function deleteRecord(collection: string, key: string): pg.QueryConfig {
  return {
    name: "delete",
    text: "WITH gone AS (DELETE FROM statemaze_records WHERE collection = $1 AND digest = $2) SELECT",
    values: [collection, digestOf(key)],
  };
}

/** A real write, which a standby or a full disk refuses, and which changes nothing. */
export const PROBE = "UPDATE statemaze_schema SET version = version WHERE version = 1";
