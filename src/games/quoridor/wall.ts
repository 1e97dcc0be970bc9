import { type Direction, SIZE, type Square, squareName } from "./square.js";

export const ORIENTATIONS = ["horizontal", "vertical"] as const;

export type Orientation = (typeof ORIENTATIONS)[number];

/**
 * A wall runs through the middle of a block of four squares, and is named by the one nearest a1.
 * So e3h lies above e3 and f3, and e3v to the right of e3 and e4.
 */
export interface Wall extends Square {
  readonly orientation: Orientation;
}

const SLOT_LINES = Array.from({ length: SIZE - 1 }, (_, index) => index + 1);

/** Every place where a wall fits on an empty board. */
export const SLOTS: readonly Wall[] = SLOT_LINES.flatMap((column) =>
  SLOT_LINES.flatMap((row) => ORIENTATIONS.map((orientation) => ({ row, column, orientation }))),
);

export function wallName(wall: Wall): string {
  return `${squareName(wall)}${wall.orientation[0]}`;
}

export function fitsOnBoard({ row, column }: Wall): boolean {
  return row < SIZE && column < SIZE;
}

export function overlaps(one: Wall, other: Wall): boolean {
  if (one.orientation !== other.orientation) return false;
  const rows = Math.abs(one.row - other.row);
  const columns = Math.abs(one.column - other.column);
  return one.orientation === "horizontal" ? rows === 0 && columns < 2 : columns === 0 && rows < 2;
}

export function crosses(one: Wall, other: Wall): boolean {
  return (
    one.orientation !== other.orientation && one.row === other.row && one.column === other.column
  );
}

/** Whether any of these walls stands between a square and its neighbour. */
export function isWalled(walls: readonly Wall[], from: Square, direction: Direction): boolean {
  return walls.some((wall) => blocks(wall, from, direction));
}

function blocks(wall: Wall, from: Square, { rows, columns }: Direction): boolean {
  if (wall.orientation === "horizontal") {
    return passes(wall.row, from.row, rows) && spans(wall.column, from.column);
  }
  return passes(wall.column, from.column, columns) && spans(wall.row, from.row);
}

/** Whether a step from a line goes over the groove between `groove` and the line after it. */
function passes(groove: number, line: number, step: number): boolean {
  return step !== 0 && Math.min(line, line + step) === groove;
}

function spans(start: number, line: number): boolean {
  return line === start || line === start + 1;
}
