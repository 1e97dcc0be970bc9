import type { FaultCode } from "../findings/reachability.js";
import { ANY_ENDING, STATE_FLAGS } from "../search/graph.js";
import type { KeyEdge, KeyNode } from "./key-graph.js";
import { type KeyTest, planPath } from "./key-routes.js";
import type { BestStages, KeySearch } from "./key-search.js";
import { eachKey, hasAll, type KeySet, NO_KEYS, unionOf } from "./key-set.js";

/** A fault, and a path from the start that ends in it. */
export interface KeyFault<P> {
  readonly code: FaultCode;
  readonly node: KeyNode<P>;
  readonly path: readonly KeyEdge<P>[];
}

/** A fault that a seeker at a node may meet. More keys never make either test fail. */
interface Suspicion<P> {
  readonly node: KeyNode<P>;
  /** Keys that every seeker holds for whom `applies` is true. */
  readonly certain: KeySet;
  readonly applies?: KeyTest;
  readonly isSafe: KeyTest;
}

/**
 * Finds soft-locks, dead ends and doomed moves. These befall a seeker with too few keys, so the
 * largest sets do not show them. If some keys keep a seeker safe, then one in trouble has skipped
 * one of those, so the search is run again for each, with that key avoided.
 */
export class KeyFaultFinder<P> {
  /** The first fault of each kind in each place. They remain if the search runs out of work. */
  readonly faults = new Map<string, KeyFault<P>>();
  readonly #search: KeySearch<P>;
  /** The result of the search for each set of avoided keys. */
  readonly #best: Map<KeySet, BestStages<P> | undefined>;
  readonly #toEnding: EndingTest<P>;
  readonly #toGoodEnding: EndingTest<P>;
  readonly #toLoss: EndingTest<P>;

  constructor(search: KeySearch<P>, best: BestStages<P>) {
    this.#search = search;
    this.#best = new Map([[NO_KEYS, best]]);
    this.#toEnding = new EndingTest(search, ANY_ENDING);
    this.#toGoodEnding = new EndingTest(search, STATE_FLAGS.win | STATE_FLAGS.end);
    this.#toLoss = new EndingTest(search, STATE_FLAGS.lose);
  }

  /** Returns true when it has found them all. */
  *findAll(): Generator<void, true> {
    const { start, graph } = this.#search;
    const reached = graph.nodes.filter((node) => this.#best.get(NO_KEYS)?.has(node));
    if (!reached.some(({ ending }) => ending)) this.#add("soft-lock", start.node, []);
    const certainKeys = yield* findCertainKeys(this.#search);
    // Later components come first, so that what is learnt of them shortens the other searches.
    const nodes = reached.toSorted((a, b) => a.component - b.component);
    const certainAt = (node: KeyNode<P>) => certainKeys.get(node) ?? NO_KEYS;

    for (const node of nodes) yield* this.#findDeadEnd(node, certainAt(node));
    const canLose = reached.some(({ ending }) => ending === STATE_FLAGS.lose);
    for (const code of canLose ? (["soft-lock", "doomed"] as const) : (["soft-lock"] as const)) {
      for (const node of nodes) {
        for (const edge of node.edges) yield* this.#findFatalMove(code, edge, certainAt(node));
      }
    }
    return true;
  }

  *#findDeadEnd(node: KeyNode<P>, certain: KeySet) {
    const search = this.#search;
    if (node.ending || this.faults.has(`dead-end ${node.place}`)) return;
    const isSafe: KeyTest = function* (keys) {
      if (search.spend(node.edges.length)) yield;
      return node.edges.some(search.canTake(keys));
    };
    const path = yield* this.#findPathTo({ node, certain, isSafe });
    if (path) this.#add("dead-end", node, path);
  }

  *#findFatalMove(code: "soft-lock" | "doomed", edge: KeyEdge<P>, certainBefore: KeySet) {
    const { from, to, gives } = edge;
    const search = this.#search;
    if (to.ending || this.faults.has(`${code} ${to.place}`)) return;
    const certain = certainBefore | keysRequiredBy(edge);
    const waysBack = to.edges.length < from.incoming.length ? to.edges : from.incoming;
    const canTake = search.canTake(certain | gives);
    if (search.spend(waysBack.length)) yield;
    if (waysBack.some((back) => back.from === to && back.to === from && canTake(back))) return;

    const goal = code === "doomed" ? this.#toGoodEnding : this.#toEnding;
    const toLoss = this.#toLoss;
    const applies: KeyTest = function* (keys) {
      if (!search.canTake(keys)(edge) || !(yield* goal.canReach(from, keys))) return false;
      return code !== "doomed" || (yield* toLoss.canReach(to, keys | gives));
    };
    const isSafe: KeyTest = (keys) => goal.canReach(to, keys | gives);
    const path = yield* this.#findPathTo({ node: from, certain, applies, isSafe });
    if (path) this.#add(code, to, [...path, edge]);
  }

  /** Finds a path to the node on which the seeker gets keys that apply and are not safe. */
  *#findPathTo({ node, certain, applies, isSafe }: Suspicion<P>) {
    if (yield* isSafe(certain)) return undefined;
    const search = this.#search;
    const queue = new Set([NO_KEYS]);
    for (const avoided of queue) {
      if (!this.#best.has(avoided)) {
        this.#best.set(avoided, yield* search.explore(search.start, { avoided }));
      }
      let safeKeys: KeySet | undefined;
      for (const stage of this.#best.get(avoided)?.get(node) ?? []) {
        if (applies && !(yield* applies(stage.keys))) continue;
        if (yield* isSafe(stage.keys)) safeKeys ??= stage.keys;
        else return yield* planPath(search, { stage, node, avoided, isEnough: applies });
      }
      if (safeKeys === undefined) continue;

      let needed = safeKeys & node.live & ~certain;
      for (const key of eachKey(needed)) {
        if (yield* isSafe(certain | (needed & ~key))) needed &= ~key;
        else queue.add(avoided | key);
      }
    }
    return undefined;
  }

  #add(code: FaultCode, node: KeyNode<P>, path: readonly KeyEdge<P>[]): void {
    this.faults.set(`${code} ${node.place}`, { code, node, path });
  }
}

/** Says whether some kinds of ending can be reached. Each answer settles many later questions. */
class EndingTest<P> {
  readonly #search: KeySearch<P>;
  readonly #endings: number;
  readonly #enough = new Map<KeyNode<P>, KeySet[]>();
  readonly #tooFew = new Map<KeyNode<P>, KeySet[]>();

  constructor(search: KeySearch<P>, endings: number) {
    this.#search = search;
    this.#endings = endings;
  }

  *canReach(node: KeyNode<P>, keys: KeySet): Generator<void, boolean> {
    if (this.#isKnownToReach(node, keys)) return true;
    if (this.#isKnownToFail(node, keys)) return false;
    const best = yield* this.#search.explore(
      { node, keys },
      {
        isGoal: (at, held) => this.#isKnownToReach(at, held),
        shouldSkip: (stage) => this.#isKnownToFail(stage.node, stage.keys),
      },
    );
    if (!best) {
      const others = (this.#enough.get(node) ?? []).filter((known) => !hasAll(known, keys));
      this.#enough.set(node, [...others, keys]);
      return true;
    }
    for (const [at, stages] of best) {
      const known = this.#tooFew.get(at) ?? [];
      this.#tooFew.set(at, known.concat(stages.map((stage) => stage.keys)));
    }
    return false;
  }

  #isKnownToReach(node: KeyNode<P>, keys: KeySet): boolean {
    if (node.ending & this.#endings) return true;
    const sets = this.#enough.get(node) ?? [];
    this.#search.spend(1 + sets.length);
    return sets.some((enough) => hasAll(keys, enough & node.live));
  }

  #isKnownToFail(node: KeyNode<P>, keys: KeySet): boolean {
    const sets = this.#tooFew.get(node) ?? [];
    this.#search.spend(sets.length);
    return sets.some((tooFew) => hasAll(tooFew, keys & node.live));
  }
}

/** For each node, keys that every seeker there holds: those that all paths to it need or give. */
function* findCertainKeys<P>(search: KeySearch<P>) {
  const { node: start, keys } = search.start;
  const certain = new Map([[start, keys]]);
  const pending = new Set([start]);
  for (const node of pending) {
    pending.delete(node);
    for (const edge of node.edges) {
      const brought = (certain.get(node) ?? NO_KEYS) | keysRequiredBy(edge) | edge.gives;
      const known = certain.get(edge.to);
      if (known !== undefined && hasAll(brought, known)) continue;
      certain.set(edge.to, brought & (known ?? brought));
      pending.add(edge.to);
    }
    if (search.spend(node.edges.length)) yield;
  }
  return certain;
}

/** The keys that an edge needs and takes no other in place of. */
function keysRequiredBy({ needs }: KeyEdge): KeySet {
  return unionOf(needs.filter((anyOf) => eachKey(anyOf).length === 1));
}
