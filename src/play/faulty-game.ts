import type { IGame } from "../engine/game.js";
import type { Log } from "./log.js";

/** For a page about many games, which a fault in the code of one must not take down. */
export function unlessFaulty<T>(game: IGame, log: Log, look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    log.error({ err: error, game: game.id }, "The game failed");
    return undefined;
  }
}
