import { isPassThrough } from "../engine/state.js";
import type { TimeSlicer } from "../runtime/time-slicer.js";
import type { Replay } from "./replay.js";
import type { Visitor, Walker } from "./walker.js";

export type Items = readonly string[];

/** Where a seeker is stuck, and with what. */
export interface Plight {
  /** Each place that they can still enter, with what they can hold there. Nobody stands in a trap. */
  readonly within: ReadonlyMap<string, readonly Items[]>;
  /** The move that began it, unless it is there from the start. */
  readonly cause: Cause | undefined;
}

export interface Cause {
  readonly gained: Items;
  readonly lost: Items;
  /** A trap and then the start, or else one place. */
  readonly entered: readonly string[];
}

/**
 * Plays on from the end of a route, since the search did not keep what its states hold.
 * It gives nothing if more than `most` states lie ahead.
 */
export async function plightAfter<P>(
  played: Replay<P>,
  walker: Walker<P>,
  most: number,
  pace: TimeSlicer,
): Promise<Plight | undefined> {
  const { progress: first } = played.last;
  const within = new Map<string, Items[]>();
  const ahead = new Map([[walker.keyOf(first), first]]);
  const visit: Visitor<P> = ({ progress, events = [] }) => {
    for (const event of events) {
      if (isPassThrough(event) && !within.has(event.target)) within.set(event.target, []);
    }
    const key = walker.keyOf(progress);
    if (!ahead.has(key)) ahead.set(key, progress);
  };

  for (const progress of ahead.values()) {
    if (ahead.size > most) return undefined;
    const { id } = walker.game.stateOf(progress);
    const holdings = within.get(id) ?? [];
    holdings.push(walker.proof.items?.(progress) ?? []);
    within.set(id, holdings);
    if (!walker.isOver(progress)) await walker.expand(pace, progress, visit);
    if (pace.shouldYield()) await pace.yield();
  }
  return { within, cause: causeOf(played, walker) };
}

function causeOf<P>({ before, last }: Replay<P>, { proof }: Walker<P>): Cause | undefined {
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
