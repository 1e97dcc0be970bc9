import {
  columnOf,
  DIRECTIONS,
  type Direction,
  EAST,
  NORTH,
  neighbourOf,
  rowOf,
  SIZE,
  SQUARES,
  type Square,
  turned,
} from "./grid.js";
import { isVertical, MOVE_CODES, type MoveCode, squareOf, WALLS } from "./move-code.js";

/** Posts are the corners of the squares, where walls meet. */
const POSTS_A_ROW = SIZE + 1;
export const POSTS = POSTS_A_ROW ** 2;

interface Step {
  readonly from: Square;
  readonly direction: Direction;
}

/** What a wall does to the board, worked out once because the search asks millions of times. */
interface Slot {
  /** The four steps that it bars: two across it, from either side. */
  readonly steps: readonly Step[];
  /** One end, the middle and the other end. */
  readonly posts: readonly number[];
  /** The walls that would overlap or cross it, itself among them. */
  readonly clashes: readonly MoveCode[];
}

const SLOTS = Array.from({ length: MOVE_CODES }, (_, wall): Slot => {
  const clashes = WALLS.filter((other) => clash(wall, other));
  return { steps: stepsAcross(wall), posts: postsUnder(wall), clashes };
});

const BARRING = Array.from({ length: SQUARES * DIRECTIONS.length }, (): MoveCode[] => []);
for (const wall of WALLS) {
  for (const { from, direction } of slotOf(wall).steps) {
    BARRING[from * DIRECTIONS.length + direction]?.push(wall);
  }
}

export function slotOf(wall: MoveCode): Slot {
  return SLOTS[wall] as Slot;
}

export function wallsBarring(from: Square, direction: Direction): readonly MoveCode[] {
  return BARRING[from * DIRECTIONS.length + direction] ?? [];
}

export function isOnEdge(post: number): boolean {
  const [row, column] = [Math.floor(post / POSTS_A_ROW), post % POSTS_A_ROW];
  return row % SIZE === 0 || column % SIZE === 0;
}

function stepsAcross(wall: MoveCode): Step[] {
  const [across, along] = isVertical(wall) ? [EAST, NORTH] : [NORTH, EAST];
  return [squareOf(wall), neighbourOf(squareOf(wall), along)].flatMap((from) => [
    { from, direction: across },
    { from: neighbourOf(from, across), direction: turned(across, 2) },
  ]);
}

function postsUnder(wall: MoveCode): number[] {
  const square = squareOf(wall);
  const middle = (rowOf(square) + 1) * POSTS_A_ROW + columnOf(square) + 1;
  const stride = isVertical(wall) ? POSTS_A_ROW : 1;
  return [middle - stride, middle, middle + stride];
}

function clash(wall: MoveCode, other: MoveCode): boolean {
  const gap = Math.abs(squareOf(wall) - squareOf(other));
  const parallel = isVertical(wall) === isVertical(other);
  return gap === 0 || (parallel && gap === (isVertical(wall) ? SIZE : 1));
}
