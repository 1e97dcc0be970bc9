import { type Direction, DOWN, LEFT, RIGHT, UP } from "../square.js";

/** What a move event asks of the pawn's regions: one of them, or for a diagonal both. */
export type Heading = readonly [Direction] | readonly [Direction, Direction];

export const HEADINGS = {
  moveUp: [UP],
  moveDown: [DOWN],
  moveLeft: [LEFT],
  moveRight: [RIGHT],
  moveUpLeft: [UP, LEFT],
  moveUpRight: [UP, RIGHT],
  moveDownLeft: [DOWN, LEFT],
  moveDownRight: [DOWN, RIGHT],
} as const satisfies Record<string, Heading>;

export type MoveEvent = keyof typeof HEADINGS;

export const MOVE_EVENTS = Object.keys(HEADINGS) as readonly MoveEvent[];

export type PawnEvent = "startGame" | MoveEvent;
