/** What a place asks of a seeker's items, and what it does to them. */
export interface ItemRules {
  readonly requires: readonly string[];
  readonly excludedBy: readonly string[];
  readonly adds: readonly string[];
  readonly addsOnce: readonly string[];
  readonly removes: readonly string[];
}

export const NOTHING: readonly string[] = [];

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

export function withoutItems(items: readonly string[], lost: readonly string[]): readonly string[] {
  return lost.length === 0 ? items : sift(items, lost, false);
}

export function onlyItems(items: readonly string[], wanted: readonly string[]): readonly string[] {
  return sift(items, wanted, true);
}

/** Makes no new list where all or none are kept, which is nearly always. */
function sift(items: readonly string[], others: readonly string[], keep: boolean) {
  let kept = 0;
  for (const item of items) if (others.includes(item) === keep) kept++;
  if (kept === 0) return NOTHING;
  return kept === items.length ? items : items.filter((item) => others.includes(item) === keep);
}
