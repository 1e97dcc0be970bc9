import type { Journal, QuestionMark } from "../accounts/save.js";
import type { Guide } from "../engine/guide.js";

/* Marks and scores. They are kept in the journal, which undo never rewinds. */

export interface Score {
  readonly points: number;
  readonly outOf: number;
}

/** One try at a question. */
export interface GivenAnswer {
  readonly place: string;
  readonly worth: number;
  /** Null if the seeker got past without answering. */
  readonly answer: string | null;
  readonly isRight: boolean;
  readonly skipped?: QuestionMark["skipped"];
}

/** The first try makes the mark. Later ones are only counted. */
export function withAnswer(journal: Journal, given: GivenAnswer): Journal {
  const { place, worth, answer, isRight, skipped } = given;
  const wasHinted = journal.hints.includes(place);
  const earlier = journal.marks.find((mark) => mark.place === place);
  const at = new Date().toISOString();
  const mark = earlier ?? {
    at,
    place,
    worth,
    first: answer,
    isFirstRight: isRight,
    wasHinted,
    tries: 0,
  };
  const counted = skipped ? { ...mark, skipped } : { ...mark, tries: mark.tries + 1 };
  const others = journal.marks.filter((other) => other !== earlier);
  return { ...journal, marks: [...others, counted] };
}

/** The marks of two runs as one. The earlier run had the first try at a question, and perhaps a hint. */
export function joinMarks(
  earlier: Pick<Journal, "marks" | "hints">,
  later: readonly QuestionMark[],
) {
  const byPlace = new Map(earlier.marks.map((mark) => [mark.place, mark]));
  for (const mark of later) {
    const first = byPlace.get(mark.place);
    const joined = first
      ? { ...first, tries: first.tries + mark.tries, skipped: first.skipped ?? mark.skipped }
      : { ...mark, wasHinted: mark.wasHinted || earlier.hints.includes(mark.place) };
    byPlace.set(mark.place, joined);
  }
  return [...byPlace.values()];
}

export function pointsOf({ worth, isFirstRight, wasHinted }: QuestionMark): number {
  return isFirstRight && !wasHinted ? worth : 0;
}

/**
 * The score out of all the game's questions, if it has any. One that has a mark counts as it did
 * then, whatever edits have made of it since.
 */
export function scoreOf(
  marks: readonly QuestionMark[],
  guide: Pick<Guide<unknown>, "find" | "questions"> | undefined,
): Score | undefined {
  if (!guide?.questions || guide.questions.count + marks.length === 0) return undefined;
  const edited = marks.map(({ place, worth }) => worth - (guide.find(place)?.questionPoints ?? 0));
  return {
    points: sumPoints(marks.map(pointsOf)),
    outOf: sumPoints([guide.questions.points, ...edited]),
  };
}

/** Points may have decimals, and 0.1 + 0.2 must come to 0.3. */
export function sumPoints(points: readonly number[]): number {
  return Number(points.reduce((sum, one) => sum + one, 0).toFixed(6));
}
