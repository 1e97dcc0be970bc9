import { ifDamaged, type Store } from "../../store/store.js";
import { forgetAcceptedAnswers } from "../accepted-answers.js";
import { classes, type SchoolClass } from "../classes.js";
import { forgetApprovalRequests } from "./approvals.js";
import { type Assignment, assignments, updateAssignment } from "./assignment.js";
import { attemptKeyPrefix, attemptRecords, participantOf } from "./attempts.js";
import { switchClock } from "./controls.js";
import { deliveries, updateDeliveries } from "./deliveries.js";

/*
 * Deletes assignments, and pupils from them. Attempts go before the record that leads to them, so
 * that after a crash the deletion can be done again. They go once more after it, in case a move came
 * in between.
 */

/** Deletes some of a class's assignments, by default all. A damaged one goes too. */
export async function deleteAssignmentsOf(
  store: Store,
  schoolClass: SchoolClass,
  listed: readonly Pick<Assignment, "code">[] = schoolClass.assignments,
): Promise<void> {
  const codes: string[] = [];
  for (const { code } of listed) {
    const found = await assignments.read(store, code).catch(ifDamaged(() => undefined));
    if (found && found.classId !== schoolClass.id) continue;
    if (found) await switchClock(store, found, "end");
    codes.push(code);
  }
  if (codes.length === 0) return;

  await deleteAttemptsIn(store, codes);
  for (const code of codes) {
    await forgetAcceptedAnswers(store, { assignment: code });
    await forgetApprovalRequests(store, code);
    await assignments.delete(store, code);
    await deliveries.delete(store, code);
  }
  await deleteAttemptsIn(store, codes);
  await classes.update(store, schoolClass.id, (now) => ({
    save: now && {
      ...now,
      assignments: now.assignments.filter(({ code }) => !codes.includes(code)),
    },
    result: undefined,
  }));
}

async function deleteAttemptsIn(store: Store, codes: readonly string[]): Promise<void> {
  const prefixes = codes.map(attemptKeyPrefix);
  const keys: string[] = [];
  for await (const key of store.list(attemptRecords.name)) {
    if (prefixes.some((prefix) => key.startsWith(prefix))) keys.push(key);
  }
  for (const key of keys) await attemptRecords.delete(store, key);
}

/**
 * Takes pupils who are being deleted out of every assignment, with their own attempts. They may have
 * entered some while they were in another class. What they did in a team stays the team's.
 */
export async function removeFromAssignments(store: Store, pupils: ReadonlySet<string>) {
  for (const assignment of await assignments.readAll(store)) {
    if (assignment.lti)
      await updateDeliveries(store, assignment.code, (sent) =>
        sent.filter(({ pupil }) => !pupils.has(pupil)),
      );
    if (!namesAnyOf(assignment, pupils)) continue;
    await forgetAttemptsOf(store, assignment, pupils);
    await updateAssignment(store, assignment, (now) => withoutPupils(now, pupils));
    await forgetAttemptsOf(store, assignment, pupils);
  }
}

/** Finds a pupil's ids by the key of their record, for when that is damaged. */
export async function findEntrantIds(store: Store, key: string): Promise<Set<string>> {
  const entrants = (await assignments.readAll(store)).flatMap(({ entrants }) => entrants);
  return new Set(entrants.filter(({ recordKey }) => recordKey === key).map(({ id }) => id));
}

function namesAnyOf(
  { entrants, overrides, events }: Assignment,
  pupils: ReadonlySet<string>,
): boolean {
  const extended = events.flatMap((event) => (event.type === "extend" && event.pupil) || []);
  const named = [
    ...entrants.map(({ id }) => id),
    ...overrides.map(({ pupil }) => pupil),
    ...extended,
  ];
  return named.some((id) => pupils.has(id));
}

function withoutPupils(assignment: Assignment, pupils: ReadonlySet<string>): Assignment {
  const { entrants, overrides, events } = assignment;
  return {
    ...assignment,
    entrants: entrants
      .filter(({ id }) => !pupils.has(id))
      .map((one) => (pupils.has(one.cameAfter ?? "") ? { ...one, cameAfter: undefined } : one)),
    overrides: overrides.filter(({ pupil }) => !pupils.has(pupil)),
    events: events.filter((event) => event.type !== "extend" || !pupils.has(event.pupil ?? "")),
  };
}

async function forgetAttemptsOf(store: Store, assignment: Assignment, pupils: ReadonlySet<string>) {
  for (const entrant of assignment.entrants.filter(({ id }) => pupils.has(id))) {
    const { key, team } = participantOf(assignment, entrant);
    if (team) await forgetLastAction(store, key, entrant.id).catch(ifDamaged(() => undefined));
    else await attemptRecords.delete(store, key);
  }
}

/** A team's record names only the member who acted last. */
function forgetLastAction(store: Store, key: string, pupil: string): Promise<void> {
  return attemptRecords.update(store, key, (now) => ({
    save:
      now?.lastAction.by === pupil
        ? { ...now, lastAction: { kind: now.lastAction.kind } }
        : undefined,
    result: undefined,
  }));
}
