import { rivalOf, SEATS, type Seat } from "../../../engine/match.js";
import { generatePawnMoves, type SearchBoard } from "./board.js";
import { goalRowOfSeat, rowOfIndex, SQUARE_COUNT, type SquareIndex } from "./encoding.js";
import type { WallSet } from "./walls.js";

/** The score of a won game. Each ply until the win subtracts 1, so the quickest win is best. */
export const WIN_SCORE = 1_000_000;

export const MAX_SEARCH_DEPTH = 64;

/** Whether a score is a forced win or loss, and not an estimate. */
export function isProvenScore(score: number): boolean {
  return Math.abs(score) >= WIN_SCORE - MAX_SEARCH_DEPTH;
}

/** Converts a forced win or loss to its score `plies` plies later. An estimate is unchanged. */
export function shiftProvenScore(score: number, plies: number): number {
  return isProvenScore(score) ? score + Math.sign(score) * plies : score;
}

/** In thousandths of the log-odds of winning. They are fitted by test/bench/quoridor-tuner.js. */
export const EVALUATION_WEIGHTS = {
  turn: 169,
  steps: -56,
  rootOfSteps: -1809,
  rows: 13,
  walls: 285,
  rootOfWalls: 688,
  exposure: 26,
  safeLead: 2142,
};

export type EvaluationWeights = Readonly<typeof EVALUATION_WEIGHTS>;

/** Static evaluation, for the side to move. The tuner relies on its being linear in the weights. */
export function evaluateBoard(board: SearchBoard, weights: EvaluationWeights): number {
  const [mover, rival] = [board.turn, rivalOf(board.turn)];
  const moverSteps = board.distanceOf(mover);
  const rivalSteps = board.distanceOf(rival);
  // At equal distances, the side to move arrives first.
  const moverLeads = moverSteps <= rivalSteps;
  return (
    weights.turn +
    evaluateSide(board, mover, moverSteps, moverLeads, weights) -
    evaluateSide(board, rival, rivalSteps, !moverLeads, weights)
  );
}

function evaluateSide(
  board: SearchBoard,
  seat: Seat,
  steps: number,
  leads: boolean,
  weights: EvaluationWeights,
) {
  const walls = board.wallsLeftOf(seat);
  const rivalWalls = board.wallsLeftOf(rivalOf(seat));
  const rows = Math.abs(goalRowOfSeat(seat) - rowOfIndex(board.pawnOf(seat)));
  return (
    // The square roots make the last step and the last wall count for more than the tenth.
    weights.steps * steps +
    weights.rootOfSteps * Math.sqrt(steps) +
    weights.walls * walls +
    weights.rootOfWalls * Math.sqrt(walls) +
    weights.rows * rows +
    // What a step is worth depends on how many walls the rival has left to block it.
    weights.exposure * steps * Math.sqrt(rivalWalls) +
    (leads && rivalWalls === 0 ? weights.safeLead : 0)
  );
}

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
