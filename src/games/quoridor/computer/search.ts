import type { SearchBoard } from "./board.js";
import { type MoveCode, NO_MOVE } from "./encoding.js";
import type { EvaluationWeights } from "./evaluation.js";
import { evaluateBoard, isProvenScore, shiftProvenScore, WIN_SCORE } from "./evaluation.js";
import { generateCandidates, MoveOrdering } from "./move-ordering.js";

/** A node to search. Its score need be exact only between `alpha` and `beta`. */
interface SearchNode {
  /** How many more plies to search. */
  readonly depth: number;
  /** How many plies the node is from the root. */
  readonly ply: number;
  readonly alpha: number;
  readonly beta: number;
}

/**
 * Alpha-beta search with iterative deepening, in negamax form: every score is from the point of
 * view of the side to move.
 */
export class AlphaBetaSearch {
  readonly #board: SearchBoard;
  readonly #weights: EvaluationWeights;
  readonly #outOfTime: () => boolean;
  readonly #table = new TranspositionTable();
  readonly #ordering = new MoveOrdering();
  #stopped = false;

  /** `outOfTime` is called once at each node, so a node count can stand in for the clock. */
  constructor(board: SearchBoard, weights: EvaluationWeights, outOfTime: () => boolean) {
    this.#board = board;
    this.#weights = weights;
    this.#outOfTime = outOfTime;
  }

  /** The best of these legal moves. A tie, or a search with no time, goes to the earliest. */
  findBestMove(moves: readonly MoveCode[], maxDepth: number): MoveCode {
    const ranked = [...moves];
    for (let depth = 1; depth <= maxDepth && ranked.length > 1 && !this.#stopped; depth++) {
      if (isProvenScore(this.#searchRoot(ranked, depth))) break;
    }
    return ranked[0] ?? NO_MOVE;
  }

  /** One iteration. Each better move goes to the front at once, in case time runs out part-way. */
  #searchRoot(ranked: MoveCode[], depth: number): number {
    let alpha = -WIN_SCORE;
    for (const [tried, move] of [...ranked].entries()) {
      this.#board.play(move);
      const score = this.#searchChild({ depth, ply: 0, alpha, beta: WIN_SCORE }, alpha, tried);
      this.#board.undo();
      if (this.#stopped) break;
      if (score <= alpha) continue;
      alpha = score;
      ranked.unshift(...ranked.splice(tried, 1));
    }
    return alpha;
  }

  /**
   * Principal variation search. A move after the first is expected to be no better than `alpha`,
   * which a reduced search with a null window can show. Only if it does not is the search repeated.
   */
  #searchChild({ depth, ply, beta }: SearchNode, alpha: number, tried: number): number {
    if (tried > 0 && depth > 1) {
      const reduction = lateMoveReduction(depth, tried);
      let score = -this.#searchNode(depth - 1 - reduction, ply + 1, -alpha - 1, -alpha);
      if (score > alpha && reduction > 0) {
        score = -this.#searchNode(depth - 1, ply + 1, -alpha - 1, -alpha);
      }
      if (score <= alpha || score >= beta) return score;
    }
    return -this.#searchNode(depth - 1, ply + 1, -beta, -alpha);
  }

  #searchNode(depth: number, ply: number, alpha: number, beta: number): number {
    this.#stopped ||= this.#outOfTime();
    if (this.#stopped) return 0;
    if (this.#board.isOver) return ply - WIN_SCORE;
    if (depth === 0) return Math.round(evaluateBoard(this.#board, this.#weights));
    const node = { depth, ply, alpha, beta };
    return this.#table.probe(this.#board.key, node) ?? this.#searchMoves(node);
  }

  #searchMoves(node: SearchNode): number {
    const { depth, ply, alpha, beta } = node;
    const board = this.#board;
    const hashMove = this.#table.bestMoveAt(board.key);
    const moves = this.#ordering.sort(generateCandidates(board, depth), board, ply, hashMove);
    let best = -WIN_SCORE;
    let bestMove = hashMove;
    let tried = 0;
    for (const move of moves) {
      if (!board.tryPlay(move)) continue;
      const score = this.#searchChild(node, Math.max(alpha, best), tried++);
      board.undo();
      if (this.#stopped) return 0;
      if (score <= best) continue;
      best = score;
      if (score > alpha) bestMove = move;
      if (score >= beta) {
        this.#ordering.recordCutoff(move, board, ply, depth);
        break;
      }
    }
    this.#table.store(board.key, node, best, bestMove);
    return best;
  }
}

/** How many plies less to search a move that was ordered late. One is always left for the reply. */
function lateMoveReduction(depth: number, tried: number): number {
  if (depth < 3 || tried < 3) return 0;
  return Math.min(depth - 2, tried < 12 ? 1 : 2);
}

const TABLE_SIZE = 2 ** 18;

const [EXACT, LOWER_BOUND, UPPER_BOUND] = [0, 1, 2];

/** Caches results by Zobrist hash, because different orders of moves reach the same position. */
class TranspositionTable {
  // One array for each field, so that the garbage collector has five objects to visit in all.
  readonly #keys = new Float64Array(TABLE_SIZE);
  readonly #scores = new Int32Array(TABLE_SIZE);
  readonly #bounds = new Uint8Array(TABLE_SIZE);
  readonly #depths = new Uint8Array(TABLE_SIZE);
  readonly #moves = new Uint8Array(TABLE_SIZE);

  bestMoveAt(key: number): MoveCode {
    const index = indexOf(key);
    return this.#keys[index] === key ? (this.#moves[index] ?? NO_MOVE) : NO_MOVE;
  }

  /** The stored score, if it was searched deep enough and is exact or outside the window. */
  probe(key: number, { depth, ply, alpha, beta }: SearchNode): number | undefined {
    const index = indexOf(key);
    if (this.#keys[index] !== key || (this.#depths[index] ?? 0) < depth) return undefined;
    const score = shiftProvenScore(this.#scores[index] ?? 0, -ply);
    const bound = this.#bounds[index];
    const isUsable = bound === EXACT || (bound === LOWER_BOUND ? score >= beta : score <= alpha);
    return isUsable ? score : undefined;
  }

  store(key: number, node: SearchNode, score: number, move: MoveCode): void {
    const { depth, ply, alpha, beta } = node;
    const index = indexOf(key);
    this.#keys[index] = key;
    // Count a win's distance from this position, because it may next be reached at another ply.
    this.#scores[index] = shiftProvenScore(score, ply);
    this.#bounds[index] = score >= beta ? LOWER_BOUND : score <= alpha ? UPPER_BOUND : EXACT;
    this.#depths[index] = depth;
    this.#moves[index] = move;
  }
}

function indexOf(key: number): number {
  return key & (TABLE_SIZE - 1);
}
