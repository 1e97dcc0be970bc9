import { NO_LOCK, type Outline, type OutlineLink, type OutlinePlace } from "../../engine/proof.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import type { Walker } from "../walker.js";

/** Counting moves bounds the time as well, where one state has thousands of ways on. */
const MOST_MOVES_TRIED = 50_000;

export interface Explored {
  readonly outline: Outline;
  readonly whole: boolean;
}

/** Learns the outline of a game that gives none, by playing it breadth first. */
export async function explore<P>(walker: Walker<P>, pace: TimeSlicer): Promise<Explored> {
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

  await walker.start(pace, ({ progress }) => arrive(progress));
  for (const progress of found.values()) {
    if (tried >= MOST_MOVES_TRIED) break;
    if (walker.endingOf(progress)) continue;
    const from = walker.game.stateOf(progress).id;
    await walker.expand(pace, progress, (step, offer) => {
      tried++;
      const to = arrive(step.progress);
      const key = JSON.stringify([from, offer?.id, to]);
      if (!offer || linked.has(key)) return;
      linked.add(key);
      const link = { move: offer.id, label: offer.label, to, line: undefined, lock: NO_LOCK };
      places.get(from)?.links.push(link);
    });
    if (pace.shouldYield()) await pace.yield();
  }

  const [start = ""] = places.keys();
  return {
    outline: { noun: "page", start, places: () => places.values(), place: (id) => places.get(id) },
    whole: tried < MOST_MOVES_TRIED && walker.gaps.size === 0,
  };
}

function emptyPlace(id: string): OutlinePlace & { links: OutlineLink[] } {
  return {
    id,
    title: id,
    line: undefined,
    plain: false,
    ending: undefined,
    asks: false,
    gives: [],
    takes: [],
    tests: [],
    lock: NO_LOCK,
    links: [],
  };
}
