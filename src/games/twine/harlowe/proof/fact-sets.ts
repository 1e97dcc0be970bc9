import type { Fact } from "./facts.js";

/** A set of facts, with one bit for each. */
export type Facts = bigint;

/** Every bit is set, so it holds every fact. */
const EVERY_FACT: Facts = -1n;

/** Past this many, a set would be too large to keep for each passage. */
const MOST_BITS = 2000;
const MOST_POURS = 5_000_000;

export class FactSets {
  readonly #bits = new Map<Fact, Facts>();
  /** Those that came too late for a bit of their own, and so are in every list. */
  readonly #unnumbered = new Set<Fact>();

  of(facts: Iterable<Fact>): Facts {
    let set = 0n;
    for (const fact of facts) {
      if (!this.#bits.has(fact) && this.#bits.size < MOST_BITS) {
        this.#bits.set(fact, 1n << BigInt(this.#bits.size));
      }
      const bit = this.#bits.get(fact);
      if (bit) set |= bit;
      else this.#unnumbered.add(fact);
    }
    return set;
  }

  list(set: Facts): Fact[] {
    const numbered = [...this.#bits].flatMap(([fact, bit]) => (set & bit ? fact : []));
    return [...numbered, ...this.#unnumbered];
  }
}

/** A set that takes in all that is in those upstream of it, but for what it `stops`. */
export class Pool {
  facts: Facts = 0n;
  stops: Facts = 0n;
  readonly downstream: Pool[] = [];

  draws(...pools: readonly Pool[]): void {
    for (const pool of pools) pool.downstream.push(this);
  }
}

/** Pours until no pool can take more. If that takes too long, it fills them all. */
export function* settle(pools: readonly Pool[]): Generator<void> {
  const waiting = new Set(pools);
  let pours = 0;
  for (const pool of waiting) {
    waiting.delete(pool);
    for (const next of pool.downstream) {
      const facts = next.facts | (pool.facts & ~next.stops);
      if (facts !== next.facts) waiting.add(next);
      next.facts = facts;
    }
    pours += pool.downstream.length;
    if (pours > MOST_POURS) break;
    yield;
  }
  if (waiting.size > 0) for (const pool of pools) pool.facts = EVERY_FACT;
}
