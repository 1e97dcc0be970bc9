import { explainFailure, runInThread } from "../../catalogue/game-threads.js";
import type { Refusal } from "../../engine/state.js";
import type { ImportRequest, QuizImport } from "../../formats/quiz/maker/import-quiz.js";
import { msg } from "../../text/message.js";
import {
  changeQuestions,
  listQuestions,
  type QuestionChange,
  type QuestionList,
} from "./change-questions.js";

/* Reads quizzes, and the questions of large games, in worker threads, so that no file stalls the server. */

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

export async function loadQuestionList(bytes: Uint8Array): Promise<QuestionList | undefined> {
  return bytes.length < MIN_BYTES_FOR_THREAD
    ? listQuestions(bytes)
    : runInThread(WORKER, "listQuestions", bytes);
}

export async function withQuestionsChanged(
  bytes: Uint8Array,
  change: QuestionChange,
): Promise<Uint8Array | Refusal> {
  const task = { bytes, change };
  return bytes.length < MIN_BYTES_FOR_THREAD
    ? changeQuestions(task)
    : runInThread(WORKER, "changeQuestions", task);
}
