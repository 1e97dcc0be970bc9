import type { Library } from "../library.js";
import type { Passage } from "../story-text.js";
import { type Fact, isFact, placed } from "./facts.js";

/** A set of facts, with one bit for each. */
type Facts = bigint;

interface Stop {
  /** All that runs with the passage may read these. It reads `needs` before it has set them. */
  readonly reads: Facts;
  readonly needs: Facts;
  readonly resets: Facts;
  readonly next: readonly Passage[];
  readonly leadsAnywhere: boolean;
  onEntry: Facts;
}

/**
 * Finds the facts that can still be read after each passage. The rest are left out of a key, so
 * that twenty questions, each forgotten once it is marked, do not make a million states.
 */
export class Liveness {
  readonly #library: Library;
  readonly #bits = new Map<Fact, Facts>();
  readonly #stops = new Map<Passage, Stop>();
  readonly #lists = new Map<Facts, readonly Fact[]>();
  readonly #onLeaving = new Map<Stop, Facts>();
  #anywhere: Facts = 0n;

  constructor(library: Library) {
    this.#library = library;
  }

  *prepare(): Iterable<void> {
    if (this.#stops.size > 0) return;
    for (const passage of this.#library.manuscript.passages) {
      this.#stops.set(passage, this.#stopAt(passage));
      yield;
    }
    // Stories mostly run down the file, so going up it settles in a few rounds.
    const stops = [...this.#stops.values()].reverse();
    for (let changed = true; changed; ) {
      changed = false;
      for (const stop of stops) {
        const onLeaving = this.#leaving(stop);
        const onEntry = stop.needs | (onLeaving & ~stop.resets);
        changed ||= onEntry !== stop.onEntry;
        stop.onEntry = onEntry;
        this.#anywhere |= onEntry;
        this.#onLeaving.set(stop, onLeaving);
        yield;
      }
    }
  }

  /** `within` is for a page on which more of the passage may yet run. */
  facts(passage: Passage, when: "entering" | "within" | "leaving"): readonly Fact[] {
    for (const _step of this.prepare());
    const stop = this.#stops.get(passage);
    if (!stop) return [];
    const onLeaving = this.#onLeaving.get(stop) ?? 0n;
    const facts = { entering: stop.onEntry, within: onLeaving | stop.reads, leaving: onLeaving }[
      when
    ];
    const list =
      this.#lists.get(facts) ?? [...this.#bits].flatMap(([fact, bit]) => (facts & bit ? fact : []));
    this.#lists.set(facts, list);
    return list;
  }

  #leaving({ next, leadsAnywhere }: Stop): Facts {
    const onEntry = (passage: Passage) => this.#stops.get(passage)?.onEntry ?? 0n;
    return next.reduce((facts, to) => facts | onEntry(to), leadsAnywhere ? this.#anywhere : 0n);
  }

  #stopAt(passage: Passage): Stop {
    const library = this.#library;
    const { ways, flow } = library;
    const above = [
      ...(passage === library.start ? library.withRole("startup") : []),
      ...library.withRole("header"),
    ];
    const written = ways.withDisplayed([passage, ...above, ...library.withRole("footer")]);
    const displaysAnything = written.some((part) => ways.exitsOf(part).displaysAnything);
    const parts = displaysAnything ? library.sorted : written;
    const usesIn = (parts: readonly Passage[]) =>
      parts.flatMap((part) => flow.uses.get(part)?.all ?? []);
    const bitsOf = (facts: Iterable<Fact>) => this.#bitsOf(facts, passage);
    const readsOf = (parts: readonly Passage[]) =>
      bitsOf(usesIn(parts).flatMap(({ origins }) => origins.filter(isFact))) |
      bitsOf(flow.everywhere);

    const own = flow.uses.get(passage);
    const mayLeaveFirst = ways.withDisplayed(above).some((part) => flow.uses.get(part)?.mayLeave);
    return {
      reads: readsOf(parts),
      needs: bitsOf(own?.needs ?? []) | readsOf(parts.filter((part) => part !== passage)),
      resets: mayLeaveFirst ? 0n : bitsOf(own?.resets ?? []),
      next: parts.flatMap((part) =>
        ways.exitsOf(part).ways.flatMap(({ to }) => library.find(to) ?? []),
      ),
      leadsAnywhere:
        parts.some((part) => ways.exitsOf(part).leadsAnywhere) ||
        usesIn(parts).some((use) => typeof use.fate === "string" && flow.runsCode(use)),
      onEntry: 0n,
    };
  }

  #bitsOf(facts: Iterable<Fact>, passage: Passage): Facts {
    const { flow } = this.#library;
    let bits = 0n;
    for (const fact of facts) {
      const matters = flow.steers(fact) || flow.isOperand(fact);
      if (!matters || fact.startsWith("_")) continue;
      const name = placed(fact, passage.name);
      const bit = this.#bits.get(name) ?? 1n << BigInt(this.#bits.size);
      this.#bits.set(name, bit);
      bits |= bit;
    }
    return bits;
  }
}
