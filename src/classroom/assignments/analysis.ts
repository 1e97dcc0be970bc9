import type { QuestionMark } from "../../accounts/save.js";
import { plainText } from "../../engine/node.js";
import type { IGame } from "../../engine/state.js";
import { normaliseAnswer } from "../../games/adventure/question/matching.js";
import { describeAnswer, describeRightAnswers } from "../../games/adventure/question/question.js";
import { mapInSlices } from "../../runtime/time-slicer.js";
import { listQuestionPlaces } from "../questions.js";
import type { Assignment } from "./assignment.js";
import { readClock } from "./clock.js";
import type { ScoredAttempt } from "./results.js";

/* What an assignment's marks say about its questions, and about how the class got on. */

const MAX_WRONG_ANSWERS_LISTED = 10;

export interface NumberedQuestion {
  /** From 1, in the order written. */
  readonly number: number;
  readonly place: string;
  readonly prompt: string;
  readonly answers: readonly string[];
  /** Whether one right answer is right for all, so that a wrong one can be accepted. */
  readonly isSameForAll: boolean;
  /** An answer as it is kept, in words for the teacher. */
  describe(answer: string): string;
  /** The same for answers that the game does not tell apart. */
  fold(answer: string): string;
}

/** A game's questions, and then any that have marks and have since been deleted. */
export function numberQuestions(
  game: IGame | undefined,
  attempts: readonly ScoredAttempt[],
): NumberedQuestion[] {
  const written = listQuestionPlaces(game).flatMap(({ id, question, draws }) => {
    if (!question) return [];
    const isLoose = question.options.length === 0 && !question.matching.exact;
    return {
      place: id,
      prompt: plainText(question.prompt),
      answers: describeRightAnswers(question),
      isSameForAll: draws.length === 0,
      describe: (answer: string) => describeAnswer(question, answer),
      fold: isLoose ? normaliseAnswer : String,
    };
  });
  const gone = new Set<string>();
  for (const { marks } of attempts) for (const { place } of marks) gone.add(place);
  for (const { place } of written) gone.delete(place);
  const deleted = [...gone].map((place) => {
    return {
      place,
      prompt: place,
      answers: [],
      isSameForAll: false,
      describe: String,
      fold: String,
    };
  });
  return [...written, ...deleted].map((question, index) => ({ ...question, number: index + 1 }));
}

export type MarkKind = "right" | "wrong" | "hinted" | "letPast" | "gaveUp" | "none";

/** The one word for how a question went. */
export function kindOfMark(mark: QuestionMark | undefined): MarkKind {
  if (!mark) return "none";
  if (mark.isFirstRight) return mark.wasHinted ? "hinted" : "right";
  return mark.skipped ?? "wrong";
}

export interface QuestionDifficulty extends NumberedQuestion {
  /** How many attempts came to it, and how many of those scored. */
  readonly reached: number;
  readonly scored: number;
  /** The wrong first answers, the commonest first. */
  readonly wrong: readonly { readonly answer: string; readonly count: number }[];
}

/** The questions at which anyone failed to score, the hardest first. */
export async function findHardestQuestions(
  questions: readonly NumberedQuestion[],
  attempts: readonly ScoredAttempt[],
): Promise<QuestionDifficulty[]> {
  const marksAt = new Map<string, QuestionMark[]>(questions.map(({ place }) => [place, []]));
  await mapInSlices(attempts, ({ marks }) => {
    for (const mark of marks) marksAt.get(mark.place)?.push(mark);
  });
  const difficulties = await mapInSlices(questions, (question) => {
    const marks = marksAt.get(question.place) ?? [];
    const scored = marks.filter((mark) => kindOfMark(mark) === "right").length;
    return {
      ...question,
      reached: marks.length,
      scored,
      wrong: countWrongAnswers(question, marks),
    };
  });
  return difficulties
    .filter(({ reached, scored }) => scored < reached)
    .sort((a, b) => a.scored / a.reached - b.scored / b.reached || b.reached - a.reached);
}

function countWrongAnswers({ fold }: NumberedQuestion, marks: readonly QuestionMark[]) {
  const groups = new Map<string, { answer: string; count: number }>();
  for (const { first, isFirstRight } of marks) {
    if (first === null || isFirstRight) continue;
    const { answer, count } = groups.get(fold(first)) ?? { answer: first, count: 0 };
    groups.set(fold(first), { answer, count: count + 1 });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MAX_WRONG_ANSWERS_LISTED);
}

export interface ProgressPoint {
  /** Since each attempt began. */
  readonly seconds: number;
  /** The mean number of questions answered by then, and of those that scored. */
  readonly answered: number;
  readonly scored: number;
}

const PROGRESS_STEPS = 20;

/** How the attempts went on average, at even steps from their start to the last answer. */
export async function traceProgress(
  assignment: Assignment,
  attempts: readonly ScoredAttempt[],
): Promise<ProgressPoint[]> {
  const timed = await mapInSlices(attempts, (attempt) => timeAnswers(assignment, attempt));
  if (timed.every(({ answered }) => answered.length === 0)) return [];
  const longest = Math.max(1, ...timed.map(({ answered }) => Math.max(...answered)));
  const steps = Array.from(
    { length: PROGRESS_STEPS },
    (_, step) => longest * ((step + 1) / PROGRESS_STEPS),
  );
  const points = await mapInSlices(steps, (seconds) => {
    const meanOf = (list: "answered" | "scored") =>
      timed.reduce((sum, times) => sum + times[list].filter((time) => time <= seconds).length, 0) /
      attempts.length;
    return { seconds, answered: meanOf("answered"), scored: meanOf("scored") };
  });
  return [{ seconds: 0, answered: 0, scored: 0 }, ...points];
}

/** When each first answer was given, in seconds on the clock, which leaves out waiting and pauses. */
function timeAnswers(assignment: Assignment, { marks, started }: ScoredAttempt) {
  // With no limit, since a pupil who had extra time answered after the class's was up.
  const untimed = {
    ...assignment,
    rules: { ...assignment.rules, minutes: undefined, closes: undefined },
  };
  const since = Date.parse(started);
  const answered = marks.map(
    ({ at = started }) => readClock(untimed, [], since, Date.parse(at)).used / 1000,
  );
  const scored = answered.filter((_, index) => kindOfMark(marks[index]) === "right");
  return { answered, scored };
}
