import { parseSeekerName } from "../accounts/name.js";
import { updateSeeker } from "../accounts/seeker.js";
import { isRefusal, type Refusal } from "../engine/state.js";
import type { Store } from "../store/store.js";
import { type Message, msg } from "../text/message.js";
import { foldName } from "../text/names.js";
import type { SeekerSummary } from "./board.js";

/** A class or other group. It has no record of its own: it is a name in its members' records. */
export interface SeekerGroup {
  /** Empty for those who are in none. */
  readonly name: string;
  readonly size: number;
}

const collator = new Intl.Collator("en", { numeric: true });

export function compareByName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}

export function groupsOf(members: readonly SeekerSummary[]): SeekerGroup[] {
  const sizes = new Map<string, number>();
  for (const { group } of members) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return [...sizes].map(([name, size]) => ({ name, size })).sort(compareByName);
}

/** Reads a typed group name, and prefers the spelling of an existing group: "7b" gives "7B". */
export function parseGroup(
  typed: string,
  members: readonly SeekerSummary[],
): { name: string } | Refusal {
  if (foldName(typed) === "") return { name: "" };
  const parsed = parseSeekerName(typed);
  if (isRefusal(parsed)) return parsed;
  return groupsOf(members).find(({ name }) => foldName(name) === parsed.key) ?? parsed;
}

export function membersOf(members: readonly SeekerSummary[], group: string): SeekerSummary[] {
  const spellings = groupsOf(members).filter(({ name }) => foldName(name) === foldName(group));
  return members.filter((member) => spellings.some(({ name }) => name === member.group));
}

export function moveToGroup(store: Store, member: SeekerSummary, group: string): Promise<void> {
  return updateSeeker(store, member, (seeker) => ({
    save: seeker && { ...seeker, group, classId: undefined },
    result: undefined,
  }));
}

/** "30 seekers in 7B". */
export function describeGroup(count: number, group: string): Message {
  return group ? msg("seekers.inGroup", { count, group }) : msg("seekers.inNoGroup", { count });
}
