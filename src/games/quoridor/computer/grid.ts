import type { Seat } from "../../../engine/match.js";

export const SIZE = 9;
export const SQUARES = SIZE * SIZE;

/** Counted along the rows, from 0 for a1 to 80 for i9. */
export type Square = number;

export const DIRECTIONS = [0, 1, 2, 3] as const;
export const [NORTH, EAST, SOUTH, WEST] = DIRECTIONS;

/** They run clockwise, so that turning is counting. */
export type Direction = number;

const STRIDES = Int8Array.of(SIZE, 1, -SIZE, -1);

export function squareAt(row: number, column: number): Square {
  return row * SIZE + column;
}

export function rowOf(square: Square): number {
  return Math.floor(square / SIZE);
}

export function columnOf(square: Square): number {
  return square % SIZE;
}

export function goalRowOf(seat: Seat): number {
  return seat === 0 ? SIZE - 1 : 0;
}

/** It does not look for the board's edge: ask the walls first. */
export function neighbourOf(square: Square, direction: Direction): Square {
  return square + (STRIDES[direction] ?? 0);
}

export function turned(direction: Direction, quarters: number): Direction {
  return (direction + quarters) % DIRECTIONS.length;
}
