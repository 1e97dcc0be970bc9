/* The tasks that `question-threads.ts` runs in worker threads. */

export { importQuiz } from "../../formats/quiz/maker/import-quiz.js";
export { addAnswer, addFormerNames } from "./add-settings.js";
export { changeQuestions, listQuestions } from "./change-questions.js";
