import { type Dice, SeededDice, shuffled } from "../../../engine/dice.js";
import type { Theme } from "../../../engine/state.js";
import { type GridPosition, makeCellId } from "../../../games/maze/grid.js";
import type { Language } from "../../../text/language.js";
import { type Message, msg } from "../../../text/message.js";
import { writeHeading, writeInline } from "../../questions/write-inline.js";
import {
  linesOfSetting,
  type Setting,
  settingsOf,
  type WrittenQuestion,
} from "../../questions/written-question.js";
import { drawMaze } from "../../starters/random-maze.js";
import { planMaze, type QuestionOrder, type QuizLayout } from "./floor-plan.js";

export interface MazeRecipe {
  readonly title: string;
  readonly theme: Theme;
  readonly order: QuestionOrder;
  /** The language of the rooms' names and text, and of the questions' numbers. */
  readonly language: Language;
  readonly seed: number;
}

export const MAX_SEED = 2 ** 32 - 1;

/** The fewest questions for one side room, for two, and so on. A theme has a treasure for each. */
const QUESTIONS_FOR_SIDE_ROOMS = [1, 5, 12, 30, 60];

const KEYS_PER_LINE = 8;

/** The Markdown of a maze that no seeker can win without answering each of these questions. */
export function makeMaze(questions: readonly WrittenQuestion[], recipe: MazeRecipe): string {
  const { title, theme, order, language, seed } = recipe;
  const dice = new SeededDice(seed);
  const count = questions.length;
  const plan = planMaze(
    order,
    count,
    QUESTIONS_FOR_SIDE_ROOMS.filter((least) => count >= least).length,
    dice,
  );
  const say = (message: Message) => writeInline([language.format(message)]);
  const list = (message: Message) => shuffled(say(message).split(" | "), dice);
  // A key is named after its cell, so that the last door says where to look for it.
  const keyOf = (cell: GridPosition) => `${say(msg("made.key", { theme }))} (${makeCellId(cell)})`;

  const names = list(msg("made.rooms", { theme }));
  const rooms = questions.map((question, index) => {
    const cell = plan.questions[index] ?? plan.start;
    const settings = settingsOf(withOptionsShuffled(question, dice), true);
    if (order === "any") settings.push(["reward", keyOf(cell)]);
    return writeCell(cell, names[index % names.length] ?? "", settings);
  });

  const treasures = list(msg("made.treasures", { theme })).slice(0, plan.sideRooms.length);
  const sideRooms = plan.sideRooms.map((cell, index) =>
    writeCell(
      cell,
      say(msg("made.sideRoom", { theme })),
      [["adds", treasures[index] ?? ""]],
      say(msg("made.sideText", { theme })),
    ),
  );
  const quest: Setting[] = [
    ...treasures.map((treasure): Setting => ["objective", `have ${treasure} | ${treasure}`]),
    ["achievement", say(msg("made.achievement", { theme }))],
  ];

  const front: Setting[] = [
    ["format", "2"],
    ["language", language.tag],
    ["theme", theme],
    ["shuffle", "yes"],
  ];
  const opening = `${say(msg("made.startText", { theme }))} ${say(msg("made.rules", { order }))}`;
  const lock = order === "any" ? requireAll(plan.questions.map(keyOf)) : [];
  const sections = [
    writeSection(`# ${writeHeading(title)}`, front, say(msg("made.blurb", { theme }))),
    `\`\`\`maze\n${drawPlan(plan)}\n\`\`\``,
    writeCell(plan.start, say(msg("made.start", { theme })), [], opening),
    ...rooms,
    writeCell(
      plan.goal,
      say(msg("made.goal", { theme })),
      lock,
      say(msg("made.goalText", { theme })),
    ),
    ...sideRooms,
    writeSection(
      `## Quest: ${say(msg("made.quest", { theme }))}`,
      quest,
      say(msg("made.questText")),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

/** Some sheets always put the right option first, and the file should not show that either. */
function withOptionsShuffled(question: WrittenQuestion, dice: Dice): WrittenQuestion {
  return question.shuffles ? { ...question, options: shuffled(question.options, dice) } : question;
}

function requireAll(keys: readonly string[]): Setting[] {
  return Array.from({ length: Math.ceil(keys.length / KEYS_PER_LINE) }, (_, line) => [
    "requires",
    keys.slice(line * KEYS_PER_LINE, (line + 1) * KEYS_PER_LINE).join(", "),
  ]);
}

function drawPlan({ start, goal, doors }: QuizLayout): string {
  return drawMaze(doors, [
    ["S", start],
    ["G", goal],
  ]);
}

function writeCell(
  cell: GridPosition,
  title: string,
  settings: readonly Setting[],
  text = "",
): string {
  return writeSection(`## ${makeCellId(cell)}: ${title}`, settings, text);
}

function writeSection(heading: string, settings: readonly Setting[], text: string): string {
  return [heading, ...settings.flatMap(linesOfSetting), ...(text ? ["", text] : [])].join("\n");
}
