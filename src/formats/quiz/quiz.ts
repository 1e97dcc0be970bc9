import type { Node } from "../../engine/node.js";
import type { Message } from "../../text/message.js";

/* A teacher's questions, as every quiz reader gives them and as the maze maker takes them. */

/**
 * One run of text with no blocks in it. It holds only strings, formulas, pictures, and the elements
 * `em`, `strong`, `code` and `br`. A picture's `src` is a key of `Quiz.pictures`, or an https: address.
 */
export type QuizText = readonly Node[];

export interface Quiz {
  /** The name that the file gives its questions, if it gives one. */
  readonly title: string | undefined;
  readonly questions: readonly QuizQuestion[];
  /** By file name. A name comes from the picture's bytes, so that it cannot give an answer away. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
  readonly notes: readonly QuizNote[];
}

/** Something that the teacher must be told about a question in their file. */
export interface QuizNote extends QuizPosition {
  /** Whether the whole question is left out. Otherwise it plays, with a difference. */
  readonly isLeftOut: boolean;
  /** The question's first words. */
  readonly excerpt: string;
  readonly message: Message;
}

/** Where a question starts in its file, counted from 1. */
export interface QuizPosition {
  readonly unit: "line" | "row";
  readonly number: number;
}

export type QuizQuestion = ChoiceQuestion | TypedQuestion | PairsQuestion;

interface QuestionBase {
  readonly position?: QuizPosition | undefined;
  readonly prompt: QuizText;
  readonly explanation?: QuizText | undefined;
  readonly hints?: readonly QuizText[] | undefined;
  readonly points?: number | undefined;
}

/** True or false is one of these too, with two options. */
export interface ChoiceQuestion extends QuestionBase {
  readonly kind: "choice";
  readonly options: readonly QuizOption[];
  /** Whether every right option must be picked. Otherwise any one of them will do. */
  readonly needsAll: boolean;
  /** Set if the file says that the options keep their order, and for true or false. */
  readonly keepsOrder?: boolean | undefined;
}

export interface QuizOption {
  readonly text: QuizText;
  readonly isRight: boolean;
  readonly feedback?: QuizText | undefined;
}

export interface TypedQuestion extends QuestionBase {
  readonly kind: "typed";
  /** Plain text. */
  readonly answers: readonly string[];
  /** Set if the answers are numbers. They and `within` are then written as in "-1234.5". */
  readonly isNumeric?: boolean | undefined;
  readonly within?: string | undefined;
  /** Whether case must match too. */
  readonly isExact?: boolean | undefined;
}

export interface PairsQuestion extends QuestionBase {
  readonly kind: "pairs";
  readonly pairs: readonly { readonly left: QuizText; readonly right: QuizText }[];
  /** Right sides that match nothing. */
  readonly spares: readonly QuizText[];
}
