// Which moves the search tries at a node, and in what order.

import { rivalOf, SEATS, type Seat } from "../../../engine/match.js";
import type { SearchBoard } from "./board.js";
import type { MoveCode, SquareIndex } from "./encoding.js";
import {
  columnOfIndex,
  DIRECTION_INDEXES,
  isWallCode,
  MOVE_CODE_COUNT,
  neighbourIndex,
  rowOfIndex,
  squareOfMove,
  WALL_CODES,
} from "./encoding.js";
import { distancesToGoal, wallsBlockingStep } from "./walls.js";

/** A quiet wall lengthens no path yet, so a shallower search could not see its use. */
const MIN_DEPTH_FOR_QUIET_WALLS = 3;

/** The moves worth searching at a depth. A wall among them may still leave a pawn with no path. */
export function generateCandidates(board: SearchBoard, depth: number): MoveCode[] {
  const moves = board.pawnMoves();
  if (board.wallsLeftOf(board.turn) === 0) return moves;
  const blocking = wallsAcrossPath(board, rivalOf(board.turn));
  moves.push(...blocking);
  if (depth < MIN_DEPTH_FOR_QUIET_WALLS) return moves;
  for (const wall of WALL_CODES) {
    if (board.walls.fits(wall) && isNearPawnOrWall(board, wall) && !blocking.includes(wall)) {
      moves.push(wall);
    }
  }
  return moves;
}

/**
 * The walls that fit and would cut one of a pawn's shortest paths. One path is enough, because a
 * wall that lengthens the pawn's way must cut all of them.
 */
export function wallsAcrossPath(board: SearchBoard, seat: Seat): MoveCode[] {
  const { walls } = board;
  const distances = distancesToGoal(walls, seat);
  const found: MoveCode[] = [];
  let square = board.pawnOf(seat);
  for (let distance = board.distanceOf(seat) - 1; distance >= 0; distance--) {
    for (const direction of DIRECTION_INDEXES) {
      const next = neighbourIndex(square, direction);
      if (!walls.isOpen(square, direction) || distances[next] !== distance) continue;
      for (const wall of wallsBlockingStep(square, direction)) {
        if (walls.fits(wall) && !found.includes(wall)) found.push(wall);
      }
      square = next;
      break;
    }
  }
  return found;
}

/** A wall far from the pawns and from all other walls seldom does anything. */
function isNearPawnOrWall(board: SearchBoard, wall: MoveCode): boolean {
  return (
    board.walls.touchesAnother(wall) || SEATS.some((seat) => isBeside(wall, board.pawnOf(seat)))
  );
}

function isBeside(wall: MoveCode, square: SquareIndex): boolean {
  const rows = rowOfIndex(square) - rowOfIndex(squareOfMove(wall));
  const columns = columnOfIndex(square) - columnOfIndex(squareOfMove(wall));
  return (rows === 0 || rows === 1) && (columns === 0 || columns === 1);
}

// These rank above any score from the history heuristic.
const HASH_MOVE_RANK = 2 ** 30;
const KILLER_RANK = HASH_MOVE_RANK - 1;
const ADVANCE_RANK = HASH_MOVE_RANK - 2;

/**
 * Puts the likely best moves first, because alpha-beta then prunes the most. The order is: the move
 * from the transposition table, the killer move, steps towards the goal, and the rest by history.
 */
export class MoveOrdering {
  /** The killer heuristic: at each ply, the wall that last caused a beta cutoff. */
  readonly #killers: MoveCode[] = [];
  /** The history heuristic: for each seat and move, how much work its cutoffs have saved. */
  readonly #history = new Int32Array(2 * MOVE_CODE_COUNT);
  readonly #ranks = new Int32Array(MOVE_CODE_COUNT);

  /** Sorts in place. On lists this short, insertion sort is faster than the built-in sort. */
  sort(moves: MoveCode[], board: SearchBoard, ply: number, hashMove: MoveCode): MoveCode[] {
    const ranks = this.#ranks;
    for (let sorted = 0; sorted < moves.length; sorted++) {
      const move = moves[sorted] ?? 0;
      const rank = move === hashMove ? HASH_MOVE_RANK : this.#rankOf(move, board, ply);
      let place = sorted;
      for (; place > 0 && (ranks[place - 1] ?? 0) < rank; place--) {
        moves[place] = moves[place - 1] ?? 0;
        ranks[place] = ranks[place - 1] ?? 0;
      }
      moves[place] = move;
      ranks[place] = rank;
    }
    return moves;
  }

  recordCutoff(move: MoveCode, board: SearchBoard, ply: number, depth: number): void {
    if (isWallCode(move)) this.#killers[ply] = move;
    const index = board.turn * MOVE_CODE_COUNT + move;
    this.#history[index] = (this.#history[index] ?? 0) + depth * depth;
  }

  #rankOf(move: MoveCode, board: SearchBoard, ply: number): number {
    if (move === this.#killers[ply]) return KILLER_RANK;
    if (!isWallCode(move) && isCloserToGoal(board, move)) return ADVANCE_RANK;
    return this.#history[board.turn * MOVE_CODE_COUNT + move] ?? 0;
  }
}

function isCloserToGoal(board: SearchBoard, to: MoveCode): boolean {
  return (distancesToGoal(board.walls, board.turn)[to] ?? 0) < board.distanceOf(board.turn);
}
