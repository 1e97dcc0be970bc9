import {
  element,
  MAX_FIELD_LENGTH,
  type Node,
  paragraph,
  plainText,
} from "../../../engine/node.js";
import {
  ANSWER,
  answerField,
  type Move,
  type Refusal,
  refuse,
  type Scene,
} from "../../../engine/state.js";
import { sliceStart } from "../../../text/format.js";
import { type Message, msg } from "../../../text/message.js";
import type { Ask } from "../counters/rules.js";
import type { AnswerMatching } from "./matching.js";
import { compareAnswer, indexOptions, normaliseAnswer, valueOfAnswer } from "./matching.js";

/** Typed answers are limited in length, because wrong ones are saved for the teacher. */
export const MAX_ANSWER_LENGTH = 200;

/** What the checker types, and prints in the key, where any text will do. */
const ANY_TEXT = "(any text)";

/** A question that keeps a seeker in a place until they answer it. */
export interface Question {
  readonly prompt: readonly Node[];
  /** The right answers. With options, each is the text of an option. With `lefts`, one for each. */
  readonly answers: readonly string[];
  /** Other ways to type the answers, such as with the marks that were taken for Markdown. */
  readonly literalAnswers?: readonly string[];
  /** Empty where the answer is typed. */
  readonly options: readonly (readonly Node[])[];
  /** Whether every right option must be picked, and no other. */
  readonly needsAll?: boolean | undefined;
  /** The left sides of pairs. The seeker matches each to one of the options. */
  readonly lefts?: readonly (readonly Node[])[] | undefined;
  /** Whether each seeker gets their own order of options. With pairs, they always do. */
  readonly shuffle?: boolean | undefined;
  /** For each option, what is said to a seeker who picks it. */
  readonly feedback?: readonly (readonly Node[])[] | undefined;
  /** Shown once the way is open. */
  readonly explanation?: readonly Node[] | undefined;
  /** What a right first answer scores. The default is 1. */
  readonly points?: number | undefined;
  readonly hints: readonly (readonly Node[])[];
  readonly reward: readonly string[];
  readonly matching: AnswerMatching;
}

/** The part of a question that a seeker may see before answering. */
export function sceneQuestionOf({ prompt, options, needsAll, lefts }: Question): Scene["question"] {
  return { prompt, options, ...(needsAll && { needsAll }), ...(lefts && { lefts }) };
}

/** Whether the answer is several options. As one string, it then has a line for each. */
function hasSeveralParts({ needsAll, lefts }: Question): boolean {
  return needsAll === true || lefts !== undefined;
}

/** Whether one more right answer can be added. With drawn numbers it would be right for one seeker only. */
export function mayAcceptAnswers(question: Question, draws: readonly unknown[]): boolean {
  return !hasSeveralParts(question) && draws.length === 0;
}

/** The answer in a move's fields, as one string. */
export function answerInFields(question: Question, fields: Move["fields"] = {}): string {
  if (!hasSeveralParts(question)) return fields[ANSWER] ?? "";
  const parts = (question.lefts ?? question.options).map((_, index) => fields[answerField(index)]);
  return parts.filter((part) => part !== undefined).join("\n");
}

export function rightAnswerOf(question: Question): string | undefined {
  const { answers, options } = question;
  if (hasSeveralParts(question)) return answers.join("\n");
  if (options.length > 0) return answers[0];
  return takesAnyText(question) ? ANY_TEXT : answers.find((answer) => !isBlank(answer));
}

/** The answer `{hero}` is blank until that has been asked, and nobody can type a blank. */
function takesAnyText({ answers }: Question): boolean {
  return answers.length > 0 && answers.every(isBlank);
}

function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** All of a question's words that can show values. */
export function wordsOfQuestion(question: Question): Node[] {
  const { prompt, answers, options, lefts = [], feedback = [], explanation = [], hints } = question;
  // An answer that names an option only repeats its words.
  const typed = options.length > 0 ? [] : answers;
  return [prompt, typed, ...options, ...lefts, ...feedback, explanation, ...hints].flat();
}

/**
 * Whether an answer is right. One that is empty or incomplete, is no option, or has words around a
 * number is refused, and costs no try.
 */
export function judgeAnswer(question: Question, typed: string): boolean | Refusal {
  if (question.options.length > 0) return judgePicks(question, picksIn(question, typed));
  const refusal = checkTypedAnswer(typed);
  if (refusal) return refusal;
  if (takesAnyText(question) || compareWithEach(question, typed).includes("same")) return true;
  return hasWordsAroundNumber(question, typed) && refuseAnswer(msg("answer.justNumber"));
}

/** The text of each option that an answer names. It is empty if any part of the answer is no option. */
function picksIn(question: Question, answer: string): string[] {
  const findOption = indexOptions(question.options.map(plainText), question.matching);
  const picks = (hasSeveralParts(question) ? answer.split("\n") : [answer]).map(findOption);
  return picks.every((pick) => pick !== undefined) ? picks : [];
}

function judgePicks({ answers, needsAll, lefts }: Question, picks: string[]): boolean | Refusal {
  if (lefts) {
    if (picks.length !== lefts.length) return refuseAnswer(msg("answer.matchEach"));
    // Left sides that are alike cannot be told apart, so their matches may come in any order.
    const sortPairs = (rights: readonly string[]) =>
      lefts.map((left, index) => JSON.stringify([left, rights[index]])).sort();
    return sortPairs(picks).join() === sortPairs(answers).join();
  }
  if (picks.length === 0) return refuseAnswer(msg(needsAll ? "answer.pickAll" : "answer.pick"));
  const isComplete = !needsAll || answers.every((answer) => picks.includes(answer));
  return isComplete && picks.every((pick) => answers.includes(pick));
}

/** The author's feedback on each option that an answer picks. */
export function feedbackOn(question: Question, answer: string): Node[] {
  const { options, feedback } = question;
  if (!feedback) return [];
  const picks = picksIn(question, answer);
  const said = feedback.filter(
    (words, index) => words.length > 0 && picks.includes(plainText(options[index] ?? [])),
  );
  return said.map((words) => element("blockquote", paragraph(...words)));
}

/**
 * An answer as it is kept for the teacher. Picks are sorted, so that two seekers who were shown
 * different orders give the same answer.
 */
export function answerToKeep(question: Question, answer: string): string {
  if (!hasSeveralParts(question)) return sliceStart(answer.trim(), MAX_ANSWER_LENGTH);
  const picks = picksIn(question, answer);
  return sliceStart((question.lefts ? picks : picks.sort()).join("\n"), MAX_FIELD_LENGTH);
}

/** An answer on one line, for a teacher to read. */
export function describeAnswer(question: Question, answer: string): string {
  if (!hasSeveralParts(question)) return answer;
  const { lefts = [] } = question;
  const pair = (pick: string, left?: readonly Node[]) =>
    left ? `${plainText(left)} → ${pick}` : pick;
  return answer
    .split("\n")
    .map((pick, index) => pair(pick, lefts[index]))
    .join(" | ");
}

/** The right answers as a teacher reads them. Any one of these will do. */
export function describeRightAnswers(question: Question): readonly string[] {
  const { answers } = question;
  return hasSeveralParts(question) ? [describeAnswer(question, answers.join("\n"))] : answers;
}

/** Refuses a text that is empty or too long. */
export function checkTypedAnswer(typed: string): Refusal | undefined {
  if (isBlank(typed)) return refuseAnswer(msg("answer.empty"));
  return typed.length > MAX_ANSWER_LENGTH
    ? refuseAnswer(msg("answer.tooLong", { max: MAX_ANSWER_LENGTH }))
    : undefined;
}

/** An `ask` bars the way as a question does. */
export function questionOfAsk({ prompt }: Ask): Question {
  const matching = { exact: false, within: undefined, decimalMark: ".", language: "en" };
  return { prompt, answers: [ANY_TEXT], options: [], hints: [], reward: [], matching };
}

/** What a seeker is told about a wrong answer. */
export function explainWrongAnswer(question: Question, answer: string): Message {
  if (hasSeveralParts(question))
    return msg(question.lefts ? "answer.wrongPairs" : "answer.wrongPicks");
  const isNear =
    question.options.length === 0 && compareWithEach(question, answer).includes("other letters");
  return msg(isNear ? "answer.mindLetters" : "answer.wrong", { answer });
}

function compareWithEach({ answers, literalAnswers = [], matching }: Question, typed: string) {
  return [...answers, ...literalAnswers].map((answer) => compareAnswer(typed, answer, matching));
}

/** One run of figures, with anything but figures before and after it. */
const ONE_NUMBER = /^\P{Nd}*\p{Nd}+(?:[.,'٫٬\s]\p{Nd}+)*\P{Nd}*$/u;

/** Whether a bare number is right, and one was typed with words. Its value plays no part. */
export function hasWordsAroundNumber(question: Question, typed: string): boolean {
  const { answers, options, matching } = question;
  if (options.length > 0 || typed.length > MAX_ANSWER_LENGTH) return false;
  const isNumber = (text: string) => valueOfAnswer(text, matching) !== undefined;
  const figures = matching.readsFractions ? typed.replace(/(?<=\d) ?\/ ?(?=\d)/, "") : typed;
  if (!answers.some(isNumber) || !/\p{L}/u.test(typed) || !ONE_NUMBER.test(figures)) return false;
  // Where "6 cm" is right too, "7 cm" is plainly wrong. Otherwise guessing would cost nothing.
  const lettersOf = (text: string) => normaliseAnswer(text).replace(/\P{L}/gu, "");
  return !answers.some((answer) => lettersOf(answer) === lettersOf(typed));
}

function refuseAnswer(message: Message): Refusal {
  return { ...refuse(message), field: "answer" };
}
