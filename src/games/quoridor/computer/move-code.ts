import { columnOf, rowOf, SIZE, SQUARES, type Square, squareAt } from "./grid.js";

/**
 * A move as one small number, which can index a table. A pawn's is the square that it goes to. A
 * wall's is its square nearest a1, plus one board if it is horizontal and two if it is vertical.
 */
export type MoveCode = number;

export const MOVE_CODES = 3 * SQUARES;
export const NO_MOVE = MOVE_CODES;

const COLUMNS = "abcdefghi";
const SUFFIXES = ["", "h", "v"];

function horizontalAt(square: Square): MoveCode {
  return square + SQUARES;
}

function verticalAt(square: Square): MoveCode {
  return square + 2 * SQUARES;
}

export function isWall(move: MoveCode): boolean {
  return move >= SQUARES;
}

export function isVertical(move: MoveCode): boolean {
  return move >= 2 * SQUARES;
}

export function squareOf(move: MoveCode): Square {
  return move % SQUARES;
}

/** Every wall that lies wholly on the board. */
export const WALLS: readonly MoveCode[] = Array.from({ length: SQUARES }, (_, square) => square)
  .filter((square) => rowOf(square) < SIZE - 1 && columnOf(square) < SIZE - 1)
  .flatMap((square) => [horizontalAt(square), verticalAt(square)]);

export function makeMoveName(move: MoveCode): string {
  const square = squareOf(move);
  return `${COLUMNS[columnOf(square)]}${rowOf(square) + 1}${SUFFIXES[Math.floor(move / SQUARES)]}`;
}

/** The rules have passed the move already, so it is not checked again. */
export function parseMoveName(name: string): MoveCode {
  const square = squareAt(Number(name.charAt(1)) - 1, COLUMNS.indexOf(name.charAt(0)));
  return square + SQUARES * SUFFIXES.indexOf(name.charAt(2));
}
