import { shareRuns } from "../shared-run.js";
import type { Database } from "./database.js";
import { CHANNEL } from "./notice.js";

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
