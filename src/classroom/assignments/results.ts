import { compareByName } from "../../accounts/name.js";
import { readSeeker, type Seeker } from "../../accounts/seeker.js";
import type { IGame } from "../../engine/state.js";
import { pointsOf, sumPoints } from "../../play/score.js";
import { mapInSlices } from "../../runtime/time-slicer.js";
import { DamagedRecordError, ifDamaged, type Store } from "../../store/store.js";
import { type AcceptedAnswer, readAcceptedAnswers, reviewMarks } from "../accepted-answers.js";
import { type Assignment, type AssignmentRules, type Entrant, findEntrant } from "./assignment.js";
import {
  type Attempt,
  type AttemptStatus,
  attemptRecords,
  attemptsIn,
  participantOf,
  readAttemptStatus,
  worthOf,
} from "./attempts.js";
import { hasStarted } from "./clock.js";

/* Marks, worked out from the attempts each time that they are asked for. */

export interface ScoredAttempt extends Attempt {
  readonly points: number;
}

/** What a pupil has to show for an assignment. */
export interface PupilMark {
  readonly attempts: readonly ScoredAttempt[];
  /** The attempt that gives the mark. */
  readonly counted: ScoredAttempt | undefined;
  /** Undefined for a pupil who has no attempt and no override. */
  readonly points: number | undefined;
  readonly outOf: number;
  readonly isOverridden: boolean;
}

export type Pupil = Pick<Seeker, "id" | "recordKey" | "name" | "schoolId">;

export interface PupilResult extends PupilMark {
  readonly pupil: Pupil;
  readonly entrant: Entrant | undefined;
  readonly status: AttemptStatus | undefined;
  /** Set if the record of their attempts cannot be read. They then have no mark but an override. */
  readonly damage: DamagedRecordError | undefined;
}

/** All that marking needs besides the attempts. The game is missing if its file has been deleted. */
interface Marking {
  readonly assignment: Assignment;
  readonly game: IGame | undefined;
  readonly accepted: readonly AcceptedAnswer[];
  /** What the game's questions are worth, for a pupil who has made no move. */
  readonly worth: number;
}

export async function readMarking(
  store: Store,
  assignment: Assignment,
  game: IGame | undefined,
): Promise<Marking> {
  const accepted = await readAcceptedAnswers(
    store,
    { game: assignment.game },
    { assignment: assignment.code },
  );
  const worth = game ? worthOf(game) : await readWorthOfDeletedGame(store, assignment);
  return { assignment, game, accepted, worth };
}

/** Each attempt notes what the game was worth, so any of them can stand in for it. */
async function readWorthOfDeletedGame(store: Store, assignment: Assignment): Promise<number> {
  for (const entrant of assignment.entrants) {
    const { key } = participantOf(assignment, entrant);
    const record = await attemptRecords.read(store, key).catch(ifDamaged(() => undefined));
    if (record) return record.current.outOf;
  }
  return 0;
}

/** A game with no questions is worth one point, for reaching its end. */
const POINTS_FOR_FINISHING = 1;

/** The mark for a perfect attempt. */
export function fullMarksOf({ worth }: Marking): number {
  return worth || POINTS_FOR_FINISHING;
}

export function markPupil(
  marking: Marking,
  pupil: string,
  status: AttemptStatus | undefined,
): PupilMark {
  const { assignment, game, accepted, worth } = marking;
  const made = status && hasStarted(assignment) ? attemptsIn(status, worth) : [];
  const attempts = made.map((attempt): ScoredAttempt => {
    if (attempt.outOf === 0) {
      return {
        ...attempt,
        outOf: POINTS_FOR_FINISHING,
        points: attempt.isFinished ? POINTS_FOR_FINISHING : 0,
      };
    }
    const marks = reviewMarks(attempt.marks, accepted, game);
    return { ...attempt, marks, points: sumPoints(marks.map(pointsOf)) };
  });
  const counted = chooseAttempt(attempts, assignment.rules.counts);
  const override = assignment.overrides.find((one) => one.pupil === pupil);
  return {
    attempts,
    counted,
    points: override?.points ?? counted?.points,
    // An edit may have made the game worth less than a mark that was set by hand.
    outOf: Math.max(counted?.outOf ?? fullMarksOf(marking), override?.points ?? 0),
    isOverridden: override !== undefined,
  };
}

/**
 * The best attempt has the largest share of its points, because an edit can change what attempts are
 * out of. One in which nothing was done yet never counts as the last, so a stray tap loses no mark.
 */
export function chooseAttempt(
  attempts: readonly ScoredAttempt[],
  counts: AssignmentRules["counts"],
) {
  const shareOf = ({ points, outOf }: ScoredAttempt) => points / outOf;
  if (counts === "best")
    return attempts.toSorted((a, b) => shareOf(b) - shareOf(a) || b.points - a.points)[0];
  const last = attempts.findLast(({ marks, isFinished }) => marks.length > 0 || isFinished);
  return counts === "last" && last ? last : attempts[0];
}

/** The pupils of the class, and any who has left it since entering, by name. */
export async function listPupils(
  store: Store,
  { entrants }: Assignment,
  classPupils: readonly Pupil[],
): Promise<Pupil[]> {
  const inClass = new Set(classPupils.map(({ id }) => id));
  const others = entrants.filter(({ id }) => !inClass.has(id));
  const found = await mapInSlices(others, (other) =>
    readSeeker(store, other).catch(ifDamaged(() => undefined)),
  );
  return [...classPupils, ...found.filter((pupil) => pupil !== undefined)].sort(compareByName);
}

/** A result for each of these pupils. A team's record is read once, so its members' results agree. */
export function readResults(
  store: Store,
  marking: Marking,
  pupils: readonly Pupil[],
): Promise<PupilResult[]> {
  const { assignment } = marking;
  const byKey = new Map<string, AttemptStatus | DamagedRecordError>();
  const readOnce = async (entrant: Entrant) => {
    const participant = participantOf(assignment, entrant);
    const found =
      byKey.get(participant.key) ??
      (await readAttemptStatus(store, assignment, participant).catch(ifDamaged((error) => error)));
    byKey.set(participant.key, found);
    return found;
  };
  return mapInSlices(pupils, async (pupil) => {
    const entrant = findEntrant(assignment, pupil.id);
    const found = entrant && (await readOnce(entrant));
    const damage = found instanceof DamagedRecordError ? found : undefined;
    const status = found instanceof DamagedRecordError ? undefined : found;
    return { pupil, entrant, status, damage, ...markPupil(marking, pupil.id, status) };
  });
}

/** One result for each pupil who plays alone, and one for each team, leaving out removed pupils. */
export function oneForEachParticipant(results: readonly PupilResult[]): PupilResult[] {
  const playing = results.filter(({ entrant, status }) => status && !entrant?.isRemoved);
  return [...new Map(playing.map((result) => [result.status?.participant.key, result])).values()];
}
