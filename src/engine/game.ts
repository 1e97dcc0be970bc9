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
  readonly blurb?: string | undefined;
  readonly author?: string | undefined;
  /** The language of the game's own text, as a BCP 47 tag. English by default. */
  readonly language?: string | undefined;
  /** Chooses the look of the game's pages. */
  readonly theme?: "cavern" | "book" | "story" | undefined;
  /** The files that may be served for this game: each one's name in `pictureAddress`, and its path. */
  readonly pictures?: ReadonlyMap<string, string> | undefined;
}

/** What the seeker has done in this run, undone or not. */
export interface Past {
  /** States, the latest last. */
  readonly visited: readonly string[];
  readonly solved: readonly string[];
  readonly held: readonly string[];
}

export const NO_PAST: Past = { visited: [], solved: [], held: [] };

/** A set of States, with the way into them. `P` is one seeker's progress, as plain JSON. */
export interface IGame<P = unknown> extends Cover {
  /** Whether seekers may take moves back. */
  readonly undo?: boolean | undefined;
  readonly guide?: Guide<P> | undefined;
  start(dice: Dice): Step<P>;
  stateOf(progress: P): IState<P>;
  /** Validates saved progress, and carries it across edits of the game. */
  restore(saved: unknown, past?: Past): Outcome<P>;
  /** Gives the seeker items, as the reward of a quest. */
  grant?(progress: P, items: readonly string[]): Step<P>;
  /** Help for one search. `watched` are items that something outside the game reads. */
  proof?(watched?: readonly string[]): Proof<P>;
}

export function coverOf({ id, title, blurb, author, language, theme, pictures }: Cover): Cover {
  return { id, title, blurb, author, language, theme, pictures };
}

export function pictureAddress(game: string, name: string): string {
  return ["/play", ...[game, "pictures", ...name.split("/")].map(encodeURIComponent)].join("/");
}
