import type { Direction } from "../../games/maze/grid.js";
import { quote } from "../../text/format.js";
import { MAX_CELLS } from "../limits.js";
import { ProblemReport } from "../problem-report.js";

/** A maze as its author drew it. It may be unwinnable: that is for a checker to say. */
export interface MazeDrawing {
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

/** What every form of drawing comes down to, before its marks are given a meaning. */
export interface ScannedMaze {
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly floor: readonly FloorCell[];
  /** The cells at each opening in the border, in reading order. */
  readonly gaps: readonly (readonly string[])[];
}

export interface FloorCell {
  readonly id: string;
  readonly line: number;
  readonly exits: readonly Direction[];
  readonly mark: CellMark | undefined;
}

export const WALL_SYMBOLS: readonly string[] = ["#", "X", "W", "█"];
export const FLOOR_SYMBOLS: readonly string[] = ["", ".", "-"];
export const GOAL_MARKS: readonly CellMark[] = ["G", "E", "F"];

const MARKS = ["S", "G", "E", "F", "T", "A", "B"] as const;

export type CellMark = (typeof MARKS)[number];

export function parseCellMark(text: string): CellMark | undefined {
  const letter = text.toUpperCase();
  return MARKS.find((mark) => mark === letter);
}

export const CELL_MARK_ADVICE = "S for the start, G for a goal and T for a trap";

/** One slip can repeat on every line, and a few examples are enough to mend it by. */
const MAX_PROBLEMS_PER_KIND = 5;

/** The problems of a drawing. */
export class DrawingReport extends ProblemReport {
  constructor() {
    super(MAX_PROBLEMS_PER_KIND);
  }

  /** Warns where a drawing first uses a second symbol for one thing, as it may mean another. */
  watchMixedSymbols(plural: string): (symbol: string, line: number) => void {
    const seen = new Set<string>();
    return (symbol, line) => {
      if (seen.has(symbol)) return;
      const [first] = seen;
      seen.add(symbol);
      if (first === undefined) return;
      const both = `Both ${quote(first)} and ${quote(symbol)} are read as ${plural}.`;
      this.warning(plural, line, `${both} If that is what you mean, use only one of them.`);
    };
  }

  addTooLarge(line: number): undefined {
    const limit = `${MAX_CELLS.toLocaleString("en")} cells`;
    this.error("size", line, `This drawing is over the limit of ${limit}. Draw a smaller maze.`);
    return undefined;
  }
}
