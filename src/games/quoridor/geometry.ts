// The squares and walls of a Quoridor board, and paths across it.

export const BOARD_SIZE = 9;

export const COLUMN_LETTERS = "abcdefghi";

/** Rows and columns count from 1, starting at a1, the corner on White's left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** One step across the board, as White sees it. */
export interface BoardDirection {
  readonly rows: number;
  readonly columns: number;
}

export const UP: BoardDirection = { rows: 1, columns: 0 };
export const DOWN: BoardDirection = { rows: -1, columns: 0 };
export const LEFT: BoardDirection = { rows: 0, columns: -1 };
export const RIGHT: BoardDirection = { rows: 0, columns: 1 };

export const BOARD_DIRECTIONS = [UP, DOWN, LEFT, RIGHT] as const;

export function nextSquare({ row, column }: Square, { rows, columns }: BoardDirection): Square {
  return { row: row + rows, column: column + columns };
}

function isOnBoard({ row, column }: Square): boolean {
  return row >= 1 && row <= BOARD_SIZE && column >= 1 && column <= BOARD_SIZE;
}

export function isSameSquare(one: Square, other: Square): boolean {
  return one.row === other.row && one.column === other.column;
}

export function squareName({ row, column }: Square): string {
  return `${COLUMN_LETTERS[column - 1]}${row}`;
}

export const WALL_ORIENTATIONS = ["horizontal", "vertical"] as const;

export type WallOrientation = (typeof WALL_ORIENTATIONS)[number];

/**
 * A wall runs through the middle of a block of four squares, and is named by the one nearest a1.
 * So e3h lies above e3 and f3, and e3v to the right of e3 and e4.
 */
export interface Wall extends Square {
  readonly orientation: WallOrientation;
}

const SLOT_LINES = Array.from({ length: BOARD_SIZE - 1 }, (_, index) => index + 1);

/** Every place where a wall fits on an empty board. */
export const WALL_SLOTS: readonly Wall[] = SLOT_LINES.flatMap((column) =>
  SLOT_LINES.flatMap((row) =>
    WALL_ORIENTATIONS.map((orientation) => ({ row, column, orientation })),
  ),
);

export function wallName(wall: Wall): string {
  return `${squareName(wall)}${wall.orientation[0]}`;
}

export function wallFitsOnBoard({ row, column }: Wall): boolean {
  return row < BOARD_SIZE && column < BOARD_SIZE;
}

export function wallsOverlap(one: Wall, other: Wall): boolean {
  if (one.orientation !== other.orientation) return false;
  const rows = Math.abs(one.row - other.row);
  const columns = Math.abs(one.column - other.column);
  return one.orientation === "horizontal" ? rows === 0 && columns < 2 : columns === 0 && rows < 2;
}

export function wallsCross(one: Wall, other: Wall): boolean {
  return (
    one.orientation !== other.orientation && one.row === other.row && one.column === other.column
  );
}

/** Whether any of these walls stands between a square and its neighbour. */
export function wallsBlock(walls: readonly Wall[], from: Square, direction: BoardDirection) {
  return walls.some((wall) => blocks(wall, from, direction));
}

function blocks(wall: Wall, from: Square, { rows, columns }: BoardDirection): boolean {
  if (wall.orientation === "horizontal") {
    return crossesGroove(wall.row, from.row, rows) && coversLine(wall.column, from.column);
  }
  return crossesGroove(wall.column, from.column, columns) && coversLine(wall.row, from.row);
}

/** Whether a step from a row or column crosses the groove between `groove` and `groove + 1`. */
function crossesGroove(groove: number, line: number, step: number): boolean {
  return step !== 0 && Math.min(line, line + step) === groove;
}

function coversLine(start: number, line: number): boolean {
  return line === start || line === start + 1;
}

interface PathStep {
  readonly from: Square;
  readonly direction: BoardDirection;
}

interface PathNode {
  readonly square: Square;
  readonly parent?: { readonly node: PathNode; readonly direction: BoardDirection };
}

/** Finds a shortest path to a row by breadth-first search, if there is one. Pawns block no path. */
export function findShortestPath(
  walls: readonly Wall[],
  start: Square,
  goalRow: number,
): PathStep[] | undefined {
  const seen = new Array<boolean>(BOARD_SIZE * BOARD_SIZE).fill(false);
  seen[indexOf(start)] = true;
  const queue: PathNode[] = [{ square: start }];
  for (const node of queue) {
    if (node.square.row === goalRow) return stepsTo(node);
    for (const direction of BOARD_DIRECTIONS) {
      const next = nextSquare(node.square, direction);
      if (!isOnBoard(next) || seen[indexOf(next)]) continue;
      if (wallsBlock(walls, node.square, direction)) continue;
      seen[indexOf(next)] = true;
      queue.push({ square: next, parent: { node, direction } });
    }
  }
  return undefined;
}

function indexOf({ row, column }: Square): number {
  return (row - 1) * BOARD_SIZE + (column - 1);
}

function stepsTo({ parent }: PathNode): PathStep[] {
  if (!parent) return [];
  return [...stepsTo(parent.node), { from: parent.node.square, direction: parent.direction }];
}
