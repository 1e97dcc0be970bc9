import type { Passage } from "../../story-text.js";
import type { PassageIndex } from "../passage-index.js";
import type { StoryFact } from "./facts.js";
import { isFact, isRelativeFact, resolveRelativeFact, SAVE_SLOTS_FACT } from "./facts.js";
import type { ValueUse } from "./uses.js";

/** A point in a passage. `within` is for a page on which more of the passage may yet run. */
export type LivePoint = "entering" | "within" | "leaving";

/** A passage's sets in the analysis. */
class PassageNode {
  /** What it and all that it displays may read, and what those that it displays may. */
  readonly reads = new FlowSet();
  readonly displayed = new FlowSet();
  /** What may be read after following a way that is written in it, or in what it displays. */
  readonly onward = new FlowSet();
  /** What may be read from its top onwards, before being set. */
  readonly entering = new FlowSet();
  readonly lists: Partial<Record<LivePoint, readonly StoryFact[]>> = {};
}

/**
 * Finds the facts that can still be read after each passage. The rest are left out of a key, so
 * that twenty questions, each forgotten once it is marked, do not make a million states.
 */
export class StoryLiveness {
  /** The analysis, in steps. Run it to its end before calling any method. */
  readonly steps: Iterator<void> = this.#read();
  readonly #passages: PassageIndex;
  readonly #sets = new FactBitIndex();
  readonly #nodes = new Map<Passage, PassageNode>();
  /** Nodes for the headers and footers that run with every passage, and for "any passage". */
  readonly #shared = new PassageNode();
  readonly #any = new PassageNode();
  /** Facts such as `visits`, which are about whichever passage reads them. */
  readonly #relative = new Map<StoryFact, FactBits>();

  constructor(passages: PassageIndex) {
    this.#passages = passages;
  }

  facts(passage: Passage, when: LivePoint): readonly StoryFact[] {
    const { entering, reads, onward, lists } = this.#nodeOf(passage);
    const leaving = onward.facts | this.#shared.onward.facts;
    const within = () =>
      leaving | this.#resolveRelative(reads.facts | this.#shared.reads.facts, passage);
    const facts = () => ({ entering: entering.facts, within: within(), leaving })[when];
    lists[when] ??= this.#sets.list(facts()).filter((fact) => !isRelativeFact(fact));
    return lists[when];
  }

  *#read(): Generator<void> {
    const passages = this.#passages;
    const [shared, any] = [this.#shared, this.#any];
    for (const passage of passages.source.passages) yield this.#connect(passage);
    // A restart or an undo keeps the saved games.
    shared.onward.facts |= this.#setOf([SAVE_SLOTS_FACT]);
    const nodes = [any, shared, ...this.#nodes.values()].reverse();
    yield* propagate(nodes.flatMap(({ reads, displayed }) => [reads, displayed]));

    const above = [...passages.withRole("startup"), ...passages.withRole("header")];
    const mayJumpFirst = above.some((passage) => this.#mayJump(passage));
    for (const passage of this.#nodes.keys()) yield this.#enter(passage, mayJumpFirst);
    yield* propagate(nodes.flatMap(({ onward, entering }) => [onward, entering]));
  }

  #connect(passage: Passage): void {
    const { flow, graph } = this.#passages;
    const [node, shared, any] = [this.#nodeOf(passage), this.#shared, this.#any];
    const uses = flow.uses.get(passage)?.all ?? [];
    const exits = graph.exitsOf(passage);
    const runsCode = uses.some((use) => flow.runsCode(use));
    const nodesNamed = (names: readonly string[]) =>
      [...new Set(names)]
        .flatMap((name) => this.#passages.find(name) ?? [])
        .map(this.#nodeOf, this);

    node.reads.facts = this.#setOf(uses.flatMap((use) => flow.sourcesRead(use).filter(isFact)));
    shared.reads.facts |= this.#setOf(uses.flatMap(readAnywhere));
    const displaysAny = exits.displaysAnything || (runsCode && flow.features.displaysInStrings);
    for (const part of displaysAny ? [any] : nodesNamed(exits.displays)) {
      node.displayed.include(part.reads);
      node.onward.include(part.onward);
    }
    const next =
      exits.leadsAnywhere || runsCode ? [any] : nodesNamed(exits.links.map(({ to }) => to));
    for (const { entering } of next) node.onward.include(entering);
    node.reads.include(node.displayed);
    node.entering.include(node.onward, shared.onward);

    for (const set of ["reads", "onward", "entering"] as const) any[set].include(node[set]);
    if (passage.roles.some((role) => role !== "startup")) {
      shared.reads.include(node.reads);
      shared.onward.include(node.onward);
    } else if (passage.roles.length > 0) {
      const start = this.#nodeOf(this.#passages.start);
      start.displayed.include(node.reads);
      start.onward.include(node.onward);
    }
  }

  #enter(passage: Passage, mayJumpFirst: boolean): void {
    const { flow } = this.#passages;
    const { entering, displayed } = this.#nodeOf(passage);
    const { all = [], needs = [], resets = [] } = flow.uses.get(passage) ?? {};
    const needed = this.#setOf(needs) | displayed.facts | this.#shared.reads.facts;
    entering.facts = this.#resolveRelative(needed, passage);
    const firstCode = all.findIndex((use) => flow.runsCode(use));
    const sure = [...resets].filter(([, after]) => firstCode < 0 || after <= firstCode);
    if (!mayJumpFirst) entering.killed = this.#setOf(sure.map(([variable]) => variable));
    // Any passage may ask whether a storylet is open.
    if (this.#passages.isStorylet(passage)) this.#shared.onward.facts |= entering.facts;
  }

  #mayJump(passage: Passage): boolean {
    const { flow } = this.#passages;
    const uses = flow.uses.get(passage);
    return uses !== undefined && (uses.mayJump || uses.all.some((use) => flow.runsCode(use)));
  }

  #nodeOf(passage: Passage): PassageNode {
    const node = this.#nodes.get(passage) ?? new PassageNode();
    this.#nodes.set(passage, node);
    return node;
  }

  /** Leaves out those that cannot matter, and temporary variables. */
  #setOf(facts: Iterable<StoryFact>): FactBits {
    const { flow } = this.#passages;
    const counts = (fact: StoryFact) =>
      flow.matters(fact) || (fact[0] === "$" && flow.isOperand(fact));
    const kept = [...new Set(facts)].filter((fact) => fact[0] !== "_" && counts(fact));
    for (const fact of kept.filter(isRelativeFact)) this.#relative.set(fact, this.#sets.of([fact]));
    return this.#sets.of(kept);
  }

  #resolveRelative(facts: FactBits, { name }: Passage): FactBits {
    const here = [...this.#relative].filter(([, bit]) => (facts & bit) === bit);
    return facts | this.#sets.of(here.map(([fact]) => resolveRelativeFact(fact, name)));
  }
}

/** Code that is kept in a variable may run in any passage. */
function readAnywhere({ sink, value, isInCodeHook }: ValueUse): StoryFact[] {
  const kept = typeof sink === "string" ? [] : value.deferred;
  return (isInCodeHook ? value.origins : kept).filter(isFact);
}

/** A set of facts, with one bit for each. */
export type FactBits = bigint;

/** Every bit is set, so it holds every fact. */
const EVERY_FACT: FactBits = -1n;

/** Past this many, a set would be too large to keep for each passage. */
const MAX_BITS = 2000;
const MAX_PROPAGATIONS = 5_000_000;

class FactBitIndex {
  readonly #bits = new Map<StoryFact, FactBits>();
  /** Those that came too late for a bit of their own, and so are in every list. */
  readonly #unnumbered = new Set<StoryFact>();

  of(facts: Iterable<StoryFact>): FactBits {
    let set = 0n;
    for (const fact of facts) {
      if (!this.#bits.has(fact) && this.#bits.size < MAX_BITS) {
        this.#bits.set(fact, 1n << BigInt(this.#bits.size));
      }
      const bit = this.#bits.get(fact);
      if (bit) set |= bit;
      else this.#unnumbered.add(fact);
    }
    return set;
  }

  list(set: FactBits): StoryFact[] {
    const numbered = [...this.#bits].flatMap(([fact, bit]) => (set & bit ? fact : []));
    return [...numbered, ...this.#unnumbered];
  }
}

/** A set in a data-flow analysis. It includes the sets upstream of it, less its `killed` facts. */
class FlowSet {
  facts: FactBits = 0n;
  killed: FactBits = 0n;
  readonly downstream: FlowSet[] = [];

  include(...sets: readonly FlowSet[]): void {
    for (const set of sets) set.downstream.push(this);
  }
}

/** Iterates to a fixed point. If that takes too long, it gives every set every fact, which is safe. */
function* propagate(sets: readonly FlowSet[]): Generator<void> {
  const waiting = new Set(sets);
  let work = 0;
  for (const set of waiting) {
    waiting.delete(set);
    for (const next of set.downstream) {
      const facts = next.facts | (set.facts & ~next.killed);
      if (facts !== next.facts) waiting.add(next);
      next.facts = facts;
    }
    work += set.downstream.length;
    if (work > MAX_PROPAGATIONS) break;
    yield;
  }
  if (waiting.size > 0) for (const set of sets) set.facts = EVERY_FACT;
}
