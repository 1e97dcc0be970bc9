import type { Dice } from "./dice.js";
import type { Ending, GameEvent, GameFault, Move, Offer } from "./state.js";

/** Optional hints from a game, which make the checker faster and its findings clearer. */
export interface Proof<P> {
  /**
   * Identifies a state of the search. Two progresses may share a key only if the same moves lead
   * from them to the same places. By default, the whole progress as JSON. A whole number is the
   * fastest kind of key.
   */
  key?(progress: P): string | number;
  /** Slow work to do before `key` is called. The checker may pause between its steps. */
  prepare?(): Iterable<unknown>;
  /** The scene's ending, without the cost of a scene. */
  ending?(progress: P): Ending | undefined;
  /** The moves that the search should try, if they differ from the moves on offer. */
  moves?(progress: P): readonly (Offer & Move)[];
  /** Wraps the search's dice, for a game that merges rolls without its States knowing. */
  dice?(dice: Dice): Dice;
  /** Whether any rule of the game depends on holding this item. By default, every item counts. */
  reads?(item: string): boolean;
  /** A right answer, if a question is open. */
  answer?(progress: P): string | undefined;
  /** Whether a move is worth making before answering. If so, `moves` must list the answer. */
  mayWait?(progress: P): boolean;
  /** Everything that the seeker holds, including hidden items. */
  items?(progress: P): readonly string[];
  /** The value of each counter. The checker explains faults with them. */
  counters?(progress: P): Readonly<Record<string, number>>;
  readonly outline?: Outline;
  /** The faults that can be found in the game's own code without playing it. */
  faults?(): Iterable<GameFault>;
  /** Whether the search should continue past this ending. By default, it stops. */
  goesOn?(progress: P): boolean;
  /**
   * The reason why `moves` may be incomplete here, if there is one. The search goes on, but it can
   * no longer prove the game sound.
   */
  doubt?(progress: P): string | undefined;
  /**
   * The reason why the states beyond this one may be unbounded, if there is one. The search does
   * not go past this state, and it can no longer prove the game sound.
   */
  horizon?(progress: P): string | undefined;
  /**
   * The cost of the move that gave this progress, in units of about a microsecond. It must be
   * counted and not timed.
   */
  work?(progress: P): number;
  /** A sentence on what makes the game so large. It is shown when a search has had to stop. */
  whyLarge?(): string | undefined;
  /** @internal Whether any good route will do, so that many keys need not be tried in every order. */
  readonly isQuiz?: boolean;
  /** @internal Whether `IGame.stepBack` can give a progress that no move gives. */
  stepBackMatters?(): boolean;
  /** @internal The game's keys, if it has no dice and all of its rules are known. */
  keyItems?(): KeyItems<P> | undefined;
}

/**
 * The *keys* of a game: items that are never lost, and do nothing but open ways. Knowing them, the
 * checker can search the game without trying every subset.
 */
export interface KeyItems<P> {
  readonly names: ReadonlySet<string>;
  /** The same progress, holding exactly these items. */
  withItems(progress: P, items: readonly string[]): P;
  /** For each part of a move's lock that the progress fails, the items that this part tests. */
  missingFor(progress: P, move: string): readonly (readonly string[])[];
  /** What a seeker with no items gains and solves on a first visit to a place. */
  firstVisitEvents(place: string): readonly GameEvent[];
}

/** A game's places and links as the author wrote them, whether or not a seeker can reach them. */
export interface Outline {
  readonly noun: "page" | "cell" | "passage";
  readonly start: string;
  /** Every place, in the order written. */
  places(): Iterable<OutlinePlace>;
  place(id: string): OutlinePlace | undefined;
  /** Items that quests give, and the quest that gives each. */
  readonly rewards?: ReadonlyMap<string, string>;
  /** The number of the first line that tests an item. */
  lineTesting?(item: string): number | undefined;
}

export interface OutlinePlace {
  readonly id: string;
  readonly title: string;
  readonly line: number | undefined;
  /** Whether the author wrote nothing about this place, so that it may be unreachable. */
  readonly plain: boolean;
  readonly ending: Ending | undefined;
  /** Whether the place asks a question. */
  readonly asks: boolean;
  /** The items that the place can give, take away, and test in a lock or a condition. */
  readonly gives: readonly string[];
  readonly takes: readonly string[];
  readonly tests: readonly string[];
  /** What a seeker needs to enter the place. */
  readonly lock: Lock;
  readonly links: readonly OutlineLink[];
  /** The place's position, if it is a cell of a maze. */
  readonly cell?: { readonly column: number; readonly row: number; readonly trap: boolean };
  /** The moves of a cell that name no other cell. They are not among its `links`. */
  readonly brokenLinks?: readonly OutlineLink[] | undefined;
}

export interface OutlineLink {
  readonly move: string;
  readonly label: string;
  /** The id of the destination. In a broken link, no place has this id. */
  readonly to: string;
  readonly line: number | undefined;
  /** What a seeker needs to take the link, apart from the lock of its destination. */
  readonly lock: Lock;
}

/** The requirements of a place or a link. The checker uses them to explain faults and draw maps. */
export interface Lock {
  /** The seeker must hold one item from each of these lists. */
  readonly needs: readonly (readonly string[])[];
  /** The seeker must hold none of these items. */
  readonly shuns: readonly string[];
  /** Requirements that are not about items, such as a story's `(if:)` macros. */
  readonly conditions?: readonly WrittenCondition[];
}

/** A condition in the author's own words. It is shown to the author, and never evaluated. */
export interface WrittenCondition {
  readonly text: string;
  /** Whether the condition must be false for the lock to open. */
  readonly negated: boolean;
  /** The variables that the text names, such as `$key`. */
  readonly variables: readonly string[];
  /** Set if it compares one counter with a number, as `gold >= 20` does. */
  readonly limit?:
    | {
        readonly name: string;
        readonly label: string;
        readonly sign: string;
        readonly value: number;
      }
    | undefined;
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
