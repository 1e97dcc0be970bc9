import { ifDamaged, type Store } from "../../store/store.js";
import { forgetAcceptedAnswers } from "../accepted-answers.js";
import { classes, type SchoolClass } from "../classes.js";
import { forgetApprovalRequests } from "./approvals.js";
import { type Assignment, assignments, readAssignmentsOf, updateAssignment } from "./assignment.js";
import { attemptRecords, type Participant, participantOf, teamAsParticipant } from "./attempts.js";
import { hasStarted, lastSwitchOf } from "./clock.js";
import { deliveries, updateDeliveries } from "./deliveries.js";
import { findEntrant, withTeamsDealt } from "./entering.js";

/* What a teacher does to an assignment. Each is safe to do twice. */

export async function switchClock(store: Store, assignment: Assignment, type: "start" | "pause" | "end") {
  await updateAssignment(store, assignment, (now) => {
    const last = lastSwitchOf(now);
    if (last === type || (type === "pause" && last !== "start")) return now;
    const isDealt = type === "start" && now.rules.dealsTeams && !hasStarted(now);
    const events = [...now.events, { type, at: new Date().toISOString() }];
    return { ...(isDealt ? withTeamsDealt(now) : now), events };
  });
}

/** Gives more time to everyone, or to one pupil. */
export async function extendClock(
  store: Store,
  assignment: Assignment,
  extension: { readonly minutes: number; readonly pupil?: string | undefined; readonly once: string },
): Promise<void> {
  await updateAssignment(store, assignment, (now) => {
    if (now.events.some((event) => event.type === "extend" && event.once === extension.once)) return now;
    const event = { type: "extend", at: new Date().toISOString(), ...extension } as const;
    return { ...now, events: [...now.events, event] };
  });
}

/** A removed pupil's attempts are kept, so that a slip can be taken back. */
export async function setRemoved(store: Store, assignment: Assignment, pupil: string, isRemoved: boolean) {
  await updateAssignment(store, assignment, (now) => ({
    ...now,
    entrants: now.entrants.map((one) => (one.id === pupil ? { ...one, isRemoved } : one)),
  }));
}

/** With no `points`, the pupil has the mark that they earned again. */
export async function overrideMark(store: Store, assignment: Assignment, pupil: string, points: number | undefined) {
  await updateAssignment(store, assignment, (now) => {
    const others = now.overrides.filter((override) => override.pupil !== pupil);
    return { ...now, overrides: points === undefined ? others : [...others, { pupil, points }] };
  });
}

/** Ending it comes first, so that nobody enters or moves meanwhile. */
export async function deleteAssignment(store: Store, known: Assignment): Promise<void> {
  await switchClock(store, known, "end");
  const assignment = (await assignments.read(store, known.code)) ?? known;
  const { code, classId, entrants, teams } = assignment;
  const participants = [
    ...entrants.map((entrant) => participantOf(assignment, entrant)),
    ...teams.map((team) => teamAsParticipant(assignment, team)),
  ];
  for (const key of new Set(participants.map(({ key }) => key))) await attemptRecords.delete(store, key);
  await forgetAcceptedAnswers(store, { assignment: code });
  await forgetApprovalRequests(store, code);
  await assignments.delete(store, code);
  await deliveries.delete(store, code);
  await classes.update(store, classId, (now) => ({
    save: now && { ...now, assignments: now.assignments.filter((other) => other.code !== code) },
    result: undefined,
  }));
}

export async function deleteAssignmentsOf(store: Store, schoolClass: SchoolClass): Promise<void> {
  for (const assignment of await readAssignmentsOf(store, schoolClass)) await deleteAssignment(store, assignment);
}

/**
 * Takes pupils who are being deleted out of every assignment, with their own attempts. They may have
 * entered some while they were in another class. What they did in a team stays the team's.
 */
export async function removeFromAssignments(store: Store, pupils: ReadonlySet<string>) {
  const codes: string[] = [];
  for await (const code of store.list(assignments.name)) codes.push(code);
  for (const code of codes) {
    const assignment = await assignments.read(store, code).catch(ifDamaged(() => undefined));
    if (assignment?.lti)
      await updateDeliveries(store, code, (sent) => sent.filter(({ pupil }) => !pupils.has(pupil)));
    if (!assignment || !namesAnyOf(assignment, pupils)) continue;
    for (const id of pupils) {
      const entrant = findEntrant(assignment, id);
      if (entrant) await forgetPupilIn(store, participantOf(assignment, entrant), id);
    }
    await updateAssignment(store, assignment, (now) => ({
      ...now,
      entrants: now.entrants.filter(({ id }) => !pupils.has(id)),
      overrides: now.overrides.filter(({ pupil }) => !pupils.has(pupil)),
      events: now.events.filter((event) => event.type !== "extend" || !pupils.has(event.pupil ?? "")),
    }));
  }
}

function namesAnyOf({ entrants, overrides, events }: Assignment, pupils: ReadonlySet<string>): boolean {
  const extended = events.flatMap((event) => (event.type === "extend" && event.pupil) || []);
  const named = [...entrants.map(({ id }) => id), ...overrides.map(({ pupil }) => pupil), ...extended];
  return named.some((id) => pupils.has(id));
}

function forgetPupilIn(store: Store, { key, team }: Participant, pupil: string): Promise<void> {
  if (!team) return attemptRecords.delete(store, key);
  return attemptRecords.update(store, key, (now) => ({
    save: now?.lastAction.by === pupil ? { ...now, lastAction: { kind: now.lastAction.kind } } : undefined,
    result: undefined,
  }));
}

