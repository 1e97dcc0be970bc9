import type { Passage } from "../../story-text.js";
import type { PassageIndex } from "../passage-index.js";
import { type Fact, isFact, isPlaceless, placed, SLOTS } from "./facts.js";
import type { Use } from "./uses.js";

/** `within` is for a page on which more of the passage may yet run. */
export type Moment = "entering" | "within" | "leaving";

class Stop {
  /** What it and all that it displays may read, and what those that it displays may. */
  readonly reads = new Pool();
  readonly displayed = new Pool();
  /** What may be read after following a way that is written in it, or in what it displays. */
  readonly onward = new Pool();
  /** What may be read from its top onwards, before being set. */
  readonly entering = new Pool();
  readonly lists: Partial<Record<Moment, readonly Fact[]>> = {};
}

/**
 * Finds the facts that can still be read after each passage. The rest are left out of a key, so
 * that twenty questions, each forgotten once it is marked, do not make a million states.
 */
export class Liveness {
  /** It must be run to its end before anything is asked. */
  readonly reading: Iterator<void> = this.#read();
  readonly #library: PassageIndex;
  readonly #sets = new FactSets();
  readonly #stops = new Map<Passage, Stop>();
  /** Stand for all that runs with every passage, and for a passage that could be any. */
  readonly #framing = new Stop();
  readonly #any = new Stop();
  /** Facts such as `visits`, which are about whichever passage reads them. */
  readonly #placeless = new Map<Fact, Facts>();

  constructor(library: PassageIndex) {
    this.#library = library;
  }

  facts(passage: Passage, when: Moment): readonly Fact[] {
    const { entering, reads, onward, lists } = this.#stopAt(passage);
    const leaving = onward.facts | this.#framing.onward.facts;
    const within = () => leaving | this.#placed(reads.facts | this.#framing.reads.facts, passage);
    const facts = () => ({ entering: entering.facts, within: within(), leaving })[when];
    lists[when] ??= this.#sets.list(facts()).filter((fact) => !isPlaceless(fact));
    return lists[when];
  }

  *#read(): Generator<void> {
    const library = this.#library;
    const [framing, any] = [this.#framing, this.#any];
    for (const passage of library.manuscript.passages) yield this.#connect(passage);
    // A restart or an undo keeps the saved games.
    framing.onward.facts |= this.#setOf([SLOTS]);
    const stops = [any, framing, ...this.#stops.values()].reverse();
    yield* settle(stops.flatMap(({ reads, displayed }) => [reads, displayed]));

    const above = [...library.withRole("startup"), ...library.withRole("header")];
    const mayJumpFirst = above.some((passage) => this.#mayJump(passage));
    for (const passage of this.#stops.keys()) yield this.#enter(passage, mayJumpFirst);
    yield* settle(stops.flatMap(({ onward, entering }) => [onward, entering]));
  }

  #connect(passage: Passage): void {
    const { flow, ways } = this.#library;
    const [stop, framing, any] = [this.#stopAt(passage), this.#framing, this.#any];
    const uses = flow.uses.get(passage)?.all ?? [];
    const exits = ways.exitsOf(passage);
    const runsCode = uses.some((use) => flow.runsCode(use));
    const stopsAt = (names: readonly string[]) =>
      [...new Set(names)].flatMap((name) => this.#library.find(name) ?? []).map(this.#stopAt, this);

    stop.reads.facts = this.#setOf(uses.flatMap(({ value }) => value.origins.filter(isFact)));
    framing.reads.facts |= this.#setOf(uses.flatMap(readAnywhere));
    const displaysAny = exits.displaysAnything || (runsCode && flow.habits.displaysInStrings);
    for (const part of displaysAny ? [any] : stopsAt(exits.displays)) {
      stop.displayed.draws(part.reads);
      stop.onward.draws(part.onward);
    }
    const next = exits.leadsAnywhere || runsCode ? [any] : stopsAt(exits.ways.map(({ to }) => to));
    for (const { entering } of next) stop.onward.draws(entering);
    stop.reads.draws(stop.displayed);
    stop.entering.draws(stop.onward, framing.onward);

    for (const pool of ["reads", "onward", "entering"] as const) any[pool].draws(stop[pool]);
    if (passage.roles.some((role) => role !== "startup")) {
      framing.reads.draws(stop.reads);
      framing.onward.draws(stop.onward);
    } else if (passage.roles.length > 0) {
      const start = this.#stopAt(this.#library.start);
      start.displayed.draws(stop.reads);
      start.onward.draws(stop.onward);
    }
  }

  #enter(passage: Passage, mayJumpFirst: boolean): void {
    const { flow } = this.#library;
    const { entering, displayed } = this.#stopAt(passage);
    const { all = [], needs = [], resets = [] } = flow.uses.get(passage) ?? {};
    const needed = this.#setOf(needs) | displayed.facts | this.#framing.reads.facts;
    entering.facts = this.#placed(needed, passage);
    const firstCode = all.findIndex((use) => flow.runsCode(use));
    const sure = [...resets].filter(([, after]) => firstCode < 0 || after <= firstCode);
    if (!mayJumpFirst) entering.stops = this.#setOf(sure.map(([variable]) => variable));
    // Any passage may ask whether a storylet is open.
    if (this.#library.isStorylet(passage)) this.#framing.onward.facts |= entering.facts;
  }

  #mayJump(passage: Passage): boolean {
    const { flow } = this.#library;
    const uses = flow.uses.get(passage);
    return uses !== undefined && (uses.mayJump || uses.all.some((use) => flow.runsCode(use)));
  }

  #stopAt(passage: Passage): Stop {
    const stop = this.#stops.get(passage) ?? new Stop();
    this.#stops.set(passage, stop);
    return stop;
  }

  /** Leaves out those that cannot matter, and temporary variables. */
  #setOf(facts: Iterable<Fact>): Facts {
    const { flow } = this.#library;
    const counts = (fact: Fact) => flow.matters(fact) || (fact[0] === "$" && flow.isOperand(fact));
    const kept = [...new Set(facts)].filter((fact) => fact[0] !== "_" && counts(fact));
    for (const fact of kept.filter(isPlaceless)) this.#placeless.set(fact, this.#sets.of([fact]));
    return this.#sets.of(kept);
  }

  #placed(facts: Facts, { name }: Passage): Facts {
    const here = [...this.#placeless].filter(([, bit]) => (facts & bit) === bit);
    return facts | this.#sets.of(here.map(([fact]) => placed(fact, name)));
  }
}

/** Code that is kept in a variable may run in any passage. */
function readAnywhere({ fate, value, isInCodeHook }: Use): Fact[] {
  const kept = typeof fate === "string" ? [] : value.deferred;
  return (isInCodeHook ? value.origins : kept).filter(isFact);
}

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
