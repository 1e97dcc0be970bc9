import { ANSWER, type Move, type Offer, type Step } from "../../engine/state.js";
import { acceptOffer } from "../../quests/quest-game.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { addToRoute, type GameRoute, type ReplayedPath } from "../search/replay.js";
import { GameWalker, type StepVisitor } from "../search/walker.js";
import { isOpen, type KeyEdge, type KeyNode, withoutKeys } from "./key-graph.js";
import type { KeySearch, Stage } from "./key-search.js";
import { hasAll, type KeySet, NO_KEYS } from "./key-set.js";

/** A question about the keys that a seeker holds, which may take a search to answer. */
export type KeyTest = (keys: KeySet) => Generator<void, boolean>;

interface Destination<P> {
  readonly stage: Stage<P>;
  /** A node in the stage's area. */
  readonly node: KeyNode<P>;
  /** The keys that the search avoided. */
  readonly avoided: KeySet;
  /** Whether fewer keys than the stage has will do. By default, any will. */
  readonly isEnough?: KeyTest;
}

/** A good path from the start. It fetches the nearest key each time, and none that it can spare. */
export function* planPath<P>(search: KeySearch<P>, destination: Destination<P>) {
  const { stage: last, avoided } = destination;
  const stages: Stage<P>[] = [];
  for (let stage: Stage<P> | undefined = last; stage; stage = stage.previous) stages.push(stage);
  stages.reverse();

  const path: KeyEdge<P>[] = [];
  let { node: at, keys } = search.start;
  const take = (edge: KeyEdge<P>) => {
    path.push(edge);
    at = edge.to;
    keys |= edge.gives;
  };
  for (const [index, stage] of stages.entries()) {
    const canTake = search.canTake(stage.keys, avoided);
    const area = yield* search.findArea(stage.node, canTake);
    const staysInArea = (edge: KeyEdge<P>) => area.has(edge.to) && canTake(edge);
    const next = stages[index + 1];
    while (next && !next.exit && keys !== next.keys) {
      const toKey = yield* search.findPath(at, staysInArea, ({ gives }) => !hasAll(keys, gives));
      toKey?.forEach(take);
    }
    const end = next ? next.exit?.from : destination.node;
    if (end && end !== at) {
      (yield* search.findPath(at, staysInArea, ({ to }) => to === end))?.forEach(take);
    }
    if (next?.exit) take(next.exit);
  }
  return yield* removeDetours(search, path, destination.isEnough);
}

/** Removes each loop of a path whose keys are not needed. */
function* removeDetours<P>(search: KeySearch<P>, path: KeyEdge<P>[], isEnough?: KeyTest) {
  const { bits } = search.graph;
  const stillWorks = function* (edges: readonly KeyEdge<P>[]) {
    let { keys } = search.start;
    for (const edge of edges) {
      if (!isOpen(edge, keys) && !isOpen(edge, bits.withRewards(keys))) return false;
      if (edge.gives !== NO_KEYS) keys |= edge.gives;
    }
    return isEnough ? yield* isEnough(keys) : true;
  };

  const kept: KeyEdge<P>[] = [];
  // Where the path last left each node. A loop around one that had to stay is not tried.
  const departures = new Map<KeyNode<P>, number>();
  for (const [index, edge] of path.entries()) {
    departures.set(edge.from, kept.push(edge) - 1);
    const loopStart = departures.get(edge.to);
    if (loopStart === undefined) continue;
    const givesNothing = kept.slice(loopStart).every(({ gives }) => gives === NO_KEYS);
    if (
      givesNothing ||
      (yield* stillWorks(kept.slice(0, loopStart).concat(path.slice(index + 1))))
    ) {
      for (const { from } of kept.splice(loopStart)) departures.delete(from);
    } else {
      departures.clear();
    }
    yield;
  }
  return kept;
}

/** Plays a path in the real game, and accepts quests where a lock needs their rewards. */
export async function playKeyPath<P>(
  { graph, start }: KeySearch<P>,
  path: readonly KeyEdge<P>[],
  slicer: TimeSlicer,
): Promise<ReplayedPath<P>> {
  const { game, proof, keyOf } = graph.walker;
  const played: GameRoute = { route: [], answers: [] };
  let before: P | undefined;
  let last: Step<P> | undefined;

  /** Plays one move, or starts the game. A move has two outcomes if its question can wait. */
  const play = async (move: (Offer & Move) | undefined, to: KeyNode<P>) => {
    const walker = new GameWalker(game, { ...proof, moves: () => (move ? [move] : []) });
    const outcomes: Parameters<StepVisitor<P>>[] = [];
    const visit: StepVisitor<P> = (...outcome) => outcomes.push(outcome);
    await (last ? walker.expand(slicer, last.progress, visit) : walker.start(slicer, visit));
    const isTarget = ({ progress }: Step<P>) =>
      keyOf(withoutKeys(graph, progress)) === keyOf(to.progress);
    const outcome = outcomes.find(([step]) => isTarget(step)) ?? outcomes.at(-1);
    if (!outcome) throw new Error(`"${game.title}" refused a move that its keys should allow.`);
    const [step, offer, given] = outcome;
    addToRoute(played, offer, given, walker);
    [before, last] = [last?.progress, step];
    if (slicer.shouldYield()) await slicer.yield();
    return step;
  };

  let step = await play(undefined, start.node);
  let { keys } = start;
  const accepted = new Set<string>();
  for (const edge of path) {
    for (const quest of isOpen(edge, keys) ? [] : graph.bits.questsCompletedBy(keys)) {
      if (!accepted.has(quest.key)) step = await play(acceptOffer(quest), edge.from);
      accepted.add(quest.key);
    }
    const answer = proof.answer?.(step.progress);
    if (edge.offer) step = await play(edge.offer, edge.to);
    else if (answer) step = await play({ id: ANSWER, label: answer, fields: { answer } }, edge.to);
    keys |= edge.gives;
  }
  return { ...played, before, last: step };
}
