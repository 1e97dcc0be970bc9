import { type GameEvent, isPassThrough } from "../engine/state.js";
import type { TimeSlicer } from "../runtime/time-slicer.js";
import { Allowance } from "./allowance.js";
import { Graph, MARKS, NO_PARENT } from "./graph.js";
import { KeyTable } from "./key-table.js";
import { Sightings } from "./sightings.js";
import type { Visitor, Walker } from "./walker.js";

export interface Search<P> {
  readonly walker: Walker<P>;
  readonly graph: Graph;
  readonly sightings: Sightings;
  /** The number of the state that has this progress. */
  numberOf(progress: P): number | undefined;
}

export interface SearchOptions {
  readonly limit: number;
  readonly pace: TimeSlicer;
  /** Hears the events of every move. */
  readonly onEvents?: ((events: readonly GameEvent[]) => void) | undefined;
  readonly onProgress?: ((states: number) => void) | undefined;
}

/** Breadth first, so that every route is a shortest one, and ties go to the move written first. */
export async function search<P>(walker: Walker<P>, options: SearchOptions): Promise<Search<P>> {
  const { limit, pace, onProgress, onEvents } = options;
  const graph = new Graph();
  const numbers = new KeyTable();
  // Only the two outermost rings keep their progress. Behind them a state is a few integers.
  let nextRing: P[] = [];
  let current = NO_PARENT;
  let overflowed = false;
  // An `await` for each state would double the time that a maze takes.
  const { isCostly } = walker;
  const sightings = new Sightings();
  const allowance = new Allowance(walker, limit);

  const visit: Visitor<P> = ({ progress, events }, offer, _replies, isShortcut) => {
    if (events) {
      for (const event of events) {
        if (isPassThrough(event)) graph.entered.add(event.target);
        if (event.fault) sightings.add({ fault: event.fault, from: current, offer });
      }
      onEvents?.(events);
    }
    const key = walker.keyOf(progress);
    let number = numbers.get(key);
    if (number === undefined) {
      overflowed = graph.size >= limit;
      if (overflowed) return;
      const { id } = walker.game.stateOf(progress);
      number = graph.add(current, id);
      graph.entered.add(id);
      numbers.add(key, number);
      nextRing.push(progress);
    }
    // A shortcut only brings its state nearer. As an edge, it would seem to begin a fault of its own.
    if (current !== NO_PARENT && !isShortcut) graph.link(number);
  };

  await walker.prepare(pace);
  await walker.start(pace, visit);
  while (nextRing.length > 0) {
    const ring = nextRing;
    nextRing = [];
    for (const progress of ring) {
      current++;
      const ending = walker.endingOf(progress);
      const isKnown =
        (ending && walker.isOver(progress, ending)) ||
        (!overflowed &&
          allowance.covers(progress) &&
          (isCostly
            ? await walker.expand(pace, progress, visit)
            : walker.expandAtOnce(progress, visit)) &&
          !overflowed);
      graph.finish((ending ? MARKS[ending] : 0) | (isKnown ? 0 : MARKS.open));
      if (pace.shouldYield()) {
        onProgress?.(graph.size);
        await pace.yield();
      }
    }
  }

  if (overflowed) {
    allowance.stop(`The search stopped at its limit of ${limit.toLocaleString("en")} states.`);
  }
  return { walker, graph, sightings, numberOf: (progress) => numbers.get(walker.keyOf(progress)) };
}
