import type { Ending } from "./scene.js";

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
