import type { GameEvent } from "../engine/event.js";
import { Graph, MARKS, NO_PARENT } from "./graph.js";
import { KeyTable } from "./key-table.js";
import type { Pace } from "./pace.js";
import type { Visitor, Walker } from "./walker.js";

export interface Search<P> {
  readonly walker: Walker<P>;
  readonly graph: Graph;
  /** The number of the state that has this progress. */
  numberOf(progress: P): number | undefined;
}

export interface SearchOptions {
  readonly limit: number;
  readonly pace: Pace;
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

  const visit: Visitor<P> = ({ progress, events }) => {
    if (events) {
      // No seeker ever stands in a trap, so only an event shows that one was reached.
      for (const { type, target } of events) if (type === "trapped") graph.entered.add(target);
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
    if (current !== NO_PARENT) graph.link(number);
  };

  await walker.prepare(pace);
  walker.start(visit);
  while (nextRing.length > 0) {
    const ring = nextRing;
    nextRing = [];
    for (const progress of ring) {
      current++;
      const ending = walker.endingOf(progress);
      if (ending) graph.finish(MARKS[ending]);
      else if (!overflowed && walker.expand(progress, visit) && !overflowed) graph.finish(0);
      else graph.finish(MARKS.open);
      if (pace.due()) {
        onProgress?.(graph.size);
        await pace.rest();
      }
    }
  }

  if (overflowed) {
    walker.gaps.add(`The search stopped at its limit of ${limit.toLocaleString("en")} states.`);
  }
  return { walker, graph, numberOf: (progress) => numbers.get(walker.keyOf(progress)) };
}
