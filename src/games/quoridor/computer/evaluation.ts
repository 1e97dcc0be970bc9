import { rivalOf, type Seat } from "../../../engine/match.js";
import type { SearchBoard } from "./board.js";
import { goalRowOfSeat, rowOfIndex } from "./encoding.js";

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
