import { readGame } from "../../src/formats/game-file.js";
import type { IGame } from "../../src/index.js";
import { QuestGame } from "../../src/quests/quest-game.js";

/** The game that a file of this text gives. */
export function gameOf(text: string, id = "test"): IGame {
  const { value, problems } = readGame(Buffer.from(text), { id, title: id });
  if (!value)
    throw new Error(problems.map(({ line, message }) => `${line}: ${message}`).join("\n"));
  return value;
}

/** A corridor of three questions, east from the start: a single choice, several right options, and pairs. */
export function themedMaze(theme: string): IGame {
  const text = String.raw`# Fractions for the whole of Year Seven
format: 2
theme: ${theme}

~~~maze
+--+--+--+--+--+
|S           G |
+--+--+--+--+--+
~~~

## B1
question: A tank is $\frac{3}{4}$ full. You add $\frac{1}{8}$ of a tank. How full is it now?
option: $\frac{7}{8}$
option: $\frac{4}{12}$
feedback: Never add the bottoms.
option: $\frac{1}{2}$
option: $\frac{5}{8}$
answer: $\frac{7}{8}$
explain: Three quarters are six eighths.

## C1
question: Which are even?
option: 2
option: 3
option: 4
answer: 2
answer: 4
match: all

## D1
question: Match each number to its name.
pair: 1 -> one
pair: 2 -> two
`;
  return gameOf(text, theme);
}

/** A game of chance: each move rolls a die and keeps the result. */
export const diceGame: IGame<number[]> = {
  id: "dice",
  title: "Dice",
  undo: true,
  start: (dice) => ({ progress: [dice.pick(1_000_000)] }),
  restore: (saved) => (Array.isArray(saved) ? { progress: saved } : { refusal: "Not rolls." }),
  stateOf: () => ({
    id: "table",
    moves: () => [{ id: "roll", label: "Roll" }],
    scene: (rolls) => ({
      title: rolls.join(" "),
      body: [],
      moves: [{ id: "roll", label: "Roll" }],
    }),
    handle: (_move, rolls, dice) => ({ progress: [...rolls, dice.pick(1_000_000)] }),
  }),
};

/** The game that quests are wrapped around, if any are. */
export function withoutQuests(content: unknown): unknown {
  return content instanceof QuestGame ? content.inner : content;
}
