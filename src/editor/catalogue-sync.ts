import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type Catalogue, logProblems } from "../catalogue/catalogue.js";
import type { FileReading } from "../catalogue/game-file.js";
import type { Log } from "../runtime/log.js";
import { ExpiringRecords } from "../store/expiring-records.js";
import { shareRuns } from "../store/queue.js";
import type { Store } from "../store/store.js";

const LATEST = "latest";

/** A random value that each save replaces. By the time it expires, every server has polled. */
const versions = new ExpiringRecords("editions", z.string(), 1);

/**
 * Keeps the catalogues of several servers in step. Each would see another's save within a second,
 * but the admin's next page comes sooner than that, and may come from any of them.
 */
export class CatalogueSync {
  readonly #catalogue: Catalogue;
  readonly #store: Store;
  readonly #log: Log;
  #seen: string | undefined;

  /** Resolves once all that other servers have saved is being served here. */
  readonly catchUp = shareRuns(async () => {
    const version = await versions.read(this.#store, LATEST);
    if (version === undefined || version === this.#seen) return;
    // Twice, because a change is loaded only when two polls agree.
    logProblems(await this.#catalogue.refresh(), this.#log);
    logProblems(await this.#catalogue.refresh(), this.#log);
    this.#seen = version;
  });

  constructor(catalogue: Catalogue, store: Store, log: Log) {
    this.#catalogue = catalogue;
    this.#store = store;
    this.#log = log;
    versions.watch(store, () => void this.catchUp().catch(this.#warn));
  }

  /** Serves a file that has just been written, and tells the other servers. */
  async publish(file: string, reading: FileReading | undefined): Promise<void> {
    logProblems(await this.#catalogue.refresh(file, reading), this.#log);
    const version = randomUUID();
    this.#seen = version;
    await versions.update(this.#store, LATEST, () => version).catch(this.#warn);
  }

  readonly #warn = (error: unknown) =>
    this.#log.warn({ err: error }, "A saved game may take a moment to reach every server");
}
