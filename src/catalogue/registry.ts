import type { IMatchGame } from "../engine/match.js";
import type { IGame } from "../engine/state.js";
import { Adventure } from "../games/adventure/adventure.js";
import { oopCavern } from "../games/cavern/cavern.js";
import { CAVERN_QUESTS } from "../games/cavern/quests.js";
import { lightSwitch } from "../games/light-switch/light-switch.js";
import { MATCH_GAMES } from "../matches/match-games.js";
import type { Quest } from "../quests/quest.js";
import { asQuestGame, withQuests } from "../quests/quest-game.js";
import { QuestSet } from "../quests/quest-set.js";
import { packagePath } from "../runtime/package-path.js";
import type { GameFile } from "./game-file.js";

/** The games that a site serves at this moment. */
export interface GameRegistry {
  /** The quests that span games. */
  readonly courses: QuestSet;
  readonly matchGames: readonly IMatchGame[];
  all(): readonly IGame[];
  find(id: string): IGame | undefined;
  /** Resolves once this game, or else every game, has been read for the first time. */
  whenLoaded?(id?: string): Promise<void>;
  /** Where a game was read from, if it was. */
  fileOf?(id: string): Pick<GameFile, "file" | "parts"> | undefined;
}

/** A registry whose games never change. */
export function fixedRegistry(
  games: readonly IGame[],
  quests: readonly Quest[] = [],
  matchGames: readonly IMatchGame[] = [],
): GameRegistry {
  const titles = new Map<string, string>();
  for (const { id, title } of [...matchGames, ...games]) {
    const other = titles.get(id);
    if (other !== undefined)
      throw new Error(`"${other}" and "${title}" share the id "${id}". Change one.`);
    titles.set(id, title);
  }
  const byId = new Map(games.map((game) => [game.id, game]));
  const rewarding = quests.find(({ reward }) => reward.length > 0);
  if (rewarding) throw new Error(`"${rewarding.name}" spans games, so it cannot give a reward.`);
  const courses = new QuestSet(quests);
  return { courses, matchGames, all: () => games, find: (id) => byId.get(id) };
}

export const BUILT_IN_GAMES: readonly IGame[] = [withQuests(oopCavern, CAVERN_QUESTS), lightSwitch];

export const BUILT_IN_IDS = [...BUILT_IN_GAMES, ...MATCH_GAMES].map(({ id }) => id);

export const SAMPLES_FOLDER = packagePath("data/samples");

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
