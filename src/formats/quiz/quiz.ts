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

/** Where a question starts in its file, counted from 1. A note about the whole file has 0. */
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

/** What came of reading a file. It is plain data, which can cross from a worker thread. */
export type QuizReading = QuizResult | QuizRefusal | QuizAmbiguity;

/** The file was read. Its quiz may have no questions, and only notes that say why. */
export interface QuizResult {
  readonly kind: "quiz";
  readonly quiz: Quiz;
  /** How a sheet was read, so that the teacher can choose another way. */
  readonly sheet?: SheetPreview | undefined;
}

export interface QuizRefusal {
  readonly kind: "refusal";
  readonly message: Message;
  readonly position?: QuizPosition | undefined;
}

/** A sheet can be read in several ways, and the teacher must choose. */
export interface QuizAmbiguity extends SheetPreview {
  readonly kind: "ambiguity";
  /** What could not be told. */
  readonly message: Message;
  /** The likeliest comes first. Given back as the `columns` option, each one chooses itself. */
  readonly readings: readonly { readonly label: Message; readonly columns: string }[];
}

export interface SheetPreview {
  /** The sheet's first rows, from its headings on. All are equally long, and long cells are cut. */
  readonly rows: readonly (readonly string[])[];
  /** The role of each of those columns, as it was read or as it is likeliest. */
  readonly roles: readonly ColumnRole[];
}

/** `answer` names the right `option`. `correct` and `wrong` are options that need no such key. */
export const COLUMN_ROLES = [
  ...["question", "option", "answer", "correct", "wrong", "explanation", "hint"],
  ...["points", "picture", "type", "tolerance", "skip"],
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];
