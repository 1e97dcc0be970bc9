import type { Board } from "./board.js";
import { candidatesOf } from "./candidates.js";
import { evaluate, type Weights } from "./evaluation.js";
import { type MoveCode, NO_MOVE } from "./move-code.js";
import { Ordering } from "./ordering.js";
import { isDecisive, WIN } from "./score.js";
import { type Query, Table } from "./table.js";

/** Iterative-deepening alpha-beta. Every score is from the side of whoever is to move. */
export class Search {
  readonly #board: Board;
  readonly #weights: Weights;
  readonly #outOfTime: () => boolean;
  readonly #table = new Table();
  readonly #ordering = new Ordering();
  #stopped = false;

  /** It asks `outOfTime` once at each position, so a count can stand in for the clock. */
  constructor(board: Board, weights: Weights, outOfTime: () => boolean) {
    this.#board = board;
    this.#weights = weights;
    this.#outOfTime = outOfTime;
  }

  /** The best of these legal moves. With no time to tell, or between equals, it is the first. */
  bestOf(moves: readonly MoveCode[], maxDepth: number): MoveCode {
    const ranked = [...moves];
    for (let depth = 1; depth <= maxDepth && ranked.length > 1 && !this.#stopped; depth++) {
      if (isDecisive(this.#promoteBest(ranked, depth))) break;
    }
    return ranked[0] ?? NO_MOVE;
  }

  /** Each better move goes to the front at once, so that a pass cut short is not wasted. */
  #promoteBest(ranked: MoveCode[], depth: number): number {
    let alpha = -WIN;
    for (const [tried, move] of [...ranked].entries()) {
      this.#board.play(move);
      const score = this.#scoreLastMove({ depth, ply: 0, alpha, beta: WIN }, alpha, tried);
      this.#board.undo();
      if (this.#stopped) break;
      if (score <= alpha) continue;
      alpha = score;
      ranked.unshift(...ranked.splice(tried, 1));
    }
    return alpha;
  }

  /** A later move need only be shown no better than `alpha`, which a narrow, short search can do. */
  #scoreLastMove({ depth, ply, beta }: Query, alpha: number, tried: number): number {
    if (tried > 0 && depth > 1) {
      const reduction = reductionOf(depth, tried);
      let score = -this.#score(depth - 1 - reduction, ply + 1, -alpha - 1, -alpha);
      if (score > alpha && reduction > 0) {
        score = -this.#score(depth - 1, ply + 1, -alpha - 1, -alpha);
      }
      if (score <= alpha || score >= beta) return score;
    }
    return -this.#score(depth - 1, ply + 1, -beta, -alpha);
  }

  #score(depth: number, ply: number, alpha: number, beta: number): number {
    this.#stopped ||= this.#outOfTime();
    if (this.#stopped) return 0;
    if (this.#board.isOver) return ply - WIN;
    if (depth === 0) return Math.round(evaluate(this.#board, this.#weights));
    const query = { depth, ply, alpha, beta };
    return this.#table.answer(this.#board.key, query) ?? this.#scoreBestMove(query);
  }

  #scoreBestMove(query: Query): number {
    const { depth, ply, alpha, beta } = query;
    const board = this.#board;
    const hint = this.#table.bestMoveAt(board.key);
    let best = -WIN;
    let bestMove = hint;
    let tried = 0;
    for (const move of this.#ordering.sort(candidatesOf(board, depth), board, ply, hint)) {
      if (!board.tryPlay(move)) continue;
      const score = this.#scoreLastMove(query, Math.max(alpha, best), tried++);
      board.undo();
      if (this.#stopped) return 0;
      if (score <= best) continue;
      best = score;
      if (score > alpha) bestMove = move;
      if (score >= beta) {
        this.#ordering.noteRefutation(move, board, ply, depth);
        break;
      }
    }
    this.#table.store(board.key, query, best, bestMove);
    return best;
  }
}

/** The plies to spare on a move that was ordered late. It always leaves one for the reply. */
function reductionOf(depth: number, tried: number): number {
  if (depth < 3 || tried < 3) return 0;
  return Math.min(depth - 2, tried < 12 ? 1 : 2);
}
