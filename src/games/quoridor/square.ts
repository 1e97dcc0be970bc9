export const SIZE = 9;

export const COLUMN_LETTERS = "abcdefghi";

/** Rows and columns count from 1, starting at a1, the corner on White's left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** A way across the board, as White sees it. */
export interface Direction {
  readonly rows: number;
  readonly columns: number;
}

export const UP: Direction = { rows: 1, columns: 0 };
export const DOWN: Direction = { rows: -1, columns: 0 };
export const LEFT: Direction = { rows: 0, columns: -1 };
export const RIGHT: Direction = { rows: 0, columns: 1 };

export const DIRECTIONS = [UP, DOWN, LEFT, RIGHT] as const;

export function neighbour({ row, column }: Square, { rows, columns }: Direction): Square {
  return { row: row + rows, column: column + columns };
}

export function isOnBoard({ row, column }: Square): boolean {
  return row >= 1 && row <= SIZE && column >= 1 && column <= SIZE;
}

export function isSameSquare(one: Square, other: Square): boolean {
  return one.row === other.row && one.column === other.column;
}

export function squareName({ row, column }: Square): string {
  return `${COLUMN_LETTERS[column - 1]}${row}`;
}
