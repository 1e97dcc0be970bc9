import { rivalOf, type Seat } from "../../../engine/match.js";
import { distancesOf, NO_PATH } from "./distances.js";
import { goalRowOf, rowOf, SQUARES, type Square, squareAt } from "./grid.js";
import { makeKeys } from "./keys.js";
import { isWall, type MoveCode, parseMoveName, WALLS } from "./move-code.js";
import { pawnMoves } from "./pawn-moves.js";
import { Walls } from "./walls.js";

const WALLS_EACH = 10;

const PAWN_KEYS = makeKeys(2 * SQUARES, 2);
// White's hand is enough, as the walls on the board then tell Black's.
const HAND_KEYS = makeKeys(WALLS_EACH + 1, 3);
const TURN_KEYS = makeKeys(2, 4);

/**
 * The search's own board. Unlike the rules it changes in place and explains nothing, which is what
 * makes it fast. A property test holds the two equal.
 */
export class Board {
  readonly walls = new Walls();
  readonly #pawns: [Square, Square] = [squareAt(0, 4), squareAt(8, 4)];
  readonly #hands: [number, number] = [WALLS_EACH, WALLS_EACH];
  /** For each move so far, the wall that it placed or the square that it left. */
  readonly #trail: MoveCode[] = [];
  #turn: Seat = 0;

  static after(moves: readonly string[]): Board {
    const board = new Board();
    for (const name of moves) board.play(parseMoveName(name));
    return board;
  }

  get turn(): Seat {
    return this.#turn;
  }

  get key(): number {
    return (
      this.walls.key +
      (PAWN_KEYS[this.#pawns[0]] ?? 0) +
      (PAWN_KEYS[this.#pawns[1] + SQUARES] ?? 0) +
      (HAND_KEYS[this.#hands[0]] ?? 0) +
      (TURN_KEYS[this.#turn] ?? 0)
    );
  }

  /** The winner is whoever moved last. */
  get isOver(): boolean {
    const last = rivalOf(this.#turn);
    return rowOf(this.#pawns[last]) === goalRowOf(last);
  }

  get isRace(): boolean {
    return this.#hands[0] + this.#hands[1] === 0;
  }

  pawnOf(seat: Seat): Square {
    return this.#pawns[seat];
  }

  wallsLeftOf(seat: Seat): number {
    return this.#hands[seat];
  }

  distanceOf(seat: Seat): number {
    return distancesOf(this.walls, seat)[this.#pawns[seat]] ?? NO_PATH;
  }

  pawnMoves(): MoveCode[] {
    return pawnMoves(this.walls, this.#pawns[this.#turn], this.#pawns[rivalOf(this.#turn)]);
  }

  legalMoves(): MoveCode[] {
    if (this.isOver) return [];
    if (this.#hands[this.#turn] === 0) return this.pawnMoves();
    return [...this.pawnMoves(), ...WALLS.filter((wall) => this.#allows(wall))];
  }

  /** Plays a pawn's move or a wall that fits, unless that would leave a pawn without a path. */
  tryPlay(move: MoveCode): boolean {
    this.play(move);
    if (!isWall(move)) return true;
    if (this.distanceOf(0) !== NO_PATH && this.distanceOf(1) !== NO_PATH) return true;
    this.undo();
    return false;
  }

  play(move: MoveCode): void {
    if (isWall(move)) {
      this.#trail.push(move);
      this.walls.add(move);
      this.#hands[this.#turn]--;
    } else {
      this.#trail.push(this.#pawns[this.#turn]);
      this.#pawns[this.#turn] = move;
    }
    this.#turn = rivalOf(this.#turn);
  }

  undo(): void {
    const last = this.#trail.pop();
    if (last === undefined) throw new RangeError("There is no move to undo.");
    this.#turn = rivalOf(this.#turn);
    if (isWall(last)) {
      this.walls.remove(last);
      this.#hands[this.#turn]++;
    } else {
      this.#pawns[this.#turn] = last;
    }
  }

  /** What `look` finds one move on. The board is left as it was. */
  peek<T>(move: MoveCode, look: (board: Board) => T): T {
    this.play(move);
    const found = look(this);
    this.undo();
    return found;
  }

  #allows(wall: MoveCode): boolean {
    if (!this.walls.fits(wall)) return false;
    if (!this.walls.mayEnclose(wall)) return true;
    if (!this.tryPlay(wall)) return false;
    this.undo();
    return true;
  }
}
