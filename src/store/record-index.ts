import { setImmediate, setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import type { Log } from "../runtime/log.js";
import type { Collection } from "./collection.js";
import { KeyedQueue } from "./queue.js";
import { DamagedRecordError, type RecordValue, type Store } from "./store.js";

/** Records that are edited by hand raise no notice, so everything is read again this often. */
const RESCAN_AFTER_MS = 10 * 60_000;

/** How long a page waits for a rescan. It is enough for a school, and a longer scan goes on after. */
const WAIT_MS = 500;

const MAX_PARALLEL_READS = 4;
const READS_PER_YIELD = 32;

interface IndexOptions<T extends RecordValue, Summary> {
  readonly collection: Collection<T>;
  /** `before` is what the index held for this key until now. A record with no summary is left out. */
  summarise(record: T, before: Summary | undefined): Summary | Promise<Summary> | undefined;
  /** Names the group that a summary is in, so that one group can be read without the rest. */
  groupOf?(summary: Summary): string;
}

/**
 * A summary of every record of a collection, kept in memory for pages that list many. It is built
 * at first use, so a site that never asks pays nothing. From then on, only changed records are read.
 */
export class RecordIndex<T extends RecordValue, Summary = T> {
  readonly #store: Store;
  readonly #options: IndexOptions<T, Summary>;
  readonly #groups = new Map<string, Map<string, Summary>>();
  readonly #log: Log;
  #members = new Map<string, Summary>();
  readonly #damaged = new Set<string>();
  readonly #changed = new Set<string>();
  /** Reads of one record are queued, or an older read could overwrite a newer one. */
  readonly #reads = new KeyedQueue();
  /** Whether the map is in the order of its keys. Adding a record makes this false. */
  #sorted = true;
  #isBuilt = false;
  #scanDue = 0;
  #scanning: Promise<void> | undefined;
  readonly #oneAtATime = pLimit(1);

  constructor(store: Store, log: Log, options: IndexOptions<T, Summary>) {
    this.#store = store;
    this.#options = options;
    this.#log = log;
    options.collection.watch(store, (key) => {
      if (key === undefined) this.#scanDue = 0;
      else if (this.#isBuilt || this.#scanning) this.#changed.add(key);
    });
  }

  /** Every summary, as of the last write before this call, in the order of the records' keys. */
  async all(): Promise<readonly Summary[]> {
    await this.#catchUp();
    return this.#inOrder();
  }

  /** Like `all`, for one group. It costs the same however many other groups there are. */
  async inGroup(group: string): Promise<readonly Summary[]> {
    await this.#catchUp();
    return [...(this.#groups.get(group) ?? [])].sort(byKey).map(([, summary]) => summary);
  }

  /** Each group's summaries, by their records' keys. No group is empty. */
  async groups(): Promise<ReadonlyMap<string, ReadonlyMap<string, Summary>>> {
    await this.#catchUp();
    return this.#groups;
  }

  async #catchUp(): Promise<void> {
    if (!this.#scanning && performance.now() >= this.#scanDue) {
      this.#scanning = this.#scan().finally(() => {
        this.#scanning = undefined;
      });
      if (this.#isBuilt) await this.#waitBriefly(this.#scanning);
    }
    if (!this.#isBuilt) await this.#scanning;
    await this.#oneAtATime(() => this.#readChanged());
  }

  /** The keys of the records that could not be read. */
  get damaged(): readonly string[] {
    return [...this.#damaged];
  }

  #inOrder(): Summary[] {
    if (!this.#sorted) this.#members = new Map([...this.#members].sort(byKey));
    this.#sorted = true;
    return [...this.#members.values()];
  }

  #waitBriefly(scan: Promise<void>): Promise<void> {
    return Promise.race([
      scan.catch((error) =>
        this.#log.warn(
          { err: error },
          `The ${this.#options.collection.name} could not be read again`,
        ),
      ),
      setTimeout(WAIT_MS, undefined, { ref: false }),
    ]);
  }

  async #scan(): Promise<void> {
    // Set first, so that notices which are lost during this scan call for another.
    this.#scanDue = performance.now() + RESCAN_AFTER_MS;
    try {
      const keys = new Set([...this.#members.keys(), ...this.#damaged]);
      for await (const key of this.#store.list(this.#options.collection.name)) keys.add(key);
      await this.#readEach([...keys]);
      this.#isBuilt = true;
    } catch (error) {
      this.#scanDue = 0;
      throw error;
    }
  }

  async #readChanged(): Promise<void> {
    const keys = [...this.#changed];
    this.#changed.clear();
    await this.#readEach(keys).catch((error) => {
      for (const key of keys) this.#changed.add(key);
      throw error;
    });
  }

  async #readEach(keys: readonly string[]): Promise<void> {
    const left = keys.entries();
    const readOn = async () => {
      for (const [index, key] of left) {
        await this.#reads.run(key, () => this.#read(key));
        if (index % READS_PER_YIELD === 0) await setImmediate();
      }
    };
    await Promise.all(Array.from({ length: MAX_PARALLEL_READS }, readOn));
  }

  async #read(key: string): Promise<void> {
    try {
      const record = await this.#options.collection.read(this.#store, key);
      this.#set(key, record && (await this.#options.summarise(record, this.#members.get(key))));
      this.#damaged.delete(key);
    } catch (error) {
      if (!(error instanceof DamagedRecordError)) throw error;
      this.#log.error(error.message);
      this.#set(key, undefined);
      this.#damaged.add(key);
    }
  }

  #set(key: string, summary: Summary | undefined): void {
    const before = this.#members.get(key);
    this.#sorted &&= before !== undefined;
    if (summary) this.#members.set(key, summary);
    else this.#members.delete(key);

    const [left, joined] = [before, summary].map((one) => one && this.#options.groupOf?.(one));
    if (left !== undefined) {
      this.#groups.get(left)?.delete(key);
      if (this.#groups.get(left)?.size === 0) this.#groups.delete(left);
    }
    if (summary && joined !== undefined) {
      this.#groups.set(joined, (this.#groups.get(joined) ?? new Map()).set(key, summary));
    }
  }
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
