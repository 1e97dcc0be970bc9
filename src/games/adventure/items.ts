/** What a place asks of a seeker's items, and what it does to them. */
export interface ItemRules {
  readonly requires: readonly string[];
  readonly excludedBy: readonly string[];
  readonly adds: readonly string[];
  readonly addsOnce: readonly string[];
  readonly removes: readonly string[];
}

export const NO_RULES: ItemRules = {
  requires: [],
  excludedBy: [],
  adds: [],
  addsOnce: [],
  removes: [],
};

export function admits({ requires, excludedBy }: ItemRules, items: readonly string[]): boolean {
  for (const item of requires) if (!items.includes(item)) return false;
  for (const item of excludedBy) if (items.includes(item)) return false;
  return true;
}

/** Gives back the same list if nothing is new. */
export function withItems(items: readonly string[], gained: readonly string[]): readonly string[] {
  let result = items;
  for (const item of gained) if (!result.includes(item)) result = [...result, item];
  return result;
}

/** Gives back the same list if nothing is lost. */
export function withoutItems(items: readonly string[], lost: readonly string[]): readonly string[] {
  const losing = lost.length > 0 && items.some((item) => lost.includes(item));
  return losing ? items.filter((item) => !lost.includes(item)) : items;
}
