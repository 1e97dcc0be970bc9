import { isOpen, type KeyEdge, type KeyGraph, type KeyNode } from "./key-graph.js";
import { hasAll, type KeySet, NO_KEYS } from "./key-set.js";

/** The work allowed for each state of the limit, and the least. A unit is a look at one edge. */
const WORK_PER_STATE = 20;
const MIN_WORK = 4_000_000;

const WORK_BETWEEN_PAUSES = 64;

/** Stops a search, however deep it is, that has done all the work that its limit allows. */
export class OutOfWorkError extends Error {}

/** A seeker can stand at this node with exactly these keys, not counting the rewards of quests. */
export interface Stage<P> {
  readonly node: KeyNode<P>;
  readonly keys: KeySet;
  readonly previous?: Stage<P>;
  /** The edge out of the previous stage's area. Without it, they fetched that area's keys. */
  readonly exit?: KeyEdge<P>;
}

/** For each node that can be reached, the stages with the largest sets of keys to hold there. */
export type BestStages<P> = ReadonlyMap<KeyNode<P>, readonly Stage<P>[]>;

interface ExploreOptions<P> {
  /** The seeker makes no move that gives one of these keys. */
  readonly avoided?: KeySet;
  /** Whether to end the search, because the seeker can get here with at least these keys. */
  readonly isGoal?: (node: KeyNode<P>, keys: KeySet) => boolean;
  /** Whether the search need not go on from this stage. */
  readonly shouldSkip?: (stage: Stage<P>) => boolean;
}

/**
 * Searches a graph for the largest sets of keys. A key never shuts a way, so a seeker loses nothing
 * by fetching every key in their *area*: the nodes that they can go to and come back from. Only a
 * move out of the area is a choice. Its methods are generators, which yield where they can pause.
 */
export class KeySearch<P> {
  readonly graph: KeyGraph<P>;
  readonly start: Stage<P>;
  #workLeft: number;
  #workSincePause = 0;

  constructor(graph: KeyGraph<P>, limit: number) {
    this.graph = graph;
    this.start = { node: graph.start, keys: graph.bits.ofEvents(graph.startEvents) };
    this.#workLeft = Math.max(MIN_WORK, limit * WORK_PER_STATE);
  }

  /** Counts work, and returns whether it is time to yield. */
  spend(work: number): boolean {
    this.#workLeft -= work;
    if (this.#workLeft < 0) throw new OutOfWorkError();
    this.#workSincePause += work;
    if (this.#workSincePause < WORK_BETWEEN_PAUSES) return false;
    this.#workSincePause = 0;
    return true;
  }

  /** Makes the test of whether a seeker with these keys can take an edge. */
  canTake(keys: KeySet, avoided = NO_KEYS): (edge: KeyEdge) => boolean {
    const held = this.graph.bits.withRewards(keys);
    return (edge) => isOpen(edge, held) && (edge.gives & avoided) === NO_KEYS;
  }

  /** Finds all that can be reached from a stage. It gives `undefined` if it meets a goal. */
  *explore(
    first: Stage<P>,
    { avoided = NO_KEYS, isGoal, shouldSkip }: ExploreOptions<P> = {},
  ): Generator<void, BestStages<P> | undefined> {
    const best = new Map<KeyNode<P>, Stage<P>[]>();
    const isCovered = (node: KeyNode<P>, keys: KeySet) => {
      const rivals = best.get(node) ?? [];
      this.spend(1 + rivals.length);
      return rivals.some((rival) => hasAll(rival.keys, keys & node.live));
    };
    const keep = (node: KeyNode<P>, stage: Stage<P>) => {
      const rivals = (best.get(node) ?? []).filter(
        ({ keys }) => !hasAll(stage.keys, keys & node.live),
      );
      best.set(node, rivals);
      if (!isCovered(node, stage.keys)) rivals.push(stage);
    };

    // The last is taken first. A component waits for all that lead to it, which may bring more keys.
    const pending = [first];
    keep(first.node, first);
    for (let stage = pending.pop(); stage; stage = pending.pop()) {
      if (!best.get(stage.node)?.includes(stage)) continue;
      const filled = yield* this.#fetchKeys(stage, avoided, isGoal);
      if (!filled) return undefined;
      const { stage: previous, area, exits } = filled;
      for (const node of area) keep(node, previous);
      for (const exit of exits) {
        const next = { node: exit.to, keys: previous.keys | exit.gives, previous, exit };
        if (isGoal?.(next.node, next.keys)) return undefined;
        if (isCovered(next.node, next.keys) || shouldSkip?.(next)) continue;
        keep(next.node, next);
        const index = pending.findLastIndex(({ node }) => node.component <= exit.to.component);
        pending.splice(index + 1, 0, next);
      }
    }
    return best;
  }

  /** Fetches the keys in a stage's area, and in all that those add to the area. */
  *#fetchKeys(first: Stage<P>, avoided: KeySet, isGoal: ExploreOptions<P>["isGoal"]) {
    for (let stage = first; ; ) {
      const { node, keys } = stage;
      const canTake = this.canTake(keys, avoided);
      const area = yield* this.findArea(node, canTake, (at) => isGoal?.(at, keys));
      if (area.size === 0) return undefined;
      const exits: KeyEdge<P>[] = [];
      let fetched = keys;
      for (const { edges } of area) {
        for (const edge of edges.filter(canTake)) {
          if (area.has(edge.to)) fetched |= edge.gives;
          else exits.push(edge);
        }
        if (this.spend(edges.length)) yield;
      }
      if (fetched === keys) return { stage, area, exits };
      stage = { node, keys: fetched, previous: stage };
    }
  }

  /** The nodes that a seeker can go to and come back from. It is empty if they can reach a goal. */
  *findArea(
    origin: KeyNode<P>,
    canTake: (edge: KeyEdge) => boolean,
    isGoal?: (node: KeyNode<P>) => boolean | undefined,
  ): Generator<void, ReadonlySet<KeyNode<P>>> {
    const ahead = new Set([origin]);
    for (const node of ahead) {
      if (isGoal?.(node)) return new Set();
      for (const edge of node.edges) {
        if (edge.to.component === origin.component && canTake(edge)) ahead.add(edge.to);
      }
      if (this.spend(1 + node.edges.length)) yield;
    }
    const area = new Set([origin]);
    for (const { incoming } of area) {
      for (const edge of incoming) if (ahead.has(edge.from) && canTake(edge)) area.add(edge.from);
      if (this.spend(incoming.length)) yield;
    }
    return area;
  }

  /** The shortest path of one edge or more whose last edge is wanted. */
  *findPath(
    origin: KeyNode<P>,
    canTake: (edge: KeyEdge<P>) => boolean,
    isWanted: (edge: KeyEdge<P>) => boolean,
  ): Generator<void, KeyEdge<P>[] | undefined> {
    const arrivals = new Map<KeyNode<P>, KeyEdge<P> | undefined>([[origin, undefined]]);
    for (const { edges } of arrivals.keys()) {
      for (const edge of edges.filter(canTake)) {
        if (isWanted(edge)) {
          const path = [edge];
          for (let last = arrivals.get(edge.from); last; last = arrivals.get(last.from)) {
            path.push(last);
          }
          return path.reverse();
        }
        if (!arrivals.has(edge.to)) arrivals.set(edge.to, edge);
      }
      if (this.spend(edges.length)) yield;
    }
    return undefined;
  }
}
