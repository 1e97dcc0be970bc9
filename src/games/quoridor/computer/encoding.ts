// The search holds squares, directions and moves as small integers, which can index typed arrays.

import { SeededDice } from "../../../engine/dice.js";
import type { Seat } from "../../../engine/match.js";
import { BOARD_SIZE, COLUMN_LETTERS } from "../geometry.js";

export const SQUARE_COUNT = BOARD_SIZE * BOARD_SIZE;

/** A square, counted along the rows from 0 for a1 to 80 for i9. */
export type SquareIndex = number;

export const DIRECTION_INDEXES = [0, 1, 2, 3] as const;
export const [NORTH, EAST, SOUTH, WEST] = DIRECTION_INDEXES;

/** The directions are numbered clockwise, so that a quarter turn adds 1. */
export type DirectionIndex = number;

const STRIDES = Int8Array.of(BOARD_SIZE, 1, -BOARD_SIZE, -1);

export function squareIndexAt(row: number, column: number): SquareIndex {
  return row * BOARD_SIZE + column;
}

export function rowOfIndex(square: SquareIndex): number {
  return Math.floor(square / BOARD_SIZE);
}

export function columnOfIndex(square: SquareIndex): number {
  return square % BOARD_SIZE;
}

export function goalRowOfSeat(seat: Seat): number {
  return seat === 0 ? BOARD_SIZE - 1 : 0;
}

/** Does not check for the board's edge, so call `WallSet.isOpen` first. */
export function neighbourIndex(square: SquareIndex, direction: DirectionIndex): SquareIndex {
  return square + (STRIDES[direction] ?? 0);
}

export function turnClockwise(direction: DirectionIndex, quarters: number): DirectionIndex {
  return (direction + quarters) % DIRECTION_INDEXES.length;
}

/**
 * A move. The code of a pawn move is the square that the pawn goes to. The code of a wall is its
 * square nearest a1, plus 81 if it is horizontal and 162 if it is vertical.
 */
export type MoveCode = number;

export const MOVE_CODE_COUNT = 3 * SQUARE_COUNT;
/** A code that no move has. Like the others, it fits in a byte. */
export const NO_MOVE = 255;

const SUFFIXES = ["", "h", "v"];

export function isWallCode(move: MoveCode): boolean {
  return move >= SQUARE_COUNT;
}

export function isVerticalCode(move: MoveCode): boolean {
  return move >= 2 * SQUARE_COUNT;
}

export function squareOfMove(move: MoveCode): SquareIndex {
  return move % SQUARE_COUNT;
}

/** Every wall that lies wholly on the board. */
export const WALL_CODES: readonly MoveCode[] = [...Array(SQUARE_COUNT).keys()]
  .filter((square) => rowOfIndex(square) < BOARD_SIZE - 1 && columnOfIndex(square) < BOARD_SIZE - 1)
  .flatMap((square) => [square + SQUARE_COUNT, square + 2 * SQUARE_COUNT]);

export function formatMoveCode(move: MoveCode): string {
  const square = squareOfMove(move);
  const suffix = SUFFIXES[Math.floor(move / SQUARE_COUNT)];
  return `${COLUMN_LETTERS[columnOfIndex(square)]}${rowOfIndex(square) + 1}${suffix}`;
}

/** Parses a move such as "e3h". It validates nothing, because the rules have accepted the move. */
export function parseMoveCode(name: string): MoveCode {
  const square = squareIndexAt(Number(name.charAt(1)) - 1, COLUMN_LETTERS.indexOf(name.charAt(0)));
  return square + SQUARE_COUNT * SUFFIXES.indexOf(name.charAt(2));
}

const HALF_KEY_RANGE = 2 ** 23;

/**
 * Random keys for Zobrist hashing, the same for the same seed. A hash adds them instead of XORing
 * them, because JavaScript's XOR keeps only 32 bits. A double holds the sum of 128 keys exactly.
 */
export function makeZobristKeys(count: number, seed: number): Float64Array {
  const dice = new SeededDice(seed);
  const half = () => dice.pick(HALF_KEY_RANGE);
  return Float64Array.from({ length: count }, () => half() * HALF_KEY_RANGE + half());
}
