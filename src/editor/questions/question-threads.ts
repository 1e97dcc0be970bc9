import { explainFailure, runInThread } from "../../catalogue/game-threads.js";
import type { Refusal } from "../../engine/state.js";
import type { ImportRequest, QuizImport } from "../../formats/quiz/maker/import-quiz.js";
import { msg } from "../../text/message.js";
import { addAnswer, addFormerNames, type FormerName, type NewAnswer } from "./add-settings.js";
import {
  changeQuestions,
  listQuestions,
  type QuestionChange,
  type QuestionList,
} from "./change-questions.js";

/* Reads quizzes, and reads and changes large games, in worker threads, so that no file stalls the server. */

const WORKER = "editor/questions/question-worker.js";

/** For a smaller game, starting a thread would take far longer than the work. */
const MIN_BYTES_FOR_THREAD = 32 * 1024;

/** It never rejects for a file's fault. */
export function importQuizInThread(request: ImportRequest): Promise<QuizImport> {
  return runInThread<QuizImport>(WORKER, "importQuiz", request).catch((error) => {
    return {
      kind: "refusal",
      message: msg("maker.failed", { reason: `Reading this file ${explainFailure(error)}.` }),
    };
  });
}

export function loadQuestionList(bytes: Uint8Array): Promise<QuestionList | undefined> {
  return runOnFile(listQuestions, bytes, bytes.length);
}

export function withQuestionsChanged(
  bytes: Uint8Array,
  change: QuestionChange,
): Promise<Uint8Array | Refusal> {
  return runOnFile(changeQuestions, { bytes, change }, bytes.length);
}

export function withAnswerAdded(bytes: Uint8Array, added: NewAnswer): Promise<Uint8Array> {
  return runOnFile(addAnswer, { bytes, ...added }, bytes.length);
}

export function withFormerNames(bytes: Uint8Array, names: FormerName[]): Promise<Uint8Array> {
  return runOnFile(addFormerNames, { bytes, names }, bytes.length);
}

/** Runs one of the worker's tasks on a file of this size: in a thread, unless the file is small. */
async function runOnFile<Input extends object, Result>(
  task: (input: Input) => Result,
  input: Input,
  size: number,
): Promise<Result> {
  return size < MIN_BYTES_FOR_THREAD ? task(input) : runInThread(WORKER, task.name, input);
}
