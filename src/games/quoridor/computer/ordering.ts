import type { Board } from "./board.js";
import { distancesOf } from "./distances.js";
import { isWall, MOVE_CODES, type MoveCode } from "./move-code.js";

/** Ranks above any count of refutations. */
const HINT = 2 ** 30;
const KILLER = HINT - 1;
const ADVANCE = HINT - 2;

/** Guesses which moves are best, as alpha-beta cuts most when it meets those first. */
export class Ordering {
  /** At each ply, the wall that last refuted a move. */
  readonly #killers: MoveCode[] = [];
  /** For each seat and move, how much searching it has saved so far. */
  readonly #history = new Int32Array(2 * MOVE_CODES);
  readonly #ranks = new Int32Array(MOVE_CODES);

  /** Sorts in place, by insertion, which on lists this short beats the built-in sort. */
  sort(moves: MoveCode[], board: Board, ply: number, hint: MoveCode): MoveCode[] {
    const ranks = this.#ranks;
    for (let sorted = 0; sorted < moves.length; sorted++) {
      const move = moves[sorted] ?? 0;
      const rank = move === hint ? HINT : this.#rankOf(move, board, ply);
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

  noteRefutation(move: MoveCode, board: Board, ply: number, depth: number): void {
    if (isWall(move)) this.#killers[ply] = move;
    const index = board.turn * MOVE_CODES + move;
    this.#history[index] = (this.#history[index] ?? 0) + depth * depth;
  }

  #rankOf(move: MoveCode, board: Board, ply: number): number {
    if (move === this.#killers[ply]) return KILLER;
    if (!isWall(move) && advances(board, move)) return ADVANCE;
    return this.#history[board.turn * MOVE_CODES + move] ?? 0;
  }
}

function advances(board: Board, to: MoveCode): boolean {
  return (distancesOf(board.walls, board.turn)[to] ?? 0) < board.distanceOf(board.turn);
}
