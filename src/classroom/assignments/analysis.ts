import type { QuestionMark } from "../../accounts/save.js";
import { asAdventure } from "../../catalogue/registry.js";
import { plainText } from "../../engine/node.js";
import type { IGame } from "../../engine/state.js";
import { normaliseAnswer } from "../../games/adventure/question/matching.js";
import { describeAnswer, describeRightAnswers } from "../../games/adventure/question/question.js";
import { pointsOf } from "../../play/score.js";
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
export function listQuestions(game: IGame | undefined, attempts: readonly ScoredAttempt[]): NumberedQuestion[] {
  const places = [...((game && asAdventure(game)?.places.values()) ?? [])];
  const written = places.flatMap(({ id, question, draws }) => {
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
  const gone = new Set(attempts.flatMap(({ marks }) => marks.map(({ place }) => place)));
  for (const { place } of written) gone.delete(place);
  const deleted = [...gone].map((place) => {
    return { place, prompt: place, answers: [], isSameForAll: false, describe: String, fold: String };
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
export function findHardestQuestions(
  questions: readonly NumberedQuestion[],
  attempts: readonly ScoredAttempt[],
): QuestionDifficulty[] {
  const marksAt = new Map<string, QuestionMark[]>(questions.map(({ place }) => [place, []]));
  for (const mark of attempts.flatMap(({ marks }) => marks)) marksAt.get(mark.place)?.push(mark);
  return questions
    .map((question) => {
      const marks = marksAt.get(question.place) ?? [];
      const scored = marks.filter((mark) => kindOfMark(mark) === "right").length;
      return { ...question, reached: marks.length, scored, wrong: countWrongAnswers(question, marks) };
    })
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
export function traceProgress(assignment: Assignment, attempts: readonly ScoredAttempt[]): ProgressPoint[] {
  const answers = attempts.flatMap(({ marks, started }) =>
    marks.map((mark) => {
      // The clock leaves out the waiting room and any pauses.
      const { used } = readClock(assignment, [], Date.parse(started), Date.parse(mark.at ?? started));
      return { seconds: used / 1000, isScored: pointsOf(mark) > 0 };
    }),
  );
  if (answers.length === 0) return [];
  const longest = answers.reduce((most, { seconds }) => Math.max(most, seconds), 1);
  return Array.from({ length: PROGRESS_STEPS + 1 }, (_, step) => {
    const seconds = (longest * step) / PROGRESS_STEPS;
    const given = answers.filter((answer) => step > 0 && answer.seconds <= seconds);
    const scored = given.filter(({ isScored }) => isScored);
    return { seconds, answered: given.length / attempts.length, scored: scored.length / attempts.length };
  });
}
