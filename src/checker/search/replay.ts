import { isDeepStrictEqual } from "node:util";
import { plainText } from "../../engine/node.js";
import { isPassThrough, type Offer, type Step } from "../../engine/state.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { type RouteAnswer, type RouteStep, toRouteStep } from "../report.js";
import type { SearchResult } from "./search.js";
import type { GameWalker, PlayedAnswer, StepVisitor } from "./walker.js";

/** The moves of a way through a game, and the answers that it needs. */
export interface GameRoute {
  readonly route: RouteStep[];
  readonly answers: RouteAnswer[];
}

/** Adds a move to a route, and then the answers that were given after it. */
export function addToRoute<P>(
  { route, answers }: GameRoute,
  offer: Offer | undefined,
  given: readonly PlayedAnswer<P>[],
  { game }: GameWalker<P>,
): void {
  if (offer) route.push(toRouteStep(offer));
  for (const { progress, answer } of given) {
    const place = game.stateOf(progress);
    const question = plainText(place.scene(progress).question?.prompt ?? []);
    answers.push({ after: route.length, state: place.id, question, answer });
  }
}

/** What playing a path again showed. To save memory, the search keeps no moves and no progress. */
export interface ReplayedPath<P> {
  readonly route: readonly RouteStep[];
  readonly answers: readonly RouteAnswer[];
  /** The progress before the last move, if there was one. */
  readonly before: P | undefined;
  readonly last: Step<P>;
}

/** Plays a path of states again, to recover its moves and its progress. */
export async function replayPath<P>(
  search: SearchResult<P>,
  path: readonly number[],
  slicer: TimeSlicer,
): Promise<ReplayedPath<P>> {
  const { walker } = search;
  const route: RouteStep[] = [];
  const answers: RouteAnswer[] = [];
  let before: P | undefined;
  let last: Step<P> | undefined;

  for (const state of path) {
    let taken: Step<P> | undefined;
    const visit: StepVisitor<P> = (step, offer, given) => {
      if (taken || search.numberOf(step.progress) !== state) return;
      taken = step;
      addToRoute({ route, answers }, offer, given, walker);
    };
    if (last) await walker.expand(slicer, last.progress, visit);
    else await walker.start(slicer, visit);

    before = last?.progress;
    last = taken;
    if (!last) break;
    if (slicer.shouldYield()) await slicer.yield();
  }

  if (last) return { route, answers, before, last };
  throw new Error(
    `"${walker.game.title}" played differently the second time. Its States must be pure.`,
  );
}

/** The states in which the last move of a path can end, as the dice fall. */
export async function replayOutcomes<P>(
  search: SearchResult<P>,
  { route, before }: ReplayedPath<P>,
  slicer: TimeSlicer,
): Promise<number[]> {
  const states: number[] = [];
  if (before === undefined || !search.walker.hasChance) return states;
  await search.walker.expand(slicer, before, ({ progress }, offer) => {
    const state = search.numberOf(progress);
    if (state !== undefined && offer && isDeepStrictEqual(toRouteStep(offer), route.at(-1)))
      states.push(state);
  });
  return states;
}

export type ItemList = readonly string[];

/** The part of a game that a stuck seeker can still reach. */
export interface StuckRegion {
  /**
   * Each place that they can still enter, with each list of items that they can hold there. A trap
   * has no lists, because nobody stays in it.
   */
  readonly itemsByPlace: ReadonlyMap<string, readonly ItemList[]>;
  /** For each place, the values of the counters that they can have there. */
  readonly countersByPlace?: ReadonlyMap<string, readonly Readonly<Record<string, number>>[]>;
  /** What the move into the region did. It is undefined if the seeker is stuck from the start. */
  readonly cause: MoveEffect | undefined;
  /** Whether it holds all that any seeker can reach, however the dice fall at the start. */
  readonly isWholeGame?: boolean;
}

interface MoveEffect {
  readonly gained: ItemList;
  readonly lost: ItemList;
  /** The places that the move entered: one place, or a trap and then the start. */
  readonly entered: readonly string[];
}

/**
 * Plays on from the end of a path, to learn what the seeker can hold in each place. It gives
 * `undefined` if more than `maxStates` states can be reached. With no path, it plays from every start.
 */
export async function exploreStuckRegion<P>(
  replayed: ReplayedPath<P> | undefined,
  walker: GameWalker<P>,
  maxStates: number,
  slicer: TimeSlicer,
): Promise<StuckRegion | undefined> {
  const itemsByPlace = new Map<string, ItemList[]>();
  const countersByPlace = new Map<string, Readonly<Record<string, number>>[]>();
  const reached = new Map<string | number, P>();
  const visit: StepVisitor<P> = ({ progress, events = [] }) => {
    for (const event of events) {
      if (isPassThrough(event) && !itemsByPlace.has(event.target))
        itemsByPlace.set(event.target, []);
    }
    const key = walker.keyOf(progress);
    if (!reached.has(key)) reached.set(key, progress);
  };
  if (replayed) reached.set(walker.keyOf(replayed.last.progress), replayed.last.progress);
  else await walker.start(slicer, visit);

  for (const progress of reached.values()) {
    if (reached.size > maxStates) return undefined;
    const { id } = walker.game.stateOf(progress);
    const itemLists = itemsByPlace.get(id) ?? [];
    itemLists.push(walker.proof.items?.(progress) ?? []);
    itemsByPlace.set(id, itemLists);
    const counters = walker.proof.counters?.(progress);
    if (counters && !countersByPlace.has(id)) countersByPlace.set(id, []);
    if (counters) countersByPlace.get(id)?.push(counters);
    if (!walker.isOver(progress)) await walker.expand(slicer, progress, visit);
    if (slicer.shouldYield()) await slicer.yield();
  }
  const cause = replayed && effectOfLastMove(replayed, walker);
  return { itemsByPlace, countersByPlace, cause, isWholeGame: !replayed };
}

function effectOfLastMove<P>({ before, last }: ReplayedPath<P>, { proof }: GameWalker<P>) {
  if (before === undefined) return undefined;
  const had = proof.items?.(before) ?? [];
  const held = proof.items?.(last.progress) ?? [];
  return {
    gained: held.filter((item) => !had.includes(item)),
    lost: had.filter((item) => !held.includes(item)),
    entered: (last.events ?? []).flatMap(({ type, target }) =>
      type === "entered" ? [target] : [],
    ),
  };
}
