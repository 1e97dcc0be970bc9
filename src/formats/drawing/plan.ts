import type { Direction } from "../../games/maze/grid.js";
import type { Mark } from "./symbols.js";

/** What every form of drawing comes down to, before its marks are given a meaning. */
export interface Plan {
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly floor: readonly Floor[];
  /** The cells at each opening in the border, in reading order. */
  readonly gaps: readonly (readonly string[])[];
}

export interface Floor {
  readonly id: string;
  readonly line: number;
  readonly exits: readonly Direction[];
  readonly mark: Mark | undefined;
}
