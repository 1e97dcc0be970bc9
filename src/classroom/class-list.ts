import { parseSeekerName, type SeekerName } from "../accounts/name.js";
import { error, hasError, type Problem } from "../engine/problem.js";
import { isRefusal } from "../engine/state.js";
import { quote } from "../text/format.js";
import { readNameList } from "./name-list.js";
import type { SeekerSummary } from "./pupil.js";
import type { Roster } from "./roster.js";

/** Each card costs a slow hash, and the teacher is waiting for the page. */
export const MAX_CARDS = 200;

/** A pasted list, set against the seekers that there are. */
export interface ClassList {
  readonly fresh: readonly SeekerName[];
  /** The seekers who have one of its names already. */
  readonly taken: readonly SeekerSummary[];
  readonly problems: readonly Problem[];
}

export async function readClassList(text: string, roster: Roster): Promise<ClassList> {
  const list = readNameList(text);
  if (list.names.length > MAX_CARDS) {
    const message = `That is ${list.names.length} names. Paste at most ${MAX_CARDS} at a time.`;
    return { fresh: [], taken: [], problems: [error(null, message)] };
  }

  const pupils = new Map((await roster.all()).map((pupil) => [pupil.key, pupil]));
  const fresh: SeekerName[] = [];
  const taken: SeekerSummary[] = [];
  const problems = [...list.problems];
  for (const { line, name: written } of list.names) {
    const refuse = (reason: string) => problems.push(error(line, `${quote(written)}: ${reason}`));
    const name = parseSeekerName(written);
    const owner = isRefusal(name) ? undefined : pupils.get(name.key);
    if (isRefusal(name)) refuse(name.refusal);
    else if (roster.damaged.includes(name.key))
      refuse("A damaged save has that name. Delete it first.");
    else if (owner) taken.push(owner);
    else fresh.push(name);
  }
  if (list.names.length === 0 && !hasError(problems)) {
    problems.push(error(null, "Paste at least one name."));
  }
  return { fresh, taken, problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}
