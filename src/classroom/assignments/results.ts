import { readSeeker, type Seeker } from "../../accounts/seeker.js";
import type { IGame } from "../../engine/state.js";
import { pointsOf, scoreOf, sumPoints } from "../../play/score.js";
import { ifDamaged, type Store } from "../../store/store.js";
import { type AcceptedAnswer, readAcceptedAnswers, reviewMarks } from "../accepted-answers.js";
import { compareByName } from "../groups.js";
import type { Assignment, AssignmentRules, Entrant } from "./assignment.js";
import { type Attempt, type AttemptStatus, attemptsIn, participantOf, readAttemptStatus } from "./attempts.js";
import { hasStarted } from "./clock.js";
import { findEntrant } from "./entering.js";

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
}

/** All that marking needs besides the attempts. The game is missing if its file has been deleted. */
interface Marking {
  readonly assignment: Assignment;
  readonly game: IGame | undefined;
  readonly accepted: readonly AcceptedAnswer[];
}

export async function readMarking(store: Store, assignment: Assignment, game: IGame | undefined): Promise<Marking> {
  const accepted = await readAcceptedAnswers(store, { game: assignment.game }, { assignment: assignment.code });
  return { assignment, game, accepted };
}

/** A game with no questions is worth one point, for reaching its end. */
const POINTS_FOR_FINISHING = 1;

export function markPupil({ assignment, game, accepted }: Marking, pupil: string, status: AttemptStatus | undefined): PupilMark {
  const worth = scoreOf([], game?.guide)?.outOf ?? 0;
  const made = status && hasStarted(assignment) ? attemptsIn(status, worth) : [];
  const attempts = made.map((attempt): ScoredAttempt => {
    if (attempt.outOf === 0) {
      return { ...attempt, outOf: POINTS_FOR_FINISHING, points: attempt.isFinished ? POINTS_FOR_FINISHING : 0 };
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
    outOf: counted?.outOf ?? (worth || POINTS_FOR_FINISHING),
    isOverridden: override !== undefined,
  };
}

/** An attempt in which nothing was done yet never counts as the last, so a stray tap loses no mark. */
export function chooseAttempt(attempts: readonly ScoredAttempt[], counts: AssignmentRules["counts"]) {
  if (counts === "best") return attempts.toSorted((a, b) => b.points - a.points)[0];
  const last = attempts.findLast(({ marks, isFinished }) => marks.length > 0 || isFinished);
  return counts === "last" && last ? last : attempts[0];
}

export async function readResult(store: Store, marking: Marking, pupil: Pupil): Promise<PupilResult> {
  const { assignment } = marking;
  const entrant = findEntrant(assignment, pupil.id);
  const status = entrant && (await readAttemptStatus(store, assignment, participantOf(assignment, entrant)));
  return { pupil, entrant, status, ...markPupil(marking, pupil.id, status) };
}

/** A result for each pupil of the class, and for any who has left it since entering, by name. */
export async function readResults(store: Store, marking: Marking, classPupils: readonly Pupil[]): Promise<PupilResult[]> {
  const { assignment } = marking;
  const others = assignment.entrants.filter(({ id }) => !classPupils.some((pupil) => pupil.id === id));
  const found = await Promise.all(others.map((other) => readSeeker(store, other).catch(ifDamaged(() => undefined))));
  const pupils = [...classPupils, ...found.filter((pupil) => pupil !== undefined)].sort(compareByName);

  const statuses = new Map<string, Promise<AttemptStatus>>();
  const statusOfEntrant = (entrant: Entrant) => {
    const participant = participantOf(assignment, entrant);
    const status = statuses.get(participant.key) ?? readAttemptStatus(store, assignment, participant);
    statuses.set(participant.key, status);
    return status;
  };
  return Promise.all(
    pupils.map(async (pupil) => {
      const entrant = findEntrant(assignment, pupil.id);
      const status = entrant && (await statusOfEntrant(entrant));
      return { pupil, entrant, status, ...markPupil(marking, pupil.id, status) };
    }),
  );
}

/** One result for each pupil who plays alone, and one for each team, leaving out removed pupils. */
export function oneForEachParticipant(results: readonly PupilResult[]): PupilResult[] {
  const playing = results.filter(({ entrant }) => entrant && !entrant.isRemoved);
  return [...new Map(playing.map((result) => [result.status?.participant.key, result])).values()];
}
