import type { GameEvent } from "../../engine/state.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import type { RouteStep } from "../report.js";
import type { Visitor, Walker } from "../walker.js";

export interface Leg {
  readonly from: string;
  readonly move: string;
  /** A move into a trap ends there, and the next leg sets out from wherever the trap led. */
  readonly to: string;
}

interface Walk<P> {
  readonly progress: P;
  readonly last?: { readonly legs: readonly Leg[]; readonly before: Walk<P> | undefined };
}

/**
 * The States that a route passes on its way to an ending, or none if it reaches none.
 * A route does not say how the dice fell, so every way that they can is followed.
 */
export async function trailOf<P>(
  walker: Walker<P>,
  route: readonly RouteStep[],
  pace: TimeSlicer,
): Promise<Leg[]> {
  let walks: Walk<P>[] = [];
  await walker.start(pace, ({ progress, events }) => {
    const [from = "", ...places] = [...passedIn(events), walker.game.stateOf(progress).id];
    walks.push({ progress, last: { legs: legsOf(from, "", places), before: undefined } });
  });

  for (const { move } of route) {
    const longer: Walk<P>[] = [];
    for (const before of distinct(walks, walker)) {
      const from = walker.game.stateOf(before.progress).id;
      const visit: Visitor<P> = ({ progress, events }, offer) => {
        if (offer?.id !== move) return;
        const trap = events?.find(({ type }) => type === "trapped")?.target;
        const places = [...passedIn(events), trap ?? walker.game.stateOf(progress).id];
        longer.push({ progress, last: { legs: legsOf(from, move, places), before } });
      };
      if (!walker.isOver(before.progress)) await walker.expand(pace, before.progress, visit);
      if (pace.shouldYield()) await pace.yield();
    }
    walks = longer;
  }

  const ended = walks.filter(({ progress }) => walker.endingOf(progress));
  const best = ended.find(({ progress }) => walker.endingOf(progress) === "win") ?? ended[0];
  const legs: Leg[] = [];
  for (let last = best?.last; last; last = last.before?.last) legs.push(...last.legs.toReversed());
  return legs.reverse();
}

/** The passages of a story that sent the seeker straight on. */
function passedIn(events: readonly GameEvent[] = []): string[] {
  return events.flatMap(({ type, target }) => (type === "passed" ? target : []));
}

function legsOf(from: string, move: string, places: readonly string[]): Leg[] {
  return places.map((to, index) => ({ from: places[index - 1] ?? from, move, to }));
}

function distinct<P>(walks: readonly Walk<P>[], { keyOf }: Walker<P>): Iterable<Walk<P>> {
  // The first key of a vast maze is costly, and a game without dice never needs one.
  if (walks.length === 1) return walks;
  return new Map(walks.map((walk) => [keyOf(walk.progress), walk])).values();
}
