import { readFileWithinLimit } from "../catalogue/read-file.js";
import { SeededDice, shuffled } from "../engine/dice.js";
import { importQuiz } from "../formats/quiz/maker/import-quiz.js";
import { type MazeRecipe, makeMaze } from "../formats/quiz/maker/make-maze.js";
import {
  describeAtPosition,
  describeNote,
  picturesUsedIn,
} from "../formats/quiz/maker/write-questions.js";
import type { QuizAmbiguity } from "../formats/quiz/quiz.js";
import { loadLanguage } from "../runtime/load-language.js";
import { formatCount } from "../text/format.js";
import { ENGLISH } from "../text/language.js";
import { CommandError } from "./output.js";

export interface QuizMazeOptions extends Omit<MazeRecipe, "language"> {
  /** The quiz's file. */
  readonly from: string;
  readonly columns?: string;
  readonly pick?: number;
  readonly language: string;
}

/** The text and the pictures for `new maze --from`. Each question left out is named on standard error. */
export async function makeMazeFromFile(options: QuizMazeOptions) {
  const { from, seed } = options;
  const bytes = await readFileWithinLimit(from);
  if (typeof bytes === "string") throw new CommandError(`${from}: ${bytes}`);
  const read = await importQuiz({ ...options, bytes });
  if (read.kind === "ambiguity") throw new CommandError(`${from}: ${describeAmbiguity(read)}`);
  if (read.kind === "refusal")
    throw new CommandError(
      `${from}: ${ENGLISH.format(describeAtPosition(read.message, read.position))}`,
    );

  const { questions, notes, pictures } = read.quiz;
  for (const note of notes)
    console.error(
      `${from}: ${note.isLeftOut ? "left out" : "note"}: ${ENGLISH.format(describeNote(note))}`,
    );
  if (questions.length === 0)
    throw new CommandError(`${from} has no question that can be played, so no game was written.`);
  const { pick = questions.length } = options;
  if (pick > questions.length) {
    throw new CommandError(
      `${from} has only ${formatCount(questions.length, "question")} that can be played. Pick fewer.`,
    );
  }

  const picked = new Set(shuffled(questions, new SeededDice(seed)).slice(0, pick));
  const text = makeMaze(
    questions.filter((question) => picked.has(question)),
    { ...options, language: loadLanguage(options.language) },
  );
  const used = new Set(picturesUsedIn(text, pictures.keys()));
  return { text, count: pick, pictures: [...pictures].filter(([name]) => used.has(name)) };
}

function describeAmbiguity({ message, readings, roles }: QuizAmbiguity): string {
  const choices = readings.map(
    ({ label, columns }) =>
      `  --columns ${JSON.stringify(columns)}\n      ${ENGLISH.format(label)}`,
  );
  const advice =
    choices.length > 0
      ? "Run this again with one of these:"
      : `Name each column's role, as in --columns ${roles.join(",")}`;
  return [`${ENGLISH.format(message)} ${advice}`, ...choices].join("\n");
}
