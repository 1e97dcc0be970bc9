import type { Ending, GameFault, Move, Offer } from "./state.js";

/** What a game can tell the checker, to make one search faster and its findings plainer. */
export interface Proof<P> {
  /**
   * Equal for two progresses only if the same moves lead on from them to the same places.
   * By default, the whole progress as JSON. A whole number is the fastest kind of key.
   */
  key?(progress: P): string | number;
  /** Long work that the key needs, in steps between which the checker can let others run. */
  prepare?(): Iterable<unknown>;
  /** The scene's ending, without the cost of a scene. */
  ending?(progress: P): Ending | undefined;
  /** The moves worth trying, where they are not just those on offer. */
  moves?(progress: P): readonly (Offer & Move)[];
  /** Whether holding this item can open or shut any way. By default, it can. */
  reads?(item: string): boolean;
  /** A right answer, if a question is open. */
  answer?(progress: P): string | undefined;
  /** Whether some move is worth making before that answer. Then `moves` must list the answer too. */
  mayWait?(progress: P): boolean;
  /** All that the seeker holds, hidden items too. */
  items?(progress: P): readonly string[];
  readonly outline?: Outline;
  /** Faults that show in the game's own code without playing it. */
  faults?(): Iterable<GameFault>;
  /** Whether there is more to search beyond an ending. By default, there is not. */
  goesOn?(progress: P): boolean;
  /** Why a seeker might have ways on from here that `moves` cannot list. */
  doubt?(progress: P): string | undefined;
  /** Why the search should not go on from here, where it could go on for ever. */
  horizon?(progress: P): string | undefined;
  /** What it took to arrive at this progress, in units of about a microsecond, counted and not timed. */
  work?(progress: P): number;
  /** What makes the game so large, for when a search has had to stop. */
  whyLarge?(): string | undefined;
}

/** A game as its author wrote it, whatever play makes of it. */
export interface Outline {
  readonly noun: "page" | "cell" | "passage";
  readonly start: string;
  /** In the order written. */
  places(): Iterable<OutlinePlace>;
  place(id: string): OutlinePlace | undefined;
  /** Items that quests give, and the quest that gives each. */
  readonly rewards?: ReadonlyMap<string, string>;
  /** The line that first tests an item. */
  lineTesting?(item: string): number | undefined;
}

export interface OutlinePlace {
  readonly id: string;
  readonly title: string;
  readonly line: number | undefined;
  /** The author wrote nothing about it, so nobody minds if it is out of reach. */
  readonly plain: boolean;
  readonly ending: Ending | undefined;
  readonly asks: boolean;
  /** The items that it can give, take away, and test in a lock or a condition. */
  readonly gives: readonly string[];
  readonly takes: readonly string[];
  readonly tests: readonly string[];
  /** What entering it needs. */
  readonly lock: Lock;
  readonly links: readonly OutlineLink[];
  /** Only in a maze. */
  readonly cell?: { readonly column: number; readonly row: number; readonly trap: boolean };
}

export interface OutlineLink {
  readonly move: string;
  readonly label: string;
  /** It may name no place. */
  readonly to: string;
  readonly line: number | undefined;
  /** What the link itself needs, as far as that can be said in items. */
  readonly lock: Lock;
}

export interface Lock {
  /** One item from each of these lists. */
  readonly needs: readonly (readonly string[])[];
  /** None of these. */
  readonly shuns: readonly string[];
}

export const NO_LOCK: Lock = { needs: [], shuns: [] };

/** JSON that does not depend on the order in which an object was given its properties. */
export function canonicalJson(progress: unknown): string {
  return JSON.stringify(progress, (_name, value) => {
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject ? Object.fromEntries(Object.entries(value).sort(byName)) : value;
  });
}

function byName([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
