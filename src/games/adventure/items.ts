import { isString, type OneOrList, oneOrListType } from "../../engine/option-types.js";
import { announce, type GameEvent, type Step } from "../../engine/state.js";
import { msg } from "../../text/message.js";
import type { Condition } from "./condition.js";

/*
 * The checker changes items millions of times, so these functions return a list that they were
 * given, and make no new one, wherever they can.
 */

/** What a place asks of a seeker's items, and what it does to them. */
export interface ItemRules {
  readonly requires: readonly string[];
  readonly excludedBy: readonly string[];
  /** The comparisons that must hold too. */
  readonly when?: Condition | undefined;
  readonly adds: readonly string[];
  /** Added on the first visit only. */
  readonly addsOnce: readonly string[];
  readonly removes: readonly string[];
}

/** The items that a seeker gains and loses in one step. */
export interface ItemChange {
  /** Only items that the seeker did not have. */
  readonly gained: readonly string[];
  readonly lost: readonly string[];
}

const NO_ITEMS: readonly string[] = [];

export const NO_RULES: ItemRules = {
  requires: [],
  excludedBy: [],
  adds: [],
  addsOnce: [],
  removes: [],
};

export const ITEMS = oneOrListType(
  "an item's name",
  (item) => isString(item) && item.trim() !== "",
);

/** A comma that parts two names. One between digits belongs to a name, such as "1,000 coins". */
export const LIST_COMMA = /(?<!\d),|,(?!\d)/;

/** A string is split as in a game's file. A list is kept as it is. */
export function splitItems(items: OneOrList<string> | undefined): readonly string[] {
  if (!isString(items)) return items ?? NO_ITEMS;
  return items.split(LIST_COMMA).flatMap((item) => item.trim() || []);
}

/** An item that a place both adds and removes is not gained. */
export function changeOnArrival(
  { adds, addsOnce, removes }: ItemRules,
  held: readonly string[],
  isFirstVisit: boolean,
): ItemChange {
  const given = isFirstVisit ? withItems(adds, addsOnce) : adds;
  const gained = withoutItems(withoutItems(given, held), removes);
  return { gained, lost: filterItems(removes, held, true) };
}

export function changeOnReward(reward: readonly string[], held: readonly string[]): ItemChange {
  return { gained: withoutItems(reward, held), lost: NO_ITEMS };
}

export function applyItemChange(held: readonly string[], { gained, lost }: ItemChange) {
  // Unlike a spread, `concat` makes an array of just the size needed, which saves memory.
  return withoutItems(gained.length > 0 ? held.concat(gained) : held, lost);
}

/** The events and the news of a change, after the event that caused it. No news names a hidden item. */
export function describeItemChange(
  { gained, lost }: ItemChange,
  hidden: readonly string[],
  ...cause: GameEvent[]
): Omit<Step<never>, "progress"> {
  const tell = (key: "news.gained" | "news.lost", items: readonly string[]) => {
    const series = withoutItems(items, hidden);
    return series.length > 0 ? [msg(key, { items: { series } })] : [];
  };
  return {
    events: [...cause, ...gained.map((target) => ({ type: "gained", target }))],
    ...announce(...tell("news.gained", gained), ...tell("news.lost", lost)),
  };
}

export function withItems(items: readonly string[], gained: readonly string[]): readonly string[] {
  let result = items;
  for (const item of gained) if (!result.includes(item)) result = [...result, item];
  return result;
}

export function withoutItems(items: readonly string[], lost: readonly string[]): readonly string[] {
  return lost.length === 0 ? items : filterItems(items, lost, false);
}

/** Keeps the items that are among `others`, or else those that are not. */
function filterItems(items: readonly string[], others: readonly string[], among: boolean) {
  let kept = 0;
  for (const item of items) if (others.includes(item) === among) kept++;
  if (kept === 0) return NO_ITEMS;
  return kept === items.length ? items : items.filter((item) => others.includes(item) === among);
}
