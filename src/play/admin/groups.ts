import { fold } from "../../engine/fold.js";
import { isRefusal, type Refusal } from "../../engine/outcome.js";
import type { Store } from "../../store/store.js";
import { parseName } from "../seekers/name.js";
import { updateSeeker } from "../seekers/record.js";
import type { Pupil } from "./pupil.js";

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

export function groupsOf(pupils: readonly Pupil[]): Group[] {
  const sizes = new Map<string, number>();
  for (const { group } of pupils) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return [...sizes].map(([name, size]) => ({ name, size })).sort(byName);
}

/** The group that was meant: "7b" is the "7B" that there is already. */
export function parseGroup(typed: string, pupils: readonly Pupil[]): { name: string } | Refusal {
  if (fold(typed) === "") return { name: "" };
  const parsed = parseName(typed);
  if (isRefusal(parsed)) return parsed;
  return groupsOf(pupils).find(({ name }) => fold(name) === parsed.key) ?? parsed;
}

export function membersOf(pupils: readonly Pupil[], group: string): Pupil[] {
  const spellings = groupsOf(pupils).filter(({ name }) => fold(name) === fold(group));
  return pupils.filter((pupil) => spellings.some(({ name }) => name === pupil.group));
}

export function moveToGroup(store: Store, pupil: Pupil, group: string): Promise<void> {
  return updateSeeker(store, pupil, (seeker) => ({
    save: seeker && { ...seeker, group },
    result: undefined,
  }));
}
