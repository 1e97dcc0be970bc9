import type { IMatchGame } from "../engine/match.js";
import type { IGame } from "../engine/state.js";
import type { Quest } from "../quests/quest.js";
import { QuestSet } from "../quests/quest-set.js";
import type { GameFile } from "./game-file.js";

/** The games that a site serves at this moment. */
export interface GameRegistry {
  /** The quests that span games. */
  readonly courses: QuestSet;
  readonly matchGames: readonly IMatchGame[];
  all(): readonly IGame[];
  find(id: string): IGame | undefined;
  /** Where a game was read from, if it was. */
  fileOf?(id: string): Pick<GameFile, "file" | "parts"> | undefined;
}

/** A shelf that never changes. */
export function fixedRegistry(
  games: readonly IGame[],
  quests: readonly Quest[] = [],
  matchGames: readonly IMatchGame[] = [],
): GameRegistry {
  const byId = new Map<string, IGame>();
  for (const game of games) {
    const rival = byId.get(game.id);
    if (rival) throw new Error(`"${rival.title}" and "${game.title}" share the id "${game.id}".`);
    byId.set(game.id, game);
  }
  const paying = quests.find(({ reward }) => reward.length > 0);
  if (paying) throw new Error(`"${paying.name}" spans games, so it cannot give a reward.`);
  return {
    courses: new QuestSet(quests),
    matchGames,
    all: () => games,
    find: (id) => byId.get(id),
  };
}
