import { setTimeout } from "node:timers/promises";
import type pg from "pg";
import { StoreError } from "../store.js";
import { type Database, explainDatabaseError } from "./database.js";

/** Longer than the cards of a whole year group take to make. */
const MAX_WAIT_MS = 60_000;
const RETRY_MS = 50;

/** Without this, a machine that loses its power would keep its lock for hours. */
const KEEP_ALIVE =
  "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

/** The lock belongs to a connection of its own, so a server that is killed lets go of it at once. */
export async function withAdvisoryLock<T>(
  database: Database,
  name: string,
  task: () => Promise<T>,
): Promise<T> {
  const client = database.makeClient();
  try {
    await acquire(database, client, name).catch((cause) => {
      throw explainDatabaseError(`take turns in ${database.name}`, cause);
    });
    return await task();
  } finally {
    client.connection.stream.destroy();
  }
}

async function acquire(database: Database, client: pg.Client, name: string): Promise<void> {
  await database.connect(client);
  await client.query(KEEP_ALIVE);
  const deadline = performance.now() + MAX_WAIT_MS;
  while (performance.now() < deadline) {
    const text = "SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS taken";
    if ((await client.query(text, [`statemaze ${name}`])).rows[0].taken) return;
    await setTimeout(RETRY_MS);
  }
  throw new StoreError(`Another server has been busy with "${name}" for too long.`);
}
