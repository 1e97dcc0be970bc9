import { parseSeekerName } from "../accounts/name.js";
import { updateSeeker } from "../accounts/seeker.js";
import { isRefusal, type Refusal } from "../engine/state.js";
import type { Store } from "../store/store.js";
import { foldName } from "../text/names.js";
import type { SeekerSummary } from "./pupil.js";

/** A group is only the name that its members carry, so it lasts as long as they do. */
export interface Group {
  /** Empty for those who are in none. */
  readonly name: string;
  readonly size: number;
}

const collator = new Intl.Collator("en", { numeric: true });

export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}

export function groupsOf(pupils: readonly SeekerSummary[]): Group[] {
  const sizes = new Map<string, number>();
  for (const { group } of pupils) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return [...sizes].map(([name, size]) => ({ name, size })).sort(byName);
}

/** The group that was meant: "7b" is the "7B" that there is already. */
export function parseGroup(
  typed: string,
  pupils: readonly SeekerSummary[],
): { name: string } | Refusal {
  if (foldName(typed) === "") return { name: "" };
  const parsed = parseSeekerName(typed);
  if (isRefusal(parsed)) return parsed;
  return groupsOf(pupils).find(({ name }) => foldName(name) === parsed.key) ?? parsed;
}

export function membersOf(pupils: readonly SeekerSummary[], group: string): SeekerSummary[] {
  const spellings = groupsOf(pupils).filter(({ name }) => foldName(name) === foldName(group));
  return pupils.filter((pupil) => spellings.some(({ name }) => name === pupil.group));
}

export function moveToGroup(store: Store, pupil: SeekerSummary, group: string): Promise<void> {
  return updateSeeker(store, pupil, (seeker) => ({
    save: seeker && { ...seeker, group },
    result: undefined,
  }));
}
