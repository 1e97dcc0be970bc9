import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { shareRuns } from "../queue.js";
import type { Database } from "./database.js";

export const CHANNEL = "statemaze";

/** PostgreSQL takes under 8,000 bytes, and JSON can spend six on a character. */
const LONGEST_KEY = 1200;

const Notice = z.object({ from: z.string(), collection: z.string(), key: z.string().optional() });

/** What one server tells the others. With no key, any record of the collection may have changed. */
export type Notice = z.infer<typeof Notice>;

export function makeNotice(from: string, collection: string, key: string): string {
  return JSON.stringify({ from, collection, key: key.length > LONGEST_KEY ? undefined : key });
}

/** Anyone who can connect can say anything on the channel. */
export function parseNotice(text: string): Notice | undefined {
  try {
    return Notice.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

const NOTIFY = `SELECT pg_notify('${CHANNEL}', notice) FROM unnest($1::text[]) AS notice`;

/**
 * Sends notices after their writes, many at a time. A NOTIFY inside a write would hold a lock on
 * the whole cluster while the disk syncs, so that no two moves could share a sync.
 */
export class Announcer {
  readonly #database: Database;
  readonly #unsent = new Set<string>();
  readonly #flush = shareRuns(() => this.#send());

  constructor(database: Database) {
    this.#database = database;
  }

  /** Never fails, because the write stands. A notice that cannot be sent goes with the next. */
  announce(notice: string): Promise<void> {
    this.#unsent.add(notice);
    return this.#flush();
  }

  async #send(): Promise<void> {
    const notices = [...this.#unsent];
    this.#unsent.clear();
    try {
      await this.#database.lend("tell the other servers", (client) =>
        client.query({ name: "notify", text: NOTIFY, values: [notices] }),
      );
    } catch {
      for (const notice of notices) this.#unsent.add(notice);
    }
  }
}

const RETRY_MS = 500;

export interface Subscriber {
  hear(notice: Notice): void;
  /** Called each time that listening begins, since what was said before it is lost. */
  catchUp(): void;
}

/** Listens on a connection of its own, and on a new one whenever that is lost, until the signal. */
export async function subscribe(
  database: Database,
  subscriber: Subscriber,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    // Requests meet the same trouble, and they report it.
    await listenUntilLost(database, subscriber, signal).catch(() => {});
    await setTimeout(RETRY_MS, undefined, { signal, ref: false }).catch(() => {});
  }
}

async function listenUntilLost(database: Database, subscriber: Subscriber, signal: AbortSignal) {
  const client = database.makeClient();
  const lost = new AbortController();
  // Cut, because a database that hangs never answers a goodbye.
  const cut = () => client.connection.stream.destroy();
  signal.addEventListener("abort", cut);
  client.on("error", () => lost.abort());
  client.on("notification", ({ payload = "" }) => {
    const notice = parseNotice(payload);
    if (notice) subscriber.hear(notice);
  });
  try {
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    subscriber.catchUp();
    for (;;) {
      await setTimeout(database.timeoutMs, undefined, { signal: lost.signal });
      // A connection that a firewall has dropped looks just like one on which nothing is said.
      await client.query("SELECT");
    }
  } finally {
    signal.removeEventListener("abort", cut);
    cut();
  }
}
