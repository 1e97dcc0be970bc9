import { rivalOf, SEATS, type Seat } from "../../../engine/match.js";
import { generatePawnMoves, type SearchBoard } from "./board.js";
import { goalRowOfSeat, rowOfIndex, SQUARE_COUNT, type SquareIndex } from "./encoding.js";
import { WIN_SCORE } from "./evaluation.js";
import type { WallSet } from "./walls.js";

/** A position in a race: whose turn it is, and where the two pawns are. */
interface RaceNode {
  /** The positions from which one move leads here. */
  readonly predecessors: RaceNode[];
  /** How many of its moves are not yet known to lose. */
  unrefutedMoves: number;
  /** The score for the side to move. It stays 0 if neither side can force a win. */
  score: number;
}

/**
 * Solves a race, the endgame in which no walls are left to place, by retrograde analysis. Returns a
 * function that gives the exact score of any board with these walls. Counting steps would not be
 * enough, because pawns block and jump each other.
 */
export function solveRace(walls: WallSet): (board: SearchBoard) => number {
  const nodes = Array.from(
    { length: SEATS.length * SQUARE_COUNT * SQUARE_COUNT },
    (): RaceNode => ({ predecessors: [], unrefutedMoves: 0, score: 0 }),
  );
  const nodeAt = (turn: Seat, mover: SquareIndex, rival: SquareIndex) =>
    nodes[(turn * SQUARE_COUNT + mover) * SQUARE_COUNT + rival] as RaceNode;

  const finished: RaceNode[] = [];
  for (const turn of SEATS) {
    for (let mover = 0; mover < SQUARE_COUNT; mover++) {
      for (let rival = 0; rival < SQUARE_COUNT; rival++) {
        if (mover === rival || rowOfIndex(mover) === goalRowOfSeat(turn)) continue;
        const node = nodeAt(turn, mover, rival);
        if (rowOfIndex(rival) === goalRowOfSeat(rivalOf(turn))) {
          finished.push(node);
          continue;
        }
        for (const square of generatePawnMoves(walls, mover, rival)) {
          nodeAt(rivalOf(turn), rival, square).predecessors.push(node);
          node.unrefutedMoves++;
        }
      }
    }
  }
  propagateScores(finished);
  return (board) =>
    nodeAt(board.turn, board.pawnOf(board.turn), board.pawnOf(rivalOf(board.turn))).score;
}

/** Works backwards breadth first, so that it finds the quickest wins and the slowest losses. */
function propagateScores(finished: readonly RaceNode[]): void {
  for (const node of finished) node.score = -WIN_SCORE;
  const solved = [...finished];
  for (const { score, predecessors } of solved) {
    for (const previous of predecessors) {
      if (previous.score !== 0) continue;
      // One move to a lost position wins, but a position is lost only when every move fails.
      if (score > 0 && --previous.unrefutedMoves > 0) continue;
      previous.score = Math.sign(score) - score;
      solved.push(previous);
    }
  }
}
