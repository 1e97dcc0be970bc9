import { setTimeout } from "node:timers/promises";
import type { Database } from "./database.js";
import { CHANNEL, type Notice, parseNotice } from "./notice.js";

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
