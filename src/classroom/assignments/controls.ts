import type { Store } from "../../store/store.js";
import { type Assignment, updateAssignment } from "./assignment.js";
import { hasStarted, lastSwitchOf } from "./clock.js";
import { withTeamsDealt } from "./entering.js";

/* What a teacher does to an assignment. Each is safe to do twice. */

export async function switchClock(
  store: Store,
  assignment: Pick<Assignment, "code">,
  type: "start" | "pause" | "end",
) {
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
  extension: {
    readonly minutes: number;
    readonly pupil?: string | undefined;
    readonly once: string;
  },
): Promise<void> {
  await updateAssignment(store, assignment, (now) => {
    // A form that is gone back to and given other minutes is no double tap.
    const { once, minutes } = extension;
    if (
      now.events.some(
        (one) => one.type === "extend" && one.once === once && one.minutes === minutes,
      )
    )
      return now;
    const event = { type: "extend", at: new Date().toISOString(), ...extension } as const;
    return { ...now, events: [...now.events, event] };
  });
}

/** A removed pupil's attempts are kept, so that a slip can be taken back. */
export async function setRemoved(
  store: Store,
  assignment: Assignment,
  pupil: string,
  isRemoved: boolean,
) {
  await updateAssignment(store, assignment, (now) => ({
    ...now,
    entrants: now.entrants.map((one) => (one.id === pupil ? { ...one, isRemoved } : one)),
  }));
}

/** With no `points`, the pupil has the mark that they earned again. */
export async function overrideMark(
  store: Store,
  assignment: Assignment,
  pupil: string,
  points: number | undefined,
) {
  await updateAssignment(store, assignment, (now) => {
    const others = now.overrides.filter((override) => override.pupil !== pupil);
    return { ...now, overrides: points === undefined ? others : [...others, { pupil, points }] };
  });
}
