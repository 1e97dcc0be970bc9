import { NO_LOCK, type Outline, type OutlineLink, type OutlinePlace } from "../../engine/proof.js";
import type { GameEvent } from "../../engine/state.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import type { RouteStep } from "../report.js";
import type { GameWalker, StepVisitor } from "../search/walker.js";

/** One step of the trail, which is the shortest win as a map draws it: from place to place. */
export interface TrailStep {
  readonly from: string;
  readonly move: string;
  /** A step into a trap ends there, and the next step starts from wherever the trap led. */
  readonly to: string;
}

/** One way in which a route can play out, as a linked list from its last move back to the start. */
interface Walk<P> {
  readonly progress: P;
  readonly last?: { readonly steps: readonly TrailStep[]; readonly before: Walk<P> | undefined };
}

/** The most rolls and work that are spent on following a route through all its outcomes. */
const MAX_EXTRA_WALKS = 200_000;
const MAX_TRACE_WORK = 10_000_000;

/**
 * Plays a route to find the places that it passes. The trail is empty if it reaches no ending. A
 * route does not say how the dice fell, so every outcome of the dice is followed. If they are too
 * many, the trail is empty too.
 */
export async function traceRoute<P>(
  walker: GameWalker<P>,
  route: readonly RouteStep[],
  slicer: TimeSlicer,
): Promise<TrailStep[]> {
  let walks: Walk<P>[] = [];
  await walker.start(slicer, ({ progress, events }) => {
    const [from = "", ...places] = [...passedPlaces(events), walker.game.stateOf(progress).id];
    walks.push({ progress, last: { steps: toTrailSteps(from, "", places), before: undefined } });
  });

  const workLimit = walker.work + MAX_TRACE_WORK;
  let extraWalks = 0;
  for (const { move } of route) {
    const longer: Walk<P>[] = [];
    for (const before of distinctWalks(walks, walker)) {
      if (extraWalks + longer.length > MAX_EXTRA_WALKS || walker.work > workLimit) return [];
      const from = walker.game.stateOf(before.progress).id;
      const visit: StepVisitor<P> = ({ progress, events }, offer) => {
        if (offer?.id !== move) return;
        const trap = events?.find(({ type }) => type === "trapped")?.target;
        const places = [...passedPlaces(events), trap ?? walker.game.stateOf(progress).id];
        longer.push({ progress, last: { steps: toTrailSteps(from, move, places), before } });
      };
      if (!walker.isOver(before.progress)) await walker.expand(slicer, before.progress, visit);
      if (slicer.shouldYield()) await slicer.yield();
    }
    walks = longer;
    extraWalks += walks.length - 1;
  }

  const ended = walks.filter(({ progress }) => walker.endingOf(progress));
  const best = ended.find(({ progress }) => walker.endingOf(progress) === "win") ?? ended[0];
  const steps: TrailStep[] = [];
  for (let last = best?.last; last; last = last.before?.last)
    steps.push(...last.steps.toReversed());
  return steps.reverse();
}

/** The ids of the passages of a story that sent the seeker straight on. */
function passedPlaces(events: readonly GameEvent[] = []): string[] {
  return events.flatMap(({ type, target }) => (type === "passed" ? target : []));
}

function toTrailSteps(from: string, move: string, places: readonly string[]): TrailStep[] {
  return places.map((to, index) => ({ from: places[index - 1] ?? from, move, to }));
}

function distinctWalks<P>(walks: readonly Walk<P>[], { keyOf }: GameWalker<P>): Iterable<Walk<P>> {
  // The first key of a huge maze is slow to compute, and a game without dice never needs one.
  if (walks.length === 1) return walks;
  return new Map(walks.map((walk) => [keyOf(walk.progress), walk])).values();
}

/** The limit is on moves and not states, because one state may have thousands of moves. */
const MAX_MOVES_TRIED = 50_000;

/** Builds an outline for a game that gives none, by playing it breadth first. */
export async function discoverOutline<P>(
  walker: GameWalker<P>,
  slicer: TimeSlicer,
): Promise<{ outline: Outline; isComplete: boolean }> {
  const places = new Map<string, OutlinePlace & { links: OutlineLink[] }>();
  const linked = new Set<string>();
  const found = new Map<string | number, P>();
  let tried = 0;

  const arrive = (progress: P) => {
    const { id } = walker.game.stateOf(progress);
    const key = walker.keyOf(progress);
    if (found.has(key)) return id;
    found.set(key, progress);
    const place = places.get(id) ?? emptyPlace(id);
    // One State may end the game in several ways, of which a win matters most.
    const ending = place.ending === "win" ? "win" : (walker.endingOf(progress) ?? place.ending);
    places.set(id, { ...place, ending });
    return id;
  };

  await walker.start(slicer, ({ progress }) => arrive(progress));
  for (const progress of found.values()) {
    if (tried >= MAX_MOVES_TRIED) break;
    if (walker.endingOf(progress)) continue;
    const from = walker.game.stateOf(progress).id;
    await walker.expand(slicer, progress, (step, offer) => {
      tried++;
      const to = arrive(step.progress);
      const key = JSON.stringify([from, offer?.id, to]);
      if (!offer || linked.has(key)) return;
      linked.add(key);
      const link = { move: offer.id, label: offer.label, to, line: undefined, lock: NO_LOCK };
      places.get(from)?.links.push(link);
    });
    if (slicer.shouldYield()) await slicer.yield();
  }

  const [start = ""] = places.keys();
  return {
    outline: { noun: "page", start, places: () => places.values(), place: (id) => places.get(id) },
    isComplete: tried < MAX_MOVES_TRIED && walker.gaps.size === 0,
  };
}

function emptyPlace(id: string): OutlinePlace & { links: OutlineLink[] } {
  const rules = { asks: false, gives: [], takes: [], tests: [], lock: NO_LOCK };
  return { id, title: id, line: undefined, plain: false, ending: undefined, ...rules, links: [] };
}
