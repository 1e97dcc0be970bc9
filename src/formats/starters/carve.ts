import type { Dice } from "../../engine/dice.js";
import { DIRECTIONS, type Square, stepFrom } from "../../games/maze/grid.js";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A cell of a maze with no loops, so that it has just one way back to the start. */
export interface CarvedCell extends Square {
  /** The next cell on the way back. The start has none. */
  readonly parent: CarvedCell | undefined;
  /** How many moves it lies from the start. */
  readonly depth: number;
}

/**
 * Digs from the top left corner in random directions, and backs up at each dead end, until every
 * cell is joined. Each cell comes after its parent in the result.
 */
export function carve({ columns, rows }: Size, dice: Dice): CarvedCell[] {
  const dug = new Uint8Array(columns * rows);
  const cells: CarvedCell[] = [];
  const dig = ({ column, row }: Square, parent?: CarvedCell): CarvedCell => {
    const cell = { column, row, parent, depth: parent ? parent.depth + 1 : 0 };
    dug[row * columns + column] = 1;
    cells.push(cell);
    return cell;
  };
  const isRock = ({ column, row }: Square) =>
    column >= 0 && column < columns && row >= 0 && row < rows && !dug[row * columns + column];

  let here: CarvedCell | undefined = dig({ column: 0, row: 0 });
  while (here) {
    const from: CarvedCell = here;
    const rock = DIRECTIONS.map((way) => stepFrom(from, way)).filter(isRock);
    const next = rock.length > 0 ? rock[dice.pick(rock.length)] : undefined;
    here = next ? dig(next, from) : from.parent;
  }
  return cells;
}
