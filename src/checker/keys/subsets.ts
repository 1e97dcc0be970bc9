import { itemsOf, type KeyEdge, type KeyGraph, type KeyNode } from "./key-graph.js";
import type { BestStages, KeySearch, Stage } from "./key-search.js";
import { hasAll, type KeySet, NO_KEYS, unionOf } from "./key-set.js";

/**
 * Whether the plain search is certain to pass its limit. It is if, from one node, enough keys can
 * each be fetched without the others, because every subset of them is then a state of its own.
 */
export function* hasTooManySubsets<P>(search: KeySearch<P>, best: BestStages<P>, limit: number) {
  const stages = new Set([...best.values()].flat());
  for (const { previous } of stages) if (previous) stages.add(previous);
  for (const { previous, exit } of stages) {
    if (!previous || exit) continue;
    // Fetching a key that only uncovers one other pays in a corridor, and not on an open floor.
    for (const growth of [0, 1]) {
      if (yield* hasSeparateKeys(search, previous, limit, growth)) return true;
    }
  }
  return false;
}

/** Some keys lie behind others, so it fetches each one that leaves `growth` more to choose from. */
function* hasSeparateKeys<P>(search: KeySearch<P>, stage: Stage<P>, limit: number, growth: number) {
  let { keys } = stage;
  let tried = NO_KEYS;
  let separate = yield* findSeparateKeys(search, stage.node, keys);
  const counts = (gained: KeySet) => changesState(search.graph, stage.node, gained);
  while (2 ** separate.length <= limit || 2 ** separate.filter(counts).length <= limit) {
    const next = separate.find((gained) => !hasAll(tried, gained));
    if (next === undefined) return false;
    tried |= next;
    const afterwards = yield* findSeparateKeys(search, stage.node, keys | next);
    if (afterwards.length >= separate.length + growth) [keys, separate] = [keys | next, afterwards];
  }
  return true;
}

/** Sets with no key in common, each of which a seeker can fetch alone and bring back to the node. */
function* findSeparateKeys<P>(search: KeySearch<P>, node: KeyNode<P>, keys: KeySet) {
  const hub = yield* search.findArea(node, search.canTake(keys, ~keys));
  const edges = [...hub].flatMap((one) => one.edges).filter(search.canTake(keys));
  const separate: KeySet[] = [];
  for (const { to, gives } of edges) {
    const gained = gives & ~keys;
    if (gained === NO_KEYS || (gained & unionOf(separate)) !== NO_KEYS) continue;
    const canTake = search.canTake(keys | gained, ~(keys | gained));
    const mayLeadBack = (edge: KeyEdge) => edge.to.component === node.component && canTake(edge);
    const leadsBack = (edge: KeyEdge<P>) => hub.has(edge.to);
    const canReturn = hub.has(to) || (yield* search.findPath(to, mayLeadBack, leadsBack));
    if (canReturn) separate.push(gained);
    if (search.spend(search.graph.bits.items.size)) yield;
  }
  return separate;
}

/** Whether the plain search tells a seeker with these keys from one without, at this node. */
function changesState<P>(graph: KeyGraph<P>, { progress }: KeyNode<P>, keys: KeySet): boolean {
  const { walker, keyItems, bits } = graph;
  // A key that a quest also gives may be held already.
  const items = [...itemsOf(graph, progress), ...bits.itemsIn(keys & ~bits.rewards)];
  return walker.keyOf(keyItems.withItems(progress, items)) !== walker.keyOf(progress);
}
