import { Pace } from "../../checker/pace.js";
import { DamagedRecordError, type Store } from "../../store/store.js";
import type { Log } from "../log.js";
import { seekers } from "../seekers/record.js";
import { type Pupil, pupilOf } from "./pupil.js";

/** Files that are edited by hand raise no notice, so everything is read again this often. */
const RESCAN_AFTER_MS = 10 * 60_000;

const READ_AT_ONCE = 4;

/**
 * A summary of every seeker, for pages that look at all of them. It is built at first use, so a
 * site whose admin never looks pays nothing. From then on, only changed records are read.
 */
export class Roster {
  readonly #store: Store;
  readonly #log: Log;
  #pupils = new Map<string, Pupil>();
  readonly #damaged = new Set<string>();
  readonly #changed = new Set<string>();
  /** Whether the map is in the order of its keys. Only a newcomer spoils that. */
  #sorted = true;
  #scannedAt = Number.NEGATIVE_INFINITY;
  #work: Promise<unknown> = Promise.resolve();

  constructor(store: Store, log: Log) {
    this.#store = store;
    this.#log = log;
    seekers.watch(store, (key) => {
      if (Number.isFinite(this.#scannedAt)) this.#changed.add(key);
    });
  }

  /** Everyone, as of the last write before this call, in the order of their keys. */
  all(): Promise<readonly Pupil[]> {
    const done = this.#work.then(() => this.#catchUp());
    this.#work = done.catch(() => {});
    return done.then(() => this.#inOrder());
  }

  /** The keys of the records that the last `all` could not read. */
  get damaged(): readonly string[] {
    return [...this.#damaged];
  }

  #inOrder(): Pupil[] {
    if (!this.#sorted)
      this.#pupils = new Map([...this.#pupils].sort(([a], [b]) => (a < b ? -1 : 1)));
    this.#sorted = true;
    return [...this.#pupils.values()];
  }

  async #catchUp(): Promise<void> {
    if (performance.now() - this.#scannedAt > RESCAN_AFTER_MS) await this.#markAllChanged();
    const pace = new Pace();
    const keys = [...this.#changed].values();
    const readOn = async () => {
      for (const key of keys) {
        await this.#read(key);
        if (pace.due()) await pace.rest();
      }
    };
    await Promise.all(Array.from({ length: READ_AT_ONCE }, readOn));
  }

  async #markAllChanged(): Promise<void> {
    // Set first, so that a seeker who joins during the listing is noticed.
    this.#scannedAt = performance.now();
    try {
      for (const key of [...this.#pupils.keys(), ...this.#damaged]) this.#changed.add(key);
      for await (const key of this.#store.list(seekers.name)) this.#changed.add(key);
    } catch (error) {
      this.#scannedAt = Number.NEGATIVE_INFINITY;
      throw error;
    }
  }

  async #read(key: string): Promise<void> {
    this.#changed.delete(key);
    this.#damaged.delete(key);
    try {
      const seeker = await seekers.read(this.#store, key);
      this.#sorted &&= this.#pupils.has(key);
      if (seeker) this.#pupils.set(key, pupilOf(key, seeker));
      else this.#pupils.delete(key);
    } catch (error) {
      if (!(error instanceof DamagedRecordError)) {
        this.#changed.add(key);
        throw error;
      }
      this.#log.error(error.message);
      this.#pupils.delete(key);
      this.#damaged.add(key);
    }
  }
}
