import type { GameEvent } from "./event.js";
import type { Node } from "./node.js";

/** A move that was taken. */
export interface Step<P> {
  readonly progress: P;
  readonly events?: readonly GameEvent[];
  /** What just happened, shown until the next move. A string is a paragraph. */
  readonly news?: readonly Node[];
}

/** A move that was not taken, and a sentence that tells the seeker why. */
export interface Refusal {
  readonly refusal: string;
  /** The field to correct, where what was typed is at fault. */
  readonly field?: string;
}

export type Outcome<P> = Step<P> | Refusal;

export const NOT_ON_OFFER: Refusal = { refusal: "That move is not on offer here." };

export function isRefusal<T extends object>(outcome: T | Refusal): outcome is Refusal {
  return "refusal" in outcome;
}

/** One step that tells of `first` and then of `second`, and ends where `second` does. */
export function sequence<P>(first: Omit<Step<P>, "progress">, second: Step<P>): Step<P> {
  return {
    progress: second.progress,
    events: joined(first.events, second.events),
    news: joined(first.news, second.news),
  };
}

function joined<T>(first?: readonly T[], second?: readonly T[]): readonly T[] | undefined {
  if (!first?.length) return second;
  return second?.length ? first.concat(second) : first;
}
