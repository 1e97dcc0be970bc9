import type { Dice } from "../../../engine/dice.js";
import type { Board } from "./board.js";
import { evaluate, type Weights } from "./evaluation.js";
import type { MoveCode } from "./move-code.js";
import { WIN } from "./score.js";

/** The legal moves, the best at a glance first. The dice order equals, so that games differ. */
export function rankedMoves(board: Board, weights: Weights, dice: Dice): MoveCode[] {
  const shuffled: MoveCode[] = [];
  for (const move of board.legalMoves()) shuffled.splice(dice.pick(shuffled.length + 1), 0, move);
  return worstForRivalFirst(board, shuffled, (next) =>
    next.isOver ? -WIN : evaluate(next, weights),
  );
}

/** Moves that score alike keep their order. */
export function worstForRivalFirst(
  board: Board,
  moves: readonly MoveCode[],
  scoreOf: (board: Board) => number,
): MoveCode[] {
  return moves
    .map((move) => ({ move, score: board.peek(move, scoreOf) }))
    .sort((a, b) => a.score - b.score)
    .map(({ move }) => move);
}
