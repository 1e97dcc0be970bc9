import type { KeyItems } from "../../engine/proof.js";
import { endingEvents, type GameEvent, type Offer, type Step } from "../../engine/state.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { runInSlices } from "../../runtime/time-slicer.js";
import { ComponentFinder, type Transitions } from "../search/components.js";
import { STATE_FLAGS } from "../search/graph.js";
import type { GameWalker } from "../search/walker.js";
import { type KeyBits, type KeySet, NO_KEYS, unionOf } from "./key-set.js";

/** A node costs far more memory than a state of the plain search. The largest maze fits. */
const MAX_NODES = 250_000;

/** A game, and what tells its keys from the rest of its progress. */
export interface KeyGame<P> {
  readonly walker: GameWalker<P>;
  readonly keyItems: KeyItems<P>;
  readonly bits: KeyBits;
}

/** A state of the game with its keys left out. */
export interface KeyNode<P = unknown> {
  /** Nodes are numbered in order of their distance from the start, with every lock open. */
  readonly number: number;
  readonly progress: P;
  readonly place: string;
  /** The node's ending, as one of `STATE_FLAGS`, or else zero. */
  readonly ending: number;
  readonly edges: KeyEdge<P>[];
  readonly incoming: KeyEdge<P>[];
  /** Its strongly connected component, with every lock open. No edge leads to a higher one. */
  component: number;
  /** The keys that a lock or a quest can still read. */
  live: KeySet;
}

/** A move, which does the same whichever keys the seeker holds, provided that they open it. */
export interface KeyEdge<P = unknown> {
  readonly from: KeyNode<P>;
  readonly to: KeyNode<P>;
  /** It is undefined for an answer that the seeker had put off. */
  readonly offer: Offer | undefined;
  /** The seeker must hold one key from each of these sets. */
  readonly needs: readonly KeySet[];
  readonly gives: KeySet;
  readonly events: readonly GameEvent[];
}

export interface KeyGraph<P> extends KeyGame<P> {
  readonly nodes: readonly KeyNode<P>[];
  readonly start: KeyNode<P>;
  /** What happens before the first move. */
  readonly startEvents: readonly GameEvent[];
}

export function isOpen({ needs }: KeyEdge, keys: KeySet): boolean {
  for (const anyOf of needs) if ((anyOf & keys) === NO_KEYS) return false;
  return true;
}

export function itemsOf<P>({ walker }: KeyGame<P>, progress: P): readonly string[] {
  return walker.proof.items?.(progress) ?? [];
}

export function withoutKeys<P>(game: KeyGame<P>, progress: P): P {
  const others = itemsOf(game, progress).filter((item) => !game.bits.items.has(item));
  return game.keyItems.withItems(progress, others);
}

/**
 * Plays every move as a seeker who holds every key, and notes which keys each needs and gives. It
 * gives `undefined` if the game has too many states even without its keys.
 */
export async function buildKeyGraph<P>(
  game: KeyGame<P>,
  limit: number,
  slicer: TimeSlicer,
): Promise<KeyGraph<P> | undefined> {
  const { walker, keyItems, bits } = game;
  const nodesByKey = new Map<string | number, KeyNode<P>>();
  const arrive = ({ progress: withKeys, events = [] }: Step<P>) => {
    const progress = withoutKeys(game, withKeys);
    const ending = walker.endingOf(progress);
    const key = walker.keyOf(progress);
    const to = nodesByKey.get(key) ?? {
      number: nodesByKey.size,
      progress,
      place: walker.game.stateOf(progress).id,
      ending: ending ? STATE_FLAGS[ending] : 0,
      edges: [],
      incoming: [],
      component: 0,
      live: NO_KEYS,
    };
    nodesByKey.set(key, to);
    // A key is never lost, so a gift that is made only once may as well be made on every visit.
    const gifts = events.flatMap(({ type, target }) =>
      type === "entered" ? keyItems.firstVisitEvents(target) : [],
    );
    const more = [...gifts, ...endingEvents(walker.game.id, ending)];
    return { to, events: more.length > 0 ? [...events, ...more] : events };
  };

  let first: ReturnType<typeof arrive> | undefined;
  await walker.prepare(slicer);
  await walker.start(slicer, (step) => {
    first ??= arrive(step);
  });
  if (!first) return undefined;

  for (const from of nodesByKey.values()) {
    if (nodesByKey.size > Math.min(limit, MAX_NODES)) return undefined;
    const { progress } = from;
    if (walker.isOver(progress)) continue;
    const withAllKeys = keyItems.withItems(progress, [...itemsOf(game, progress), ...bits.items]);
    walker.expandSync(withAllKeys, (step, offer, _answers, isShortcut) => {
      if (isShortcut) return;
      const { to, events } = arrive(step);
      const missing = offer ? keyItems.missingFor(progress, offer.id) : [];
      const needs = missing.map((anyOf) => bits.ofItems(anyOf));
      const edge = { from, to, offer, needs, gives: bits.ofEvents(events), events };
      from.edges.push(edge);
      to.incoming.push(edge);
    });
    if (slicer.shouldYield()) await slicer.yield();
  }

  const nodes = [...nodesByKey.values()];
  await runInSlices(markComponents(nodes, bits.usedByQuests), slicer);
  return { ...game, nodes, start: first.to, startEvents: first.events };
}

/** Sets each node's `component` and `live`. */
function markComponents(nodes: readonly KeyNode[], alwaysLive: KeySet): Generator<void> {
  const followEdges: Transitions = (number, visit) => {
    for (const { to } of nodes[number]?.edges ?? []) visit(to.number, 1);
  };
  let count = 0;
  return new ComponentFinder(nodes.length).forEach(
    [...nodes.keys()],
    followEdges,
    function* (numbers) {
      const members = numbers.flatMap((number) => nodes[number] ?? []);
      let live = alwaysLive;
      for (const { edges } of members) {
        for (const { needs, to } of edges) live |= unionOf(needs) | to.live;
        yield;
      }
      const component = count++;
      for (const node of members) Object.assign(node, { component, live });
    },
  );
}
