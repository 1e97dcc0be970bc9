import { loadLanguage } from "../../../runtime/load-language.js";
import type { QuizAmbiguity, QuizRefusal, QuizResult } from "../quiz.js";
import { readQuiz } from "../read-quiz.js";
import { type WrittenQuiz, writeQuestions } from "./write-questions.js";

/** Plain data, which can cross to a worker thread. */
export interface ImportRequest {
  readonly bytes: Uint8Array;
  /** The roles of a sheet's columns, if they are not to be worked out. */
  readonly columns?: string | undefined;
  /** The tag of one of the site's languages. */
  readonly language: string;
  readonly seed: number;
}

export type QuizImport =
  QuizRefusal | QuizAmbiguity | (Omit<QuizResult, "quiz"> & { readonly quiz: WrittenQuiz });

/** Reads a teacher's file, and writes its questions for the maze maker. */
export async function importQuiz({
  bytes,
  columns,
  language,
  seed,
}: ImportRequest): Promise<QuizImport> {
  const reading = await readQuiz(bytes, { columns, language });
  return reading.kind === "quiz"
    ? { ...reading, quiz: writeQuestions(reading.quiz, loadLanguage(language), seed) }
    : reading;
}
