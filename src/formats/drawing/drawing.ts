import type { Direction } from "../../games/maze/grid.js";

/** A maze as its author drew it. It may be unwinnable: that is for a checker to say. */
export interface Drawing {
  /** The title above a bare drawing. */
  readonly title: string | undefined;
  readonly columns: number;
  readonly rows: number;
  readonly start: string;
  /** The floor cells by their ids, in reading order. */
  readonly cells: ReadonlyMap<string, DrawnCell>;
}

export interface DrawnCell {
  readonly kind: "room" | "trap" | "goal";
  /** The sides that open onto another floor cell. */
  readonly exits: readonly Direction[];
  readonly line: number;
}

/** What a Markdown file knows about the drawing inside it. */
export interface DrawingOptions {
  /** The line of the file on which the text begins. */
  readonly firstLine?: number;
  /** The cell that `start:` names. It overrides the start that is drawn. */
  readonly start?: string;
  /** The cells that `goal:` names. They join the goals that are marked. */
  readonly goals?: readonly string[];
  /** The text is the inside of a code fence, where a title has no place. */
  readonly fenced?: boolean;
}
