import type { TimeSlicer } from "../runtime/time-slicer.js";
import { ANY_ENDING, type Graph, MARKS, NO_PARENT } from "./graph.js";

/** The most places at which one kind of fault is traced. Those nearest the start come first. */
const MAX_ONSETS = 100;

/** The edge on which a fault begins. `from` is `NO_PARENT` where it is there from the start. */
export interface Onset {
  readonly code: "soft-lock" | "dead-end" | "doomed";
  readonly from: number;
  readonly to: number;
}

/** The first onset of each fault in each place. What lies behind an onset is its doing. */
export async function findOnsets(graph: Graph, pace: TimeSlicer): Promise<Onset[]> {
  const prospects = await graph.prospects(pace);
  const found: Record<Onset["code"], Map<string | undefined, Onset>> = {
    "soft-lock": new Map(),
    "dead-end": new Map(),
    doomed: new Map(),
  };
  const note = (code: Onset["code"], from: number, to: number) => {
    const [onsets, place] = [found[code], graph.places[to]];
    if (onsets.size < MAX_ONSETS && !onsets.has(place)) onsets.set(place, { code, from, to });
  };

  let state = 0;
  const inspect = (target: number) => {
    const [here, there] = [prospects[state] ?? 0, prospects[target]];
    if (there === 0) note("soft-lock", state, target);
    // A step straight onto a losing ending is plain to see, and needs no note.
    const isDoom = there === MARKS.lose && !(graph.marksOf(target) & ANY_ENDING);
    if (isDoom && here & (MARKS.win | MARKS.end)) note("doomed", state, target);
  };
  for (; state < graph.size; state++) {
    if (prospects[state] !== 0) {
      graph.forEachTarget(state, inspect);
    } else {
      const parent = graph.parents.at(state);
      if (parent === NO_PARENT) note("soft-lock", NO_PARENT, state);
      if (!graph.hasEdges(state)) note("dead-end", parent, state);
    }
    if (pace.shouldYield()) await pace.yield();
  }
  return Object.values(found).flatMap((onsets) => [...onsets.values()]);
}
