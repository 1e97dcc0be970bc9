import { rivalOf, SEATS, type Seat } from "../../../engine/match.js";
import type { Board } from "./board.js";
import { goalRowOf, rowOf, SQUARES, type Square } from "./grid.js";
import { pawnMoves } from "./pawn-moves.js";
import { WIN } from "./score.js";
import type { Walls } from "./walls.js";

interface Position {
  /** The positions from which one move leads here. */
  readonly sources: Position[];
  /** How many of its moves are not yet known to lose. */
  hopes: number;
  /** For the side to move. It stays 0 where neither side can force its way past the other. */
  score: number;
}

/**
 * Solves the game that is left once no wall can be placed, and returns the exact score of any board
 * with these walls. Counting steps would not do, as pawns block and jump each other.
 */
export function solveRace(walls: Walls): (board: Board) => number {
  const positions = Array.from(
    { length: SEATS.length * SQUARES * SQUARES },
    (): Position => ({ sources: [], hopes: 0, score: 0 }),
  );
  const at = (turn: Seat, mover: Square, rival: Square) =>
    positions[(turn * SQUARES + mover) * SQUARES + rival] as Position;

  const finished: Position[] = [];
  for (const turn of SEATS) {
    for (let mover = 0; mover < SQUARES; mover++) {
      for (let rival = 0; rival < SQUARES; rival++) {
        if (mover === rival || rowOf(mover) === goalRowOf(turn)) continue;
        const position = at(turn, mover, rival);
        if (rowOf(rival) === goalRowOf(rivalOf(turn))) {
          finished.push(position);
          continue;
        }
        for (const square of pawnMoves(walls, mover, rival)) {
          at(rivalOf(turn), rival, square).sources.push(position);
          position.hopes++;
        }
      }
    }
  }
  scoreBackFrom(finished);
  return (board) =>
    at(board.turn, board.pawnOf(board.turn), board.pawnOf(rivalOf(board.turn))).score;
}

/** Breadth first, so that each win is found at its quickest and each loss at its slowest. */
function scoreBackFrom(finished: readonly Position[]): void {
  for (const position of finished) position.score = -WIN;
  const solved = [...finished];
  for (const { score, sources } of solved) {
    for (const source of sources) {
      if (source.score !== 0) continue;
      // One move to a lost position wins, but a position is lost only when every move fails.
      if (score > 0 && --source.hopes > 0) continue;
      source.score = Math.sign(score) - score;
      solved.push(source);
    }
  }
}
