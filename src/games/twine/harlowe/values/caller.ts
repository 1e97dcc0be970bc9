import type { Source, Value } from "./value.js";

/** What an operator or a function may ask of the story that is running. */
export interface Caller {
  /** Pays for work before it is done, at one unit an item. It throws once a move has had its share. */
  spend(units: number): void;
  /** From 0 up to, but not including, `sides`. */
  pick(sides: number): number;
  lambda(value: Source): Lambda;
}

export interface Lambda {
  readonly clauses: readonly ("where" | "when" | "via" | "making")[];
  /** True where it has no `where`. Positions count from 1. */
  passes(item: Value, position: number): boolean;
  /** The item itself, where it has no `via`. */
  via(item: Value, position: number, made?: Value): Value;
}
