import { isDeepStrictEqual } from "node:util";
import type { Quested } from "../quests/quest-game.js";
import type { Moment } from "./save.js";

export const MAX_UNDO = 50;

/** About the most that a save spends on its history, in characters of JSON. */
const MAX_HISTORY = 500_000;

/** A whole history of moments as small as this adds only a tenth to that. */
const SMALL_MOMENT = MAX_HISTORY / MAX_UNDO / 10;

/**
 * Adds a moment, and forgets what no longer fits. A ledger outweighs most progress and seldom
 * changes, so a moment leaves out a ledger that the next one has too.
 */
export function withMoment(history: readonly Moment[], moment: Moment): readonly Moment[] {
  const lighten = (last: Moment): Moment => {
    const { ledger, ...rest } = partsOf(last);
    return isDeepStrictEqual(ledger, partsOf(moment).ledger) ? { ...last, progress: rest } : last;
  };
  const longer = [...changeLast(history, lighten), moment].slice(-MAX_UNDO);
  return sizeOf(moment) <= SMALL_MOMENT ? longer : latestThatFit(longer);
}

/** Takes away the last moment, and makes the one before it whole again. */
export function withoutLastMoment(history: readonly Moment[]): readonly Moment[] {
  const { ledger } = partsOf(history.at(-1));
  const mend = (last: Moment): Moment => ({ ...last, progress: { ledger, ...partsOf(last) } });
  return changeLast(history.slice(0, -1), mend);
}

function changeLast(history: readonly Moment[], change: (last: Moment) => Moment): Moment[] {
  return [...history.slice(0, -1), ...history.slice(-1).map(change)];
}

/** A moment is validated only when it is returned to, so until then it may hold anything. */
function partsOf(moment: Moment | undefined): Partial<Quested<unknown>> {
  return typeof moment?.progress === "object" ? { ...moment.progress } : {};
}

/** The last moment stays, whatever its size. */
function latestThatFit(history: readonly Moment[]): readonly Moment[] {
  let size = 0;
  const lastLost = history.findLastIndex((moment) => {
    size += sizeOf(moment);
    return size > MAX_HISTORY;
  });
  return history.slice(Math.min(lastLost + 1, history.length - 1));
}

function sizeOf(moment: Moment): number {
  return JSON.stringify(moment).length;
}
