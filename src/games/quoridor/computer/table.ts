import { type MoveCode, NO_MOVE } from "./move-code.js";
import { seenLater } from "./score.js";

const ENTRIES = 2 ** 18;

/** What a search is asked: a score that need be exact only between `alpha` and `beta`. */
export interface Query {
  readonly depth: number;
  /** How far the position is from the one on the real board. */
  readonly ply: number;
  readonly alpha: number;
  readonly beta: number;
}

const [EXACT, AT_LEAST, AT_MOST] = [0, 1, 2];

/** The transposition table: what is known of positions that other orders of moves have reached. */
export class Table {
  // One array for each field, so that the garbage collector has five objects to visit in all.
  readonly #keys = new Float64Array(ENTRIES);
  readonly #scores = new Int32Array(ENTRIES);
  readonly #bounds = new Uint8Array(ENTRIES);
  readonly #depths = new Uint8Array(ENTRIES);
  readonly #moves = new Uint8Array(ENTRIES);

  bestMoveAt(key: number): MoveCode {
    const index = indexOf(key);
    return this.#keys[index] === key ? (this.#moves[index] ?? NO_MOVE) : NO_MOVE;
  }

  /** A score, if what is known is deep enough and settles the query. */
  answer(key: number, { depth, ply, alpha, beta }: Query): number | undefined {
    const index = indexOf(key);
    if (this.#keys[index] !== key || (this.#depths[index] ?? 0) < depth) return undefined;
    const score = seenLater(this.#scores[index] ?? 0, -ply);
    const bound = this.#bounds[index];
    const settles = bound === EXACT || (bound === AT_LEAST ? score >= beta : score <= alpha);
    return settles ? score : undefined;
  }

  store(key: number, { depth, ply, alpha, beta }: Query, score: number, move: MoveCode): void {
    const index = indexOf(key);
    this.#keys[index] = key;
    // A win is counted from the position itself, which may next be met at another ply.
    this.#scores[index] = seenLater(score, ply);
    this.#bounds[index] = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : EXACT;
    this.#depths[index] = depth;
    this.#moves[index] = move;
  }
}

function indexOf(key: number): number {
  return key & (ENTRIES - 1);
}
