import { truncate } from "../../text/format.js";
import { type Message, msg } from "../../text/message.js";
import { MAX_POINTS, MAX_QUIZ_QUESTIONS } from "../limits.js";
import type { ToleranceRange } from "./number-range.js";
import type { QuizPosition, QuizRefusal, SheetPreview } from "./quiz.js";

/* A question as its file has it. Each reader gives drafts, and `buildQuiz` decides how they play. */

/** Text that still has its file's markup. */
export interface SourceText {
  readonly text: string;
  readonly format: "plain" | "html" | "markdown";
  /** The files that came with it, in base64 by their names. */
  readonly files?: ReadonlyMap<string, string> | undefined;
}

export interface Draft {
  readonly position: QuizPosition;
  readonly prompt: SourceText;
  readonly answer: DraftAnswer;
  /** The address of a picture that goes under the prompt. */
  readonly picture?: string | undefined;
  readonly explanation?: SourceText | undefined;
  readonly hints?: readonly SourceText[] | undefined;
  readonly points?: number | undefined;
  /** What the reader has to tell the teacher, if the question plays. */
  readonly warnings?: readonly Message[] | undefined;
}

/** An option or a typed answer, with the percentage of the marks that it earns. */
interface WeightedText {
  readonly text: SourceText;
  readonly weight: number;
  readonly feedback?: SourceText | undefined;
}

export type DraftAnswer =
  | DraftChoice
  | DraftTruth
  | DraftWords
  | DraftNumbers
  | DraftPairs
  | { readonly kind: "unplayable"; readonly reason: Message }
  /** Text between the questions, such as a heading, which does not count as one of them. */
  | { readonly kind: "remark"; readonly reason: Message };

export interface DraftChoice {
  readonly kind: "choice";
  readonly options: readonly WeightedText[];
  /** Whether the file lets a pupil pick several. */
  readonly isMultiple: boolean;
  readonly keepsOrder?: boolean | undefined;
}

export interface DraftTruth {
  readonly kind: "truth";
  readonly isTrue: boolean;
  readonly feedbackIfTrue?: SourceText | undefined;
  readonly feedbackIfFalse?: SourceText | undefined;
}

export interface DraftWords {
  readonly kind: "words";
  readonly answers: readonly { readonly text: string; readonly weight: number }[];
  /** Whether `*` stands for any text, as it does in Moodle. */
  readonly hasWildcards?: boolean | undefined;
  readonly isExact?: boolean | undefined;
}

export interface DraftNumbers {
  readonly kind: "numbers";
  /** `range` is missing where `text` is not a number. */
  readonly answers: readonly {
    readonly text: string;
    readonly range: ToleranceRange | undefined;
    readonly weight: number;
  }[];
}

export interface DraftPairs {
  readonly kind: "pairs";
  /** A right side whose left is empty matches nothing. */
  readonly pairs: readonly { readonly left: SourceText; readonly right: SourceText }[];
}

/** A whole file, as a reader gives it. */
export interface DraftQuiz {
  readonly kind: "drafts";
  readonly title?: string | undefined;
  /** A reader may make them one by one, so that a file past the limit is not read to its end. */
  readonly drafts: Iterable<Draft>;
  readonly sheet?: SheetPreview | undefined;
}

/** The weight of an answer that is wholly right. */
export const FULL_MARKS = 100;

export function plain(text: string): SourceText {
  return { text, format: "plain" };
}

export function unplayable(reason: Message): DraftAnswer {
  return { kind: "unplayable", reason };
}

export function remark(position: QuizPosition, prompt: SourceText, reason: Message): Draft {
  return { position, prompt, answer: { kind: "remark", reason } };
}

export function refuseQuiz(message: Message, position?: QuizPosition): QuizRefusal {
  return { kind: "refusal", message, position };
}

export function refuseTooMany(position?: QuizPosition): QuizRefusal {
  return refuseQuiz(msg("quizFile.tooMany", { max: MAX_QUIZ_QUESTIONS }), position);
}

/** What a question is worth, read from `written`. A number out of range gives a warning instead. */
export function checkPoints(points: number, written: string) {
  if (points > 0 && points <= MAX_POINTS) return { points, warnings: [] };
  const warning = msg("quizFile.badPoints", { text: excerptOf(written), max: MAX_POINTS });
  return { points: undefined, warnings: [warning] };
}

export const WHOLE_FILE: QuizPosition = { unit: "line", number: 0 };

export function atLine(number: number): QuizPosition {
  return { unit: "line", number };
}

export function atRow(number: number): QuizPosition {
  return { unit: "row", number };
}

/** The last part of a Moodle category such as `$course$/top/Fractions`, unless Moodle named it. */
export function titleOfCategory(category: string): string | undefined {
  const name = category.split(/(?<!\/)\/(?!\/)/).at(-1) ?? "";
  const title = name.replaceAll("//", "/").trim();
  return /^(?:$|\$\w+\$$|top$|default\b|défaut|por defecto|standard für|padrão para)/i.test(title)
    ? undefined
    : title;
}

const MAX_EXCERPT_LENGTH = 60;

/** The first words of a teacher's text, for a message. */
export function excerptOf(text: string): string {
  const start = text.trimStart().slice(0, 4 * MAX_EXCERPT_LENGTH);
  return truncate(start.replace(/\s+/g, " ").trim(), MAX_EXCERPT_LENGTH);
}
