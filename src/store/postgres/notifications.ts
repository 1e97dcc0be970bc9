import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { shareRuns } from "../queue.js";
import type { Database } from "./database.js";

const CHANNEL = "statemaze";

/** PostgreSQL takes under 8,000 bytes, and JSON can spend six on a character. */
const MAX_KEY_LENGTH = 1200;

const ChangeNotice = z.object({
  from: z.string(),
  collection: z.string(),
  key: z.string().optional(),
});

/** What one server tells the others. With no key, any record of the collection may have changed. */
export type ChangeNotice = z.infer<typeof ChangeNotice>;

export function formatChangeNotice(from: string, collection: string, key: string): string {
  return JSON.stringify({ from, collection, key: key.length > MAX_KEY_LENGTH ? undefined : key });
}

/** Ignores an invalid notice, because any client of the database can write to the channel. */
function parseChangeNotice(text: string): ChangeNotice | undefined {
  try {
    return ChangeNotice.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

const NOTIFY = `SELECT pg_notify('${CHANNEL}', notice) FROM unnest($1::text[]) AS notice`;

/**
 * Sends notices after their writes, many at a time. A NOTIFY inside a write would hold a lock on
 * the whole cluster while the disk syncs, so that no two moves could share a sync.
 */
export class ChangeNotifier {
  readonly #database: Database;
  readonly #unsent = new Set<string>();
  readonly #flush = shareRuns(() => this.#send());

  constructor(database: Database) {
    this.#database = database;
  }

  /** Never fails, because the write stands. A notice that cannot be sent goes with the next. */
  notify(notice: string): Promise<void> {
    this.#unsent.add(notice);
    return this.#flush();
  }

  async #send(): Promise<void> {
    const notices = [...this.#unsent];
    this.#unsent.clear();
    try {
      await this.#database.withConnection("tell the other servers", (client) =>
        client.query({ name: "notify", text: NOTIFY, values: [notices] }),
      );
    } catch {
      for (const notice of notices) this.#unsent.add(notice);
    }
  }
}

const RETRY_MS = 500;

export interface ChangeListener {
  onNotice(notice: ChangeNotice): void;
  /** Called each time that listening begins, because any notices before then are lost. */
  onConnect(): void;
}

/** Listens on a connection of its own, and on a new one whenever that is lost, until the signal. */
export async function listenForChanges(
  database: Database,
  listener: ChangeListener,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    // The error is dropped, because requests will get the same one and report it.
    await listenUntilLost(database, listener, signal).catch(() => {});
    await setTimeout(RETRY_MS, undefined, { signal, ref: false }).catch(() => {});
  }
}

async function listenUntilLost(database: Database, listener: ChangeListener, signal: AbortSignal) {
  const client = database.makeClient();
  const lost = new AbortController();
  // The socket is destroyed, because `end` never resolves if the database hangs.
  const cut = () => client.connection.stream.destroy();
  signal.addEventListener("abort", cut);
  client.on("error", () => lost.abort());
  client.on("notification", ({ payload = "" }) => {
    const notice = parseChangeNotice(payload);
    if (notice) listener.onNotice(notice);
  });
  try {
    await database.connect(client);
    await client.query(`LISTEN ${CHANNEL}`);
    listener.onConnect();
    for (;;) {
      await setTimeout(database.timeoutMs, undefined, { signal: lost.signal });
      // A heartbeat, because a connection that a firewall has dropped looks just like an idle one.
      await client.query("SELECT");
    }
  } finally {
    signal.removeEventListener("abort", cut);
    cut();
  }
}
