import { AMBIGUOUS_SHEET, PICTURE_QUIZ, pasteQuiz, pressWith } from "../editor/quiz-site.js";
import type { AdminExamples } from "./admin-examples.js";

const GIFT = `Match them. {=France -> Paris =Peru -> Lima =Mali -> Bamako}

What is \\\\(\\\\pi\\\\)? {#3.14:0.01 ####It goes on for ever.}

Which are even? {~%50%2 ~%50%4#Twice two. ~%-100%5}

Discuss. {}`;

/** Every kind of page of the maze maker and the question form. Each follows from the one before. */
export const QUIZ_EXAMPLES: AdminExamples = {
  "a quiz that is refused": (admin) => pasteQuiz(admin, " "),
  "an ambiguous sheet": (admin) => pasteQuiz(admin, AMBIGUOUS_SHEET),
  "a question to correct": async (admin) => {
    await pasteQuiz(admin, PICTURE_QUIZ);
    await pressWith(admin, "correct", "1");
    return pressWith(admin, "save", "yes", { "right-0": undefined });
  },
  "a quiz's preview": (admin) => pasteQuiz(admin, GIFT),
  "a maze that is ready": (admin) => pressWith(admin, "make", "yes", { title: "Mixed" }),
  "a game's questions": (admin) => admin.open("/admin/games/mixed/questions"),
  "a new question with pairs": (admin) => admin.open("/admin/games/mixed/questions/new?kind=pairs"),
  "a typed question": (admin) => admin.open("/admin/games/mixed/questions/2"),
};
