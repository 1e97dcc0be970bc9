import type { Square } from "../../games/maze/grid.js";

/** The outermost rows and columns of a maze of tiles. */
export interface Border {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

type Test = (square: Square) => boolean;

/**
 * Blanks around a walled maze are its margin. Read as floor, they would let the seeker step out
 * through one gap and round to the next. A maze with no outer wall takes up the whole grid.
 */
export function findBorder(grid: readonly (readonly string[])[], isWall: Test): Border {
  let [left, top, right, bottom, width] = [Infinity, Infinity, -1, -1, 0];
  for (const [row, tiles] of grid.entries()) {
    width = Math.max(width, tiles.length);
    if (!tiles.some(Boolean)) continue;
    left = Math.min(left, tiles.findIndex(Boolean));
    right = Math.max(right, tiles.findLastIndex(Boolean));
    top = Math.min(top, row);
    bottom = row;
  }
  const corners = [top, bottom].flatMap((row) => [left, right].map((column) => ({ column, row })));
  if (right - left > 1 && bottom - top > 1 && corners.every(isWall)) {
    return { left, top, right, bottom };
  }
  return { left: 0, top: 0, right: width - 1, bottom: grid.length - 1 };
}

export function isInside({ left, top, right, bottom }: Border, { column, row }: Square): boolean {
  return column >= left && column <= right && row >= top && row <= bottom;
}

/** The stretches of floor along the border, in reading order. A wide opening is one gap. */
export function findGaps(border: Border, isWall: Test): Square[][] {
  const ring = walkRound(border);
  // What is mostly open is no border, and so has no gaps.
  if (ring.filter(isWall).length * 2 < ring.length) return [];

  // Setting out from a wall keeps a gap that turns the first corner in one piece.
  const start = ring.findIndex(isWall);
  const stretches: Square[][] = [];
  for (const square of [...ring.slice(start), ...ring.slice(0, start)]) {
    if (isWall(square)) stretches.push([]);
    else stretches.at(-1)?.push(square);
  }
  return stretches
    .filter((gap) => gap.length > 0)
    .map((gap) => gap.sort(byReadingOrder))
    .sort(([a], [b]) => (a && b ? byReadingOrder(a, b) : 0));
}

function walkRound({ left, top, right, bottom }: Border): Square[] {
  if (left >= right || top >= bottom) return [];
  const ring: Square[] = [];
  for (let column = left; column < right; column++) ring.push({ column, row: top });
  for (let row = top; row < bottom; row++) ring.push({ column: right, row });
  for (let column = right; column > left; column--) ring.push({ column, row: bottom });
  for (let row = bottom; row > top; row--) ring.push({ column: left, row });
  return ring;
}

function byReadingOrder(a: Square, b: Square): number {
  return a.row - b.row || a.column - b.column;
}
