import type { Ending } from "./scene.js";

/** A fact that a move made true. Journals and quests are folded from these, so a State keeps no counts. */
export interface GameEvent {
  /**
   * | Type | Target |
   * |---|---|
   * | `entered`, `trapped`, `learned`, `solved`, `missed` | A State |
   * | `gained` | An item |
   * | `finished`, `won` | A game. These follow from a scene's ending, so no game need emit them. |
   * | `advanced`, `achieved` | A quest; an achievement |
   *
   * A game may add types of its own, for objectives to count.
   */
  readonly type: string;
  readonly target: string;
  /** With `missed`, the wrong answer. */
  readonly answer?: string;
}

export function endingEvents(game: string, ending: Ending | undefined): GameEvent[] {
  if (!ending) return [];
  return (ending === "win" ? ["finished", "won"] : ["finished"]).map((type) => ({
    type,
    target: game,
  }));
}
