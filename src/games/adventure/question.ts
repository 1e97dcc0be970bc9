import { type Node, plainText } from "../../engine/node.js";
import type { Refusal } from "../../engine/state.js";
import { indexOptions, type Matching, matches } from "./answer.js";

/** The most that a typed answer may hold, since wrong ones are kept for the teacher. */
export const MAX_ANSWER_LENGTH = 200;

export interface Question {
  readonly prompt: readonly Node[];
  /** Any one will do. With options, each is the text of an option. */
  readonly answers: readonly string[];
  /** Empty where the answer is typed. */
  readonly options: readonly (readonly Node[])[];
  readonly hints: readonly (readonly Node[])[];
  readonly reward: readonly string[];
  readonly matching: Matching;
}

/** Whether an answer is right, or why it is no answer at all. */
export function judge(question: Question, typed: string): boolean | Refusal {
  const { answers, options, matching } = question;
  if (options.length > 0) {
    const option = indexOptions(options.map(plainText), matching)(typed);
    return option === undefined ? refuse("Pick one of the options.") : answers.includes(option);
  }
  if (typed.trim() === "") return refuse("Type an answer.");
  if (typed.length > MAX_ANSWER_LENGTH) {
    return refuse(`That answer is too long. Use at most ${MAX_ANSWER_LENGTH} characters.`);
  }
  return answers.some((answer) => matches(typed, answer, matching));
}

function refuse(refusal: string): Refusal {
  return { refusal, field: "answer" };
}
