import type { Ending } from "./scene.js";

/** A fact that a move made true. Journals and quests are folded from these, so a State keeps no counts. */
export interface GameEvent {
  /**
   * | Type | Target |
   * |---|---|
   * | `entered`, `trapped`, `learned`, `solved`, `missed` | A State |
   * | `passed` | A State that sent the seeker on, perhaps before they saw it |
   * | `fault` | The State in which the game's own code went wrong |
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
  readonly fault?: Fault;
}

/** Something wrong with a game as it is written, for the checker to report. */
export interface Fault {
  readonly code: "story-error" | "unsupported" | "empty-passage" | "broken-link";
  /** The place in which it is written. */
  readonly place: string;
  readonly line: number;
  readonly message: string;
  /** With `broken-link`, the name that leads nowhere. */
  readonly to?: string;
}

/** No seeker ever stands in such a place, so only an event shows that it was reached. */
export function isFleeting({ type }: GameEvent): boolean {
  return type === "trapped" || type === "passed";
}

export function endingEvents(game: string, ending: Ending | undefined): GameEvent[] {
  if (!ending) return [];
  return (ending === "win" ? ["finished", "won"] : ["finished"]).map((type) => ({
    type,
    target: game,
  }));
}
