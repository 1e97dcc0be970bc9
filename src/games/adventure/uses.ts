import { itemsIn } from "./condition.js";
import type { Use } from "./liveness.js";
import type { PlaceState } from "./place-state.js";

/** The facts that a game's rules read. Text is no rule: what it shows changes no move. */
export interface Uses {
  /** Holding an item. */
  readonly items: ReadonlyMap<string, Use>;
  /** Having been to a place. */
  readonly seen: ReadonlyMap<string, Use>;
  /** Having answered a place's question. */
  readonly solved: ReadonlyMap<string, Use>;
  /** The places whose choices ask whether this is the first visit. */
  readonly askFirst: ReadonlySet<string>;
}

/** `watched` are items that something outside the game reads, wherever the seeker is. */
export function usesOf(places: ReadonlyMap<string, PlaceState>, watched: readonly string[]): Uses {
  const ruled = [...places.values()].filter((place) => !place.plain);
  const items = new Map<string, Use>();
  const useOf = (item: string): Use => {
    const use = items.get(item) ?? { readIn: [], readOnArrival: [], overwritten: new Set() };
    items.set(item, use);
    return use;
  };

  const askFirst = new Set<string>();
  const removable = new Set(ruled.flatMap(({ rules }) => rules.removes));
  for (const place of ruled) {
    const { requires, excludedBy } = place.rules;
    for (const item of [...requires, ...excludedBy]) useOf(item).readOnArrival.push(place);
    for (const { when } of place.writtenWays()) {
      for (const item of itemsIn(when)) useOf(item).readIn.push(place);
      if (when.flat().some(({ kind }) => kind === "first visit")) askFirst.add(place.id);
    }
  }

  // Whether a gift has been given already shows in the items, unless it can be lost again.
  const canMatter = (item: string) =>
    (items.has(item) || watched.includes(item)) && removable.has(item);
  const seen = new Map<string, Use>();
  const solved = new Map<string, Use>();
  for (const place of ruled) {
    const { id, rules, question } = place;
    for (const item of [...rules.adds, ...rules.removes]) items.get(item)?.overwritten.add(place);
    const onReturn = { readIn: [], readOnArrival: [place], overwritten: new Set([place]) };
    if (askFirst.has(id) || rules.addsOnce.some(canMatter)) seen.set(id, onReturn);
    if (question?.reward.some(canMatter)) solved.set(id, onReturn);
  }
  return { items, seen, solved, askFirst };
}
