import { isRefusal } from "../../engine/state.js";
import { quote } from "../../text/format.js";
import { plyName, splitMoveList } from "./notation.js";
import { type Player, Position } from "./position.js";

/** A position of Quoridor, for programs of your own. It speaks notation, and never changes. */
export class Quoridor {
  readonly #position: Position;

  private constructor(position: Position) {
    this.#position = position;
  }

  /** The position after a move list such as "1. e2 e8 2. e3h". Throws at the first illegal move. */
  static fromMoves(text: string): Quoridor {
    const position = Position.start().afterAll(splitMoveList(text));
    if (isRefusal(position)) throw new Error(position.refusal);
    return new Quoridor(position);
  }

  /** Sorted, and empty once the game is won. */
  legalMoves(): string[] {
    return [...this.#position.legalSquares(), ...this.#position.legalWalls()].map(plyName).sort();
  }

  /** The next position. Throws if the move is illegal. */
  play(move: string): Quoridor {
    const next = this.#position.after(move);
    if (isRefusal(next)) throw new Error(`The move ${quote(move)} is illegal. ${next.refusal}`);
    return new Quoridor(next);
  }

  /** White, and then Black. */
  getPlayers(): Player[] {
    return this.#position.getPlayers();
  }
}
