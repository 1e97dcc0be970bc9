import { setImmediate, setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { readArchivedSave, withoutArchive } from "../accounts/archive.js";
import type { ArchivedSave } from "../accounts/save.js";
import { type Seeker, seekers } from "../accounts/seeker.js";
import type { Log } from "../runtime/log.js";
import { KeyedQueue } from "../store/queue.js";
import { DamagedRecordError, ifDamaged, type Store } from "../store/store.js";
import type { RunSummary, SeekerSummary } from "./board.js";
import { findRunSummary, summariseRun, summariseSeeker } from "./board.js";

/** Records that are edited by hand raise no notice, so everything is read again this often. */
const RESCAN_AFTER_MS = 10 * 60_000;

/** How long a page waits for a rescan. It is enough for a school, and a longer scan goes on after. */
const WAIT_MS = 500;

const MAX_PARALLEL_READS = 4;
const READS_PER_YIELD = 32;

/**
 * A summary of every seeker, for pages that look at all of them. It is built at first use, so a
 * site whose admin never looks pays nothing. From then on, only changed records are waited for.
 */
export class Roster {
  readonly #store: Store;
  readonly #log: Log;
  #members = new Map<string, SeekerSummary>();
  readonly #damaged = new Set<string>();
  readonly #changed = new Set<string>();
  /** Reads of one record are queued, or an older read could overwrite a newer one. */
  readonly #reads = new KeyedQueue();
  /** Whether the map is in the order of its keys. Adding a seeker makes this false. */
  #sorted = true;
  #isBuilt = false;
  #scanDue = 0;
  #scanning: Promise<void> | undefined;
  readonly #oneAtATime = pLimit(1);

  constructor(store: Store, log: Log) {
    this.#store = store;
    this.#log = log;
    seekers.watch(store, (key) => {
      if (key === undefined) this.#scanDue = 0;
      else if (this.#isBuilt || this.#scanning) this.#changed.add(key);
    });
  }

  /** Everyone, as of the last write before this call, in the order of their keys. */
  async all(): Promise<readonly SeekerSummary[]> {
    if (!this.#scanning && performance.now() >= this.#scanDue) {
      this.#scanning = this.#scan().finally(() => {
        this.#scanning = undefined;
      });
      if (this.#isBuilt) await this.#waitBriefly(this.#scanning);
    }
    if (!this.#isBuilt) await this.#scanning;
    await this.#oneAtATime(() => this.#readChanged());
    return this.#inOrder();
  }

  /** The keys of the records that could not be read. */
  get damaged(): readonly string[] {
    return [...this.#damaged];
  }

  #inOrder(): SeekerSummary[] {
    if (!this.#sorted)
      this.#members = new Map([...this.#members].sort(([a], [b]) => (a < b ? -1 : 1)));
    this.#sorted = true;
    return [...this.#members.values()];
  }

  #waitBriefly(scan: Promise<void>): Promise<void> {
    return Promise.race([
      scan.catch((error) => this.#log.warn({ err: error }, "The seekers could not be read again")),
      setTimeout(WAIT_MS, undefined, { ref: false }),
    ]);
  }

  async #scan(): Promise<void> {
    // Set first, so that notices which are lost during this scan call for another.
    this.#scanDue = performance.now() + RESCAN_AFTER_MS;
    try {
      const keys = new Set([...this.#members.keys(), ...this.#damaged]);
      for await (const key of this.#store.list(seekers.name)) keys.add(key);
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
      const seeker = await seekers.read(this.#store, key);
      const summary = seeker && (await this.#summarise(seeker, this.#members.get(key)));
      this.#sorted &&= this.#members.has(key);
      if (summary) this.#members.set(key, summary);
      else this.#members.delete(key);
      this.#damaged.delete(key);
    } catch (error) {
      if (!(error instanceof DamagedRecordError)) throw error;
      this.#log.error(error.message);
      this.#members.delete(key);
      this.#damaged.add(key);
    }
  }

  /** An archived save is read only if it has changed, or a move in one game would read them all. */
  async #summarise(seeker: Seeker, before: SeekerSummary | undefined): Promise<SeekerSummary> {
    const runs: RunSummary[] = [];
    for (const save of seeker.saves) {
      if (!save.mark) continue;
      const known = before?.id === seeker.id ? findRunSummary(before, save.game) : undefined;
      const run = save.archived
        ? await this.#summariseArchived(seeker, save, known)
        : summariseRun(save);
      if (run) runs.push(run);
    }
    return summariseSeeker(seeker, runs);
  }

  /** While an archive cannot be read, the seeker's own record still says where they stand. */
  async #summariseArchived(seeker: Seeker, entry: ArchivedSave, known: RunSummary | undefined) {
    if (known?.archivedTurn === entry.turn) return known;
    const save = await readArchivedSave(this.#store, seeker, entry.game).catch(
      ifDamaged((error) => void this.#log.error(error.message)),
    );
    if (!save) return summariseRun(withoutArchive(entry));
    const run = summariseRun(save);
    return run && { ...run, archivedTurn: entry.turn };
  }
}
