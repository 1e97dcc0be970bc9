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
