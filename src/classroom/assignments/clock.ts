import type { Seeker } from "../../accounts/seeker.js";
import type { Store } from "../../store/store.js";
import { type Assignment, findEntrant, membersOf, readAssignmentsOfPupil } from "./assignment.js";

/* The server's clock. It is worked out from an assignment's events, so a restart cannot disturb it. */

const MINUTE_MS = 60_000;

export interface Clock {
  readonly status: "waiting" | "running" | "paused" | "over";
  /** The time that has counted, in milliseconds. Waiting and pauses do not. */
  readonly used: number;
  /** Until the time limit or the closing time, whichever comes first. Infinity if there is neither. */
  readonly left: number;
  /** Whether it is the time limit that has been used up. */
  readonly hasRunOut: boolean;
  /** With any extensions, in milliseconds since the epoch. Infinity if there is no closing time. */
  readonly closes: number;
}

/** The clock of an attempt that began at `since`. A team has the time of its member with the most. */
export function readClock(
  assignment: Assignment,
  pupils: readonly string[],
  since: number,
  now = Date.now(),
): Clock {
  return (pupils.length > 0 ? pupils : [undefined])
    .map((pupil) => runClock(assignment, pupil, since, now))
    .reduce((most, clock) => (clock.left > most.left ? clock : most));
}

/** The clock of an attempt that would begin now, which says whether the assignment is open. */
export function readOpeningClock(assignment: Assignment, pupils: readonly string[] = []): Clock {
  const now = Date.now();
  return readClock(assignment, pupils, now, now);
}

/** A team shares its extra time, so an assignment is open to a pupil while it is to any teammate. */
export function isOpenTo(assignment: Assignment, pupil: string): boolean {
  const team = findEntrant(assignment, pupil)?.team;
  const teammates = team === undefined ? [] : membersOf(assignment, team).map(({ id }) => id);
  return readOpeningClock(assignment, [pupil, ...teammates]).status !== "over";
}

/** The latest assignment of this game that is open to a pupil. */
export async function findOpenAssignment(store: Store, pupil: Seeker, game: string) {
  return (await readAssignmentsOfPupil(store, pupil, game)).find((one) => isOpenTo(one, pupil.id));
}

function runClock(
  { rules, events }: Assignment,
  pupil: string | undefined,
  since: number,
  now: number,
): Clock {
  let status: Clock["status"] = "waiting";
  let limit = (rules.minutes ?? Infinity) * MINUTE_MS;
  let closes = rules.closes ? Date.parse(rules.closes) : Infinity;
  let [time, used] = [since, 0];
  const runUntil = (end: number) => {
    if (status === "running")
      used = Math.min(limit, used + Math.max(0, Math.min(end, closes) - time));
    time = Math.max(time, end);
  };

  for (const event of events) {
    const at = Date.parse(event.at);
    runUntil(Math.min(at, now));
    if (event.type !== "extend") status = STATUS_AFTER[event.type];
    else if ((event.pupil ?? pupil) === pupil) {
      // Time that is given after the end counts from then, or it would be gone before it was given.
      limit += event.minutes * MINUTE_MS;
      closes = Math.max(closes, at) + event.minutes * MINUTE_MS;
    }
  }
  runUntil(now);

  const left = Math.max(0, Math.min(limit - used, closes - now));
  return { status: left > 0 ? status : "over", used, left, hasRunOut: used >= limit, closes };
}

const STATUS_AFTER = { start: "running", pause: "paused", end: "over" } as const;

/** What the teacher last did to the clock, apart from extending it. */
export function lastSwitchOf({ events }: Assignment): keyof typeof STATUS_AFTER | undefined {
  return events.flatMap(({ type }) => (type === "extend" ? [] : [type])).at(-1);
}

export function hasStarted({ events }: Assignment): boolean {
  return events.some(({ type }) => type === "start");
}
