import { isRefusal } from "../../engine/state.js";
import { quote } from "../../text/format.js";
import { plyName, splitMoveList } from "./notation.js";
import { type QuoridorPlayer, QuoridorPosition } from "./position.js";

/** An immutable Quoridor position, for your own programs. Moves are strings, like "e2" or "e3h". */
export class Quoridor {
  readonly #position: QuoridorPosition;

  private constructor(position: QuoridorPosition) {
    this.#position = position;
  }

  /** The position after a move list such as "1. e2 e8 2. e3h". Throws at the first illegal move. */
  static fromMoves(text: string): Quoridor {
    const position = QuoridorPosition.start().afterAll(splitMoveList(text));
    if (isRefusal(position)) throw new Error(position.refusal);
    return new Quoridor(position);
  }

  /** The legal moves, sorted. There are none once the game is won. */
  legalMoves(): string[] {
    return [...this.#position.legalSquares(), ...this.#position.legalWalls()].map(plyName).sort();
  }

  /** The next position. Throws if the move is illegal. */
  play(move: string): Quoridor {
    const next = this.#position.after(move);
    if (isRefusal(next)) throw new Error(`The move ${quote(move)} is illegal. ${next.refusal}`);
    return new Quoridor(next);
  }

  /** Each player's square and walls left, White first. */
  getPlayers(): QuoridorPlayer[] {
    return this.#position.getPlayers();
  }
}
