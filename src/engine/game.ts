import type { Dice } from "./dice.js";
import type { Guide } from "./guide.js";
import type { Outcome, Step } from "./outcome.js";
import type { Proof } from "./proof.js";
import type { IState } from "./state.js";

/** How a game presents itself in the list of games and on its pages. */
export interface Cover {
  /** Names the game in addresses and in saves. */
  readonly id: string;
  readonly title: string;
  readonly blurb?: string;
  readonly author?: string;
  /** The language of the game's own text, as a BCP 47 tag. English by default. */
  readonly language?: string;
  /** Chooses the look of the game's pages. */
  readonly theme?: "cavern" | "book";
  /** The files that may be served for this game: each one's name in `pictureAddress`, and its path. */
  readonly pictures?: ReadonlyMap<string, string>;
}

/** A set of States, with the way into them. `P` is one seeker's progress, as plain JSON. */
export interface IGame<P = unknown> extends Cover {
  /** Whether seekers may take moves back. */
  readonly undo?: boolean;
  readonly guide?: Guide<P>;
  start(dice: Dice): Step<P>;
  stateOf(progress: P): IState<P>;
  /**
   * Validates saved progress, and carries it across edits of the game.
   * `trail` names the States that the seeker has visited, the latest last.
   */
  restore(saved: unknown, trail: readonly string[]): Outcome<P>;
  /** Help for one search. `watched` are items that something outside the game reads. */
  proof?(watched?: readonly string[]): Proof<P>;
}

export function pictureAddress(game: string, name: string): string {
  return ["/play", ...[game, "pictures", ...name.split("/")].map(encodeURIComponent)].join("/");
}
