import type { Seat } from "../../../engine/match.js";
import { BOARD_SIZE } from "../geometry.js";
import type { DirectionIndex, MoveCode, SquareIndex } from "./encoding.js";
import {
  columnOfIndex,
  DIRECTION_INDEXES,
  EAST,
  goalRowOfSeat,
  isVerticalCode,
  MOVE_CODE_COUNT,
  makeZobristKeys,
  NORTH,
  neighbourIndex,
  rowOfIndex,
  SOUTH,
  SQUARE_COUNT,
  squareIndexAt,
  squareOfMove,
  turnClockwise,
  WALL_CODES,
  WEST,
} from "./encoding.js";

const WALL_KEYS = makeZobristKeys(MOVE_CODE_COUNT, 1);

/** The walls on a `SearchBoard`. It knows nothing of the pawns. */
export class WallSet {
  /** For each square, one bit for each direction that is open. */
  readonly #exits = Uint8Array.from(Array(SQUARE_COUNT).keys(), exitsOnEmptyBoard);
  /** For each wall, how many placed walls rule it out. A count survives the removal of one. */
  readonly #conflicts = new Uint8Array(MOVE_CODE_COUNT);
  /** For each corner, how many placed walls touch it. */
  readonly #corners = new Uint8Array(CORNER_COUNT);
  #key = 0;

  /** The Zobrist hash of the walls. It does not depend on the order in which they were placed. */
  get key(): number {
    return this.#key;
  }

  isOpen(from: SquareIndex, direction: DirectionIndex): boolean {
    return ((this.#exits[from] ?? 0) & (1 << direction)) !== 0;
  }

  /** Whether a wall would overlap or cross no other. It may still leave a pawn without a path. */
  fits(wall: MoveCode): boolean {
    return this.#conflicts[wall] === 0;
  }

  touchesAnother(wall: MoveCode): boolean {
    return geometryOf(wall).corners.some((corner) => this.#corners[corner] !== 0);
  }

  /** A quick test: to enclose a square, a wall must touch other walls or the edge in two places. */
  mayEnclose(wall: MoveCode): boolean {
    let contacts = 0;
    for (const corner of geometryOf(wall).corners)
      if (this.#corners[corner] !== 0 || isOnEdge(corner)) contacts++;
    return contacts >= 2;
  }

  add(wall: MoveCode): void {
    this.#update(wall, 1);
  }

  remove(wall: MoveCode): void {
    this.#update(wall, -1);
  }

  #update(wall: MoveCode, sign: 1 | -1): void {
    const { steps, corners, conflicts } = geometryOf(wall);
    for (const { from, direction } of steps) increase(this.#exits, from, -sign * (1 << direction));
    for (const corner of corners) increase(this.#corners, corner, sign);
    for (const other of conflicts) increase(this.#conflicts, other, sign);
    this.#key += sign * (WALL_KEYS[wall] ?? 0);
  }
}

function increase(counts: Uint8Array, index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}

function exitsOnEmptyBoard(square: SquareIndex): number {
  return (
    (rowOfIndex(square) < BOARD_SIZE - 1 ? 1 << NORTH : 0) |
    (columnOfIndex(square) < BOARD_SIZE - 1 ? 1 << EAST : 0) |
    (rowOfIndex(square) > 0 ? 1 << SOUTH : 0) |
    (columnOfIndex(square) > 0 ? 1 << WEST : 0)
  );
}

/** The distance of a square from which the goal cannot be reached. */
export const NO_PATH = 255;

const CACHE_SIZE = 2 ** 14;

const cachedKeys = new Float64Array(CACHE_SIZE).fill(Number.NaN);
const cachedMaps = new Array<Uint8Array | undefined>(CACHE_SIZE).fill(undefined);
const queue = new Uint8Array(SQUARE_COUNT);

/**
 * The number of steps from each square to a seat's goal row, ignoring pawns. Only walls change
 * them, so the walls' hash is the cache key. Do not keep the result: the cache reuses its memory.
 */
export function distancesToGoal(walls: WallSet, seat: Seat): Uint8Array {
  const key = 2 * walls.key + seat;
  const index = key & (CACHE_SIZE - 1);
  cachedMaps[index] ??= new Uint8Array(SQUARE_COUNT);
  const map = cachedMaps[index];
  if (cachedKeys[index] !== key) {
    cachedKeys[index] = key;
    floodFill(map, walls, goalRowOfSeat(seat));
  }
  return map;
}

/** Breadth-first search outwards from the goal row. */
function floodFill(map: Uint8Array, walls: WallSet, goalRow: number): void {
  map.fill(NO_PATH);
  let length = 0;
  for (let column = 0; column < BOARD_SIZE; column++) {
    map[squareIndexAt(goalRow, column)] = 0;
    queue[length++] = squareIndexAt(goalRow, column);
  }
  for (let head = 0; head < length; head++) {
    const square = queue[head] ?? 0;
    const distance = (map[square] ?? 0) + 1;
    for (let direction = 0; direction < DIRECTION_INDEXES.length; direction++) {
      if (!walls.isOpen(square, direction)) continue;
      const next = neighbourIndex(square, direction);
      if (map[next] !== NO_PATH) continue;
      map[next] = distance;
      queue[length++] = next;
    }
  }
}

/** Walls meet at the corners of squares. */
const CORNERS_PER_ROW = BOARD_SIZE + 1;
const CORNER_COUNT = CORNERS_PER_ROW ** 2;

interface BlockedStep {
  readonly from: SquareIndex;
  readonly direction: DirectionIndex;
}

/** What a wall covers and blocks. It is precomputed, because the search asks millions of times. */
interface WallGeometry {
  /** The four steps that the wall blocks: two from each side. */
  readonly steps: readonly BlockedStep[];
  /** One end, the middle and the other end. */
  readonly corners: readonly number[];
  /** The walls that would overlap or cross this one, including itself. */
  readonly conflicts: readonly MoveCode[];
}

const GEOMETRIES = Array.from({ length: MOVE_CODE_COUNT }, (_, wall): WallGeometry => {
  const conflicts = WALL_CODES.filter((other) => areInConflict(wall, other));
  return { steps: stepsAcross(wall), corners: cornersUnder(wall), conflicts };
});

const STEP_COUNT = SQUARE_COUNT * DIRECTION_INDEXES.length;
const WALLS_BY_STEP = Array.from({ length: STEP_COUNT }, (): MoveCode[] => []);
for (const wall of WALL_CODES) {
  for (const { from, direction } of geometryOf(wall).steps) {
    WALLS_BY_STEP[from * DIRECTION_INDEXES.length + direction]?.push(wall);
  }
}

function geometryOf(wall: MoveCode): WallGeometry {
  return GEOMETRIES[wall] as WallGeometry;
}

export function wallsBlockingStep(
  from: SquareIndex,
  direction: DirectionIndex,
): readonly MoveCode[] {
  return WALLS_BY_STEP[from * DIRECTION_INDEXES.length + direction] ?? [];
}

function isOnEdge(corner: number): boolean {
  const [row, column] = [Math.floor(corner / CORNERS_PER_ROW), corner % CORNERS_PER_ROW];
  return row % BOARD_SIZE === 0 || column % BOARD_SIZE === 0;
}

function stepsAcross(wall: MoveCode): BlockedStep[] {
  const [across, along] = isVerticalCode(wall) ? [EAST, NORTH] : [NORTH, EAST];
  return [squareOfMove(wall), neighbourIndex(squareOfMove(wall), along)].flatMap((from) => [
    { from, direction: across },
    { from: neighbourIndex(from, across), direction: turnClockwise(across, 2) },
  ]);
}

function cornersUnder(wall: MoveCode): number[] {
  const square = squareOfMove(wall);
  const middle = (rowOfIndex(square) + 1) * CORNERS_PER_ROW + columnOfIndex(square) + 1;
  const stride = isVerticalCode(wall) ? CORNERS_PER_ROW : 1;
  return [middle - stride, middle, middle + stride];
}

function areInConflict(wall: MoveCode, other: MoveCode): boolean {
  const gap = Math.abs(squareOfMove(wall) - squareOfMove(other));
  const parallel = isVerticalCode(wall) === isVerticalCode(other);
  return gap === 0 || (parallel && gap === (isVerticalCode(wall) ? BOARD_SIZE : 1));
}
