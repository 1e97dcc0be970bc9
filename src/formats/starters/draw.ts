import type { Square } from "../../games/maze/grid.js";
import type { CarvedCell, Size } from "./carve.js";

/** A wall drawing of carved cells, with a letter in each marked square. */
export function draw(
  { columns, rows }: Size,
  cells: readonly CarvedCell[],
  marks: Readonly<Record<string, Square>>,
): string {
  // Posts, walls and cells alternate both ways, so a wall's place is midway between its two cells.
  const lines = Array.from({ length: 2 * rows + 1 }, (_, y) => {
    const [edge, middle] = y % 2 === 0 ? ["+", "---"] : ["|", "   "];
    return Array.from({ length: 2 * columns + 1 }, (_, x): string => (x % 2 === 0 ? edge : middle));
  });
  const writeBetween = (one: Square, other: Square, text: string) =>
    lines[one.row + other.row + 1]?.splice(one.column + other.column + 1, 1, text);

  for (const cell of cells) {
    if (cell.parent) writeBetween(cell, cell.parent, cell.row === cell.parent.row ? " " : "   ");
  }
  for (const [letter, square] of Object.entries(marks)) writeBetween(square, square, ` ${letter} `);
  return lines.map((line) => line.join("")).join("\n");
}
