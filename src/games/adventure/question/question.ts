import { type Node, plainText } from "../../../engine/node.js";
import { type Refusal, refuse } from "../../../engine/state.js";
import { type Message, msg } from "../../../text/message.js";
import type { Ask } from "../counters/rules.js";
import { mapWords } from "../counters/values.js";
import type { AnswerMatching } from "./matching.js";
import { compareAnswer, indexOptions, normaliseAnswer, parseNumber } from "./matching.js";

/** Typed answers are limited in length, because wrong ones are saved for the teacher. */
export const MAX_ANSWER_LENGTH = 200;

/** A question that keeps a seeker in a place until they answer it. */
export interface Question {
  readonly prompt: readonly Node[];
  /** The right answers. With options, each is the text of an option. */
  readonly answers: readonly string[];
  /** Answers as written, where their marks were taken for Markdown. They are right too. */
  readonly literalAnswers?: readonly string[];
  /** Empty where the answer is typed. */
  readonly options: readonly (readonly Node[])[];
  readonly hints: readonly (readonly Node[])[];
  readonly reward: readonly string[];
  readonly matching: AnswerMatching;
}

/**
 * Whether an answer is right. One that is empty, is no option, or has words around a number is
 * refused, and costs no try.
 */
export function judgeAnswer(question: Question, typed: string): boolean | Refusal {
  const { answers, options, matching } = question;
  if (options.length > 0) {
    const option = indexOptions(options.map(plainText), matching)(typed);
    return option === undefined ? refuseAnswer(msg("answer.pick")) : answers.includes(option);
  }
  const refusal = checkTypedAnswer(typed);
  if (refusal) return refusal;
  if (compareWithEach(question, typed).includes("same")) return true;
  return hasWordsAroundNumber(question, typed) && refuseAnswer(msg("answer.justNumber"));
}

/** Refuses a text that is empty or too long. */
export function checkTypedAnswer(typed: string): Refusal | undefined {
  if (typed.trim() === "") return refuseAnswer(msg("answer.empty"));
  return typed.length > MAX_ANSWER_LENGTH
    ? refuseAnswer(msg("answer.tooLong", { max: MAX_ANSWER_LENGTH }))
    : undefined;
}

/** An `ask` bars the way as a question does. Any text will do, and this one is the checker's. */
export function questionOfAsk({ prompt }: Ask): Question {
  const matching = { exact: false, within: undefined, decimalMark: ".", language: "en" };
  return { prompt, answers: ["Seeker"], options: [], hints: [], reward: [], matching };
}

/** Changes every string of a question that a seeker reads or types. */
export function mapQuestion(question: Question, change: (words: string) => string): Question {
  const all = (texts: readonly (readonly Node[])[]) =>
    texts.map((nodes) => mapWords(nodes, change));
  const { prompt, answers, options, hints } = question;
  return {
    ...question,
    prompt: mapWords(prompt, change),
    answers: answers.map((answer) => change(answer)),
    options: all(options),
    hints: all(hints),
  };
}

/** What a seeker is told about a wrong answer. */
export function explainWrongAnswer(question: Question, answer: string): Message {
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
  const isNumber = (text: string) => parseNumber(text, matching.decimalMark) !== undefined;
  if (!answers.some(isNumber) || !/\p{L}/u.test(typed) || !ONE_NUMBER.test(typed)) return false;
  // Where "6 cm" is right too, "7 cm" is plainly wrong. Otherwise guessing would cost nothing.
  const wordsOf = (text: string) => normaliseAnswer(text).replace(/\P{L}/gu, "");
  return !answers.some((answer) => wordsOf(answer) === wordsOf(typed));
}

function refuseAnswer(message: Message): Refusal {
  return { ...refuse(message), field: "answer" };
}
