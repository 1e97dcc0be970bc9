import { rivalOf, type Seat } from "../../../engine/match.js";
import type { Board } from "./board.js";
import { goalRowOf, rowOf } from "./grid.js";

/** In thousandths of the log-odds of winning, as test/bench/quoridor-tuner.js fitted them. */
export const WEIGHTS = {
  turn: 169,
  steps: -56,
  rootOfSteps: -1809,
  rows: 13,
  walls: 285,
  rootOfWalls: 688,
  exposure: 26,
  safeLead: 2142,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** How well the side to move stands. It is linear in the weights, which the tuner relies on. */
export function evaluate(board: Board, weights: Weights): number {
  const [mover, rival] = [board.turn, rivalOf(board.turn)];
  const moverSteps = board.distanceOf(mover);
  const rivalSteps = board.distanceOf(rival);
  // Of two pawns as far from their goals, the one that moves first leads.
  const moverLeads = moverSteps <= rivalSteps;
  return (
    weights.turn +
    worthOf(board, mover, moverSteps, moverLeads, weights) -
    worthOf(board, rival, rivalSteps, !moverLeads, weights)
  );
}

function worthOf(board: Board, seat: Seat, steps: number, leads: boolean, weights: Weights) {
  const walls = board.wallsLeftOf(seat);
  const rivalWalls = board.wallsLeftOf(rivalOf(seat));
  const rows = Math.abs(goalRowOf(seat) - rowOf(board.pawnOf(seat)));
  return (
    // The roots let the last step and the last wall count for more than the tenth.
    weights.steps * steps +
    weights.rootOfSteps * Math.sqrt(steps) +
    weights.walls * walls +
    weights.rootOfWalls * Math.sqrt(walls) +
    weights.rows * rows +
    // What a step is worth depends on how many walls can still undo it.
    weights.exposure * steps * Math.sqrt(rivalWalls) +
    (leads && rivalWalls === 0 ? weights.safeLead : 0)
  );
}
