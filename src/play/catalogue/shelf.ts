import type { IGame } from "../../engine/game.js";

/** The games that a site serves at this moment. */
export interface Shelf {
  all(): readonly IGame[];
  find(id: string): IGame | undefined;
  /** Where a game was read from, if it was. */
  fileOf?(id: string): string | undefined;
}

/** A shelf that never changes. */
export function shelve(games: readonly IGame[]): Shelf {
  const byId = new Map<string, IGame>();
  for (const game of games) {
    const rival = byId.get(game.id);
    if (rival) throw new Error(`"${rival.title}" and "${game.title}" share the id "${game.id}".`);
    byId.set(game.id, game);
  }
  return { all: () => games, find: (id) => byId.get(id) };
}
