import { LRUCache } from "lru-cache";

/** Past this many keys, whoever was heard from least recently starts afresh. */
export const MAX_COUNTED = 10_000;

/** So many tries in so many seconds, counted from each key's first. */
export class Rate {
  readonly #tries: number;
  readonly #windowMs: number;
  readonly #windows = new LRUCache<string, { used: number; since: number }>({ max: MAX_COUNTED });

  constructor({ tries, seconds }: { tries: number; seconds: number }) {
    this.#tries = tries;
    this.#windowMs = seconds * 1000;
  }

  /** Gives the seconds still to wait, or else counts a try and gives 0. */
  spend(key: string, now = Date.now()): number {
    const window = this.#windows.get(key);
    // A window from the future is over too, so that a clock that was put back locks nobody out.
    if (!window || now < window.since || now >= window.since + this.#windowMs) {
      this.#windows.set(key, { used: 1, since: now });
      return 0;
    }
    if (window.used >= this.#tries) return Math.ceil((window.since + this.#windowMs - now) / 1000);
    window.used++;
    return 0;
  }

  forget(key: string): void {
    this.#windows.delete(key);
  }
}
