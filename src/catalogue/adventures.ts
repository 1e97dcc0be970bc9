import type { IGame } from "../engine/state.js";
import { Adventure } from "../games/adventure/adventure.js";
import { asQuestGame } from "../quests/quest-game.js";

/** The maze or the book under a game's quests. Other kinds of game have no places to name. */
export function asAdventure(game: IGame): Adventure | undefined {
  const { inner } = asQuestGame(game);
  return inner instanceof Adventure ? inner : undefined;
}

/** Every item that a game gives or tests. */
export function listItemNames(game: Adventure): string[] {
  const items = new Set(game.tested?.keys());
  for (const { rules, question } of game.places.values()) {
    const named = [rules.adds, rules.addsOnce, rules.requires, question?.reward ?? []];
    for (const item of named.flat()) items.add(item);
  }
  return [...items].sort();
}
