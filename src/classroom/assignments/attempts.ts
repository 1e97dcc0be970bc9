import { z } from "zod";
import { QuestionMark, SaveSchema } from "../../accounts/save.js";
import type { IGame } from "../../engine/state.js";
import { totalsOf } from "../../play/journal.js";
import { scoreOf } from "../../play/score.js";
import { Collection } from "../../store/collection.js";
import { ifDamaged, type Store } from "../../store/store.js";
import { type Assignment, type Entrant, membersOf, type Team } from "./assignment.js";
import { type Clock, readClock } from "./clock.js";

/* The attempts of one pupil, or of one team. They have a record of their own, apart from free play. */

const AttemptTimes = z.object({
  started: z.iso.datetime(),
  /** The time on its clock at its last move. */
  seconds: z.int().min(0),
  /** Set once it has come to an ending other than a loss. No move can follow that. */
  isFinished: z.boolean(),
  /** What the game's questions were worth at its last move. */
  outOf: z.number(),
});

const Attempt = AttemptTimes.extend({
  marks: z.array(QuestionMark).readonly(),
  /** A place's id, once for each hint that was given there. */
  hints: z.array(z.string()).readonly(),
});

export type Attempt = Readonly<z.infer<typeof Attempt>>;

const LastAction = z.object({
  /** The id of the pupil who took it. A teacher's has none. */
  by: z.string().optional(),
  /** `answer`, `move`, or the name of a command. */
  kind: z.string(),
  /** The answer, or the move's label. */
  text: z.string().optional(),
});

export type LastAction = Readonly<z.infer<typeof LastAction>>;

const AttemptsRecord = z.object({
  earlier: z.array(Attempt).readonly(),
  /** The attempt that is being played. Its marks are in its save. */
  current: AttemptTimes,
  save: SaveSchema,
  lastAction: LastAction,
});

export type AttemptsRecord = Readonly<z.infer<typeof AttemptsRecord>>;

/** By `Participant.key`. The record is made by the first move. */
export const attemptRecords = new Collection<AttemptsRecord>("attempts", AttemptsRecord);

/** Whoever shares one run: a pupil alone, or a team. */
export interface Participant {
  readonly key: string;
  readonly team: Team | undefined;
  readonly members: readonly Entrant[];
  /** When their first attempt began. */
  readonly entered: string;
}

/** Begins the key of each record of an assignment's attempts. Lower case gives a plain file name. */
export function attemptKeyPrefix(code: string): string {
  return `${code.toLowerCase()}-`;
}

/** The code of the assignment that an attempts record belongs to. */
export function codeOfAttemptKey(key: string): string {
  return key.replace(/-.*/, "").toUpperCase();
}

export function participantOf(assignment: Assignment, entrant: Entrant): Participant {
  const team = assignment.teams.find(({ number }) => number === entrant.team);
  if (team) return teamAsParticipant(assignment, team);
  return {
    key: attemptKeyPrefix(assignment.code) + entrant.id,
    team,
    members: [entrant],
    entered: entrant.entered,
  };
}

function teamAsParticipant(assignment: Assignment, team: Team): Participant {
  const members = membersOf(assignment, team.number);
  return {
    key: `${attemptKeyPrefix(assignment.code)}team-${team.number}`,
    team,
    members,
    entered: team.formed,
  };
}

/** A participant's attempts as they stand at one moment. */
export interface AttemptStatus {
  readonly participant: Participant;
  readonly record: AttemptsRecord | undefined;
  /** The clock of the current attempt. */
  readonly clock: Clock;
  /** From 1. */
  readonly number: number;
  /** Whether the current attempt is finished or out of time. */
  readonly isOver: boolean;
  /** Whether they could begin another attempt now. */
  readonly mayRetry: boolean;
}

export function statusOf(
  assignment: Assignment,
  participant: Participant,
  record: AttemptsRecord | undefined,
): AttemptStatus {
  const now = Date.now();
  const pupils = participant.members.map(({ id }) => id);
  const started = Date.parse(record?.current.started ?? participant.entered);
  const clock = readClock(assignment, pupils, started, now);
  const number = (record?.earlier.length ?? 0) + 1;
  const isOver = record?.current.isFinished === true || clock.status === "over";
  const mayRetry =
    number < assignment.rules.maxAttempts &&
    readClock(assignment, pupils, now, now).status === "running";
  return { participant, record, clock, number, isOver, mayRetry };
}

export async function readAttemptStatus(
  store: Store,
  assignment: Assignment,
  participant: Participant,
) {
  return statusOf(assignment, participant, await attemptRecords.read(store, participant.key));
}

/** Every attempt, the current one last. `outOf` is for one in which no move has been made. */
export function attemptsIn(
  { participant, record, clock }: AttemptStatus,
  outOf: number,
): Attempt[] {
  const unplayed = { started: participant.entered, seconds: 0, isFinished: false, outOf };
  const times = record?.current ?? unplayed;
  const { marks = [], hints = [] } = record ? totalsOf(record.save) : {};
  const seconds = clock.hasRunOut && !times.isFinished ? secondsOn(clock) : times.seconds;
  return [...(record?.earlier ?? []), { ...times, seconds, marks, hints }];
}

/** What all of a game's questions are worth. It is 0 if there are none. */
export function worthOf({ guide }: Pick<IGame, "guide">): number {
  return scoreOf([], guide)?.outOf ?? 0;
}

export function secondsOn({ used }: Clock): number {
  return Math.round(used / 1000);
}

/** The numbers of the teams whose first attempt is over, or whose record is damaged. */
export async function findFinishedTeams(store: Store, assignment: Assignment): Promise<number[]> {
  const finished = await Promise.all(
    assignment.teams.map(async (team) => {
      const status = await readAttemptStatus(
        store,
        assignment,
        teamAsParticipant(assignment, team),
      ).catch(ifDamaged(() => undefined));
      return !status || status.isOver || status.number > 1 ? [team.number] : [];
    }),
  );
  return finished.flat();
}
