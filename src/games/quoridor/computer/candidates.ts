import { rivalOf, SEATS, type Seat } from "../../../engine/match.js";
import type { Board } from "./board.js";
import { distancesOf } from "./distances.js";
import { columnOf, DIRECTIONS, neighbourOf, rowOf, type Square } from "./grid.js";
import { type MoveCode, squareOf, WALLS } from "./move-code.js";
import { wallsBarring } from "./slots.js";

/** A wall that hinders nobody yet needs this many plies to show what it is for. */
const QUIET_WALL_DEPTH = 3;

/** The moves worth searching to a depth. The walls fit, but may leave a pawn without a path. */
export function candidatesOf(board: Board, depth: number): MoveCode[] {
  const moves = board.pawnMoves();
  if (board.wallsLeftOf(board.turn) === 0) return moves;
  const hindering = wallsAcrossPath(board, rivalOf(board.turn));
  moves.push(...hindering);
  if (depth < QUIET_WALL_DEPTH) return moves;
  for (const wall of WALLS) {
    if (board.walls.fits(wall) && isInPlay(board, wall) && !hindering.includes(wall)) {
      moves.push(wall);
    }
  }
  return moves;
}

/** One shortest path is enough: a wall that lengthens a pawn's way must cut every one of them. */
export function wallsAcrossPath(board: Board, seat: Seat): MoveCode[] {
  const { walls } = board;
  const distances = distancesOf(walls, seat);
  const found: MoveCode[] = [];
  let square = board.pawnOf(seat);
  for (let left = board.distanceOf(seat) - 1; left >= 0; left--) {
    for (const direction of DIRECTIONS) {
      const next = neighbourOf(square, direction);
      if (!walls.isOpen(square, direction) || distances[next] !== left) continue;
      for (const wall of wallsBarring(square, direction)) {
        if (walls.fits(wall) && !found.includes(wall)) found.push(wall);
      }
      square = next;
      break;
    }
  }
  return found;
}

/** A wall far from the pawns and from all other walls seldom does anything. */
function isInPlay(board: Board, wall: MoveCode): boolean {
  return (
    board.walls.touchesAnother(wall) || SEATS.some((seat) => isBeside(wall, board.pawnOf(seat)))
  );
}

function isBeside(wall: MoveCode, square: Square): boolean {
  const rows = rowOf(square) - rowOf(squareOf(wall));
  const columns = columnOf(square) - columnOf(squareOf(wall));
  return (rows === 0 || rows === 1) && (columns === 0 || columns === 1);
}
