import { listLanguageTags, loadLanguage } from "../../runtime/load-language.js";
import { ENGLISH } from "../../text/language.js";
import { msg } from "../../text/message.js";
import { MAX_FILE_BYTES, MAX_QUIZ_LINES } from "../limits.js";
import { countMatches, decodeText, NOT_UNICODE } from "../text.js";
import { detectTextFormat, isZip } from "./detect-format.js";
import { atLine, type DraftQuiz, refuseQuiz } from "./draft.js";
import type { QuizAmbiguity, QuizNote, QuizReading, QuizRefusal } from "./quiz.js";

export interface QuizOptions {
  /** How to read a sheet, such as "question,option,option,answer". Other formats ignore it. */
  readonly columns?: string | undefined;
  /** The teacher's language, for the few words that are added, such as "True" and "False". */
  readonly language?: string | undefined;
}

/**
 * Reads a teacher's questions from a sheet, a workbook, GIFT, Aiken or Moodle XML, told apart by
 * content. No file makes it throw. Each reader is loaded when it is first needed.
 */
export async function readQuiz(bytes: Uint8Array, options: QuizOptions = {}): Promise<QuizReading> {
  if (bytes.length > MAX_FILE_BYTES) {
    return refuseQuiz(msg("quizFile.tooLarge", { max: MAX_FILE_BYTES / 2 ** 20 }));
  }
  const { columns = "", language: tag = ENGLISH.tag } = options;
  const { file, notes } = isZip(bytes)
    ? { file: await loadWorkbook(bytes, columns), notes: [] }
    : await parseText(bytes, columns);
  if (file.kind !== "drafts") return file;

  const { buildQuiz } = await import("./build-quiz.js");
  const result = await buildQuiz(
    file,
    listLanguageTags().includes(tag) ? loadLanguage(tag) : ENGLISH,
  );
  if (result.kind !== "quiz") return result;
  const quiz = { ...result.quiz, notes: [...notes, ...result.quiz.notes] };
  return { kind: "quiz", quiz, ...(file.sheet && { sheet: file.sheet }) };
}

type ParsedFile = DraftQuiz | QuizRefusal | QuizAmbiguity;

async function loadWorkbook(bytes: Uint8Array, columns: string): Promise<ParsedFile> {
  const { readWorkbook } = await import("./sheet/read-sheet.js");
  return readWorkbook(bytes, columns);
}

async function parseText(bytes: Uint8Array, columns: string) {
  const { value: text, problems } = decodeText(bytes);
  if (text === undefined) return { file: refuseQuiz(msg("quizFile.otherFile")), notes: [] };
  const notes = problems.map(
    (problem): QuizNote => ({
      ...atLine(problem.line ?? 1),
      isLeftOut: false,
      excerpt: "",
      message: msg(problem === NOT_UNICODE ? "quizFile.notUnicode" : "quizFile.damagedText"),
    }),
  );
  return { file: await parseByFormat(text, columns), notes };
}

async function parseByFormat(text: string, columns: string): Promise<ParsedFile> {
  const format = detectTextFormat(text);
  if (format !== "sheet" && countMatches(text, /[\n<]/g, MAX_QUIZ_LINES) > MAX_QUIZ_LINES) {
    return refuseQuiz(msg("quizFile.tooDense"));
  }
  switch (format) {
    case "moodle-xml":
      return (await import("./moodle-xml.js")).readMoodleXml(text);
    case "gift":
      return (await import("./gift.js")).readGift(text);
    case "aiken":
      return (await import("./aiken.js")).readAiken(text);
    case "sheet":
      return (await import("./sheet/read-sheet.js")).readSeparatedText(text, columns);
  }
}
