/*
 * What a gradebook is owed. Nothing is queued when a mark changes: the marks as they stand are
 * compared with what was last sent. So a move costs nothing more, and a crash after it loses nothing.
 */

import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../classroom/assignments/assignment.js";
import type { Delivery, SentScore } from "../classroom/assignments/deliveries.js";
import { chooseAttempt, type PupilResult } from "../classroom/assignments/results.js";

/** A pupil's mark by the assignment's rule, leaving out an attempt that is still being played. */
function settledScoreOf({ rules }: Assignment, result: PupilResult): SentScore | null {
  const { entrant, status, attempts, isOverridden, points = 0, outOf } = result;
  if (entrant?.isRemoved) return null;
  if (isOverridden) return { points, outOf };
  const counted = chooseAttempt(status?.isOver ? attempts : attempts.slice(0, -1), rules.counts);
  return counted ? { points: counted.points, outOf: counted.outOf } : null;
}

export interface OwedMark {
  readonly pupil: PupilResult["pupil"];
  readonly score: SentScore | null;
  readonly last: Delivery | undefined;
}

/** A score that was sent but not confirmed may or may not have arrived, so one is owed in any case. */
export function findOwedMarks(
  assignment: Assignment,
  results: readonly PupilResult[],
  sent: readonly Delivery[],
): OwedMark[] {
  const lastByPupil = new Map(sent.map((delivery) => [delivery.pupil, delivery]));
  const { lineItem } = assignment.lti ?? {};
  return results.flatMap((result) => {
    // Attempts that cannot be read must not empty a cell that has their mark.
    if (result.damage && !result.isOverridden) return [];
    const [score, last] = [settledScoreOf(assignment, result), lastByPupil.get(result.pupil.id)];
    const isThere = last
      ? !last.retry &&
        last.lineItem === (lineItem ?? last.lineItem) &&
        isDeepStrictEqual(last.score, score)
      : score === null;
    return isThere ? [] : [{ pupil: result.pupil, score, last }];
  });
}
