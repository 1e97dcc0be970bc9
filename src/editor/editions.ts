import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type Catalogue, logProblems } from "../catalogue/catalogue.js";
import type { Log } from "../runtime/log.js";
import { ExpiringRecords } from "../store/expiring-records.js";
import { shareRuns } from "../store/queue.js";
import type { Store } from "../store/store.js";

const LATEST = "latest";

/** By the time that a mark lapses, every server has seen the files for itself. */
const marks = new ExpiringRecords("editions", z.string(), 1);

/**
 * Keeps the catalogues of several servers in step. Each would see another's save within a second,
 * but the admin's next page comes sooner than that, and may come from any of them.
 */
export class Editions {
  readonly #catalogue: Catalogue;
  readonly #store: Store;
  readonly #log: Log;
  #seen: string | undefined;

  /** Resolves once all that other servers have saved is being served here. */
  readonly catchUp = shareRuns(async () => {
    const mark = await marks.read(this.#store, LATEST);
    if (mark === undefined || mark === this.#seen) return;
    // Twice, because a change counts once two looks agree.
    logProblems(await this.#catalogue.refresh(), this.#log);
    logProblems(await this.#catalogue.refresh(), this.#log);
    this.#seen = mark;
  });

  constructor(catalogue: Catalogue, store: Store, log: Log) {
    this.#catalogue = catalogue;
    this.#store = store;
    this.#log = log;
    marks.watch(store, () => void this.catchUp().catch(this.#shrug));
  }

  /** Serves a file that has just been written, and tells the other servers. */
  async publish(file: string): Promise<void> {
    logProblems(await this.#catalogue.refresh(file), this.#log);
    const mark = randomUUID();
    this.#seen = mark;
    await marks.update(this.#store, LATEST, () => mark).catch(this.#shrug);
  }

  readonly #shrug = (error: unknown) =>
    this.#log.warn({ err: error }, "A saved game may take a moment to reach every server");
}
