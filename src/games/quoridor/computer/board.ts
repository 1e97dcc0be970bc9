import { rivalOf, type Seat } from "../../../engine/match.js";
import { WALLS_PER_PLAYER } from "../pawn/pawn.js";
import type { MoveCode, SquareIndex } from "./encoding.js";
import {
  DIRECTION_INDEXES,
  goalRowOfSeat,
  isWallCode,
  makeZobristKeys,
  neighbourIndex,
  parseMoveCode,
  rowOfIndex,
  SQUARE_COUNT,
  squareIndexAt,
  turnClockwise,
  WALL_CODES,
} from "./encoding.js";
import { distancesToGoal, NO_PATH, WallSet } from "./walls.js";

const PAWN_KEYS = makeZobristKeys(2 * SQUARE_COUNT, 2);
// Only White's count is hashed. Black's follows from it and from the walls on the board.
const WALLS_LEFT_KEYS = makeZobristKeys(WALLS_PER_PLAYER + 1, 3);
const TURN_KEYS = makeZobristKeys(2, 4);

/**
 * The board that the search plays on. It is much faster than `QuoridorPosition`, because it changes
 * in place and explains no refusal. A property test checks that the two allow the same moves.
 */
export class SearchBoard {
  readonly walls = new WallSet();
  readonly #pawns: [SquareIndex, SquareIndex] = [squareIndexAt(0, 4), squareIndexAt(8, 4)];
  readonly #wallsLeft: [number, number] = [WALLS_PER_PLAYER, WALLS_PER_PLAYER];
  /** For each move so far, the wall that it placed or the square that it left. */
  readonly #undoStack: MoveCode[] = [];
  #turn: Seat = 0;

  static after(moves: readonly string[]): SearchBoard {
    const board = new SearchBoard();
    for (const name of moves) board.play(parseMoveCode(name));
    return board;
  }

  get turn(): Seat {
    return this.#turn;
  }

  /** The Zobrist hash of the position. */
  get key(): number {
    return (
      this.walls.key +
      (PAWN_KEYS[this.#pawns[0]] ?? 0) +
      (PAWN_KEYS[this.#pawns[1] + SQUARE_COUNT] ?? 0) +
      (WALLS_LEFT_KEYS[this.#wallsLeft[0]] ?? 0) +
      (TURN_KEYS[this.#turn] ?? 0)
    );
  }

  /** Whether the game has been won. If so, the side that moved last won it. */
  get isOver(): boolean {
    const last = rivalOf(this.#turn);
    return rowOfIndex(this.#pawns[last]) === goalRowOfSeat(last);
  }

  /** Whether both sides have used all their walls. */
  get isRace(): boolean {
    return this.#wallsLeft[0] + this.#wallsLeft[1] === 0;
  }

  pawnOf(seat: Seat): SquareIndex {
    return this.#pawns[seat];
  }

  wallsLeftOf(seat: Seat): number {
    return this.#wallsLeft[seat];
  }

  /** The length of the shortest path from a seat's pawn to its goal row. */
  distanceOf(seat: Seat): number {
    return distancesToGoal(this.walls, seat)[this.#pawns[seat]] ?? NO_PATH;
  }

  pawnMoves(): MoveCode[] {
    return generatePawnMoves(this.walls, this.#pawns[this.#turn], this.#pawns[rivalOf(this.#turn)]);
  }

  legalMoves(): MoveCode[] {
    if (this.isOver) return [];
    if (this.#wallsLeft[this.#turn] === 0) return this.pawnMoves();
    return [...this.pawnMoves(), ...WALL_CODES.filter((wall) => this.#isLegalWall(wall))];
  }

  /** Plays a pawn's move or a wall that fits, unless that would leave a pawn without a path. */
  tryPlay(move: MoveCode): boolean {
    this.play(move);
    if (!isWallCode(move)) return true;
    if (this.distanceOf(0) !== NO_PATH && this.distanceOf(1) !== NO_PATH) return true;
    this.undo();
    return false;
  }

  play(move: MoveCode): void {
    if (isWallCode(move)) {
      this.#undoStack.push(move);
      this.walls.add(move);
      this.#wallsLeft[this.#turn]--;
    } else {
      this.#undoStack.push(this.#pawns[this.#turn]);
      this.#pawns[this.#turn] = move;
    }
    this.#turn = rivalOf(this.#turn);
  }

  undo(): void {
    const last = this.#undoStack.pop();
    if (last === undefined) throw new RangeError("There is no move to undo.");
    this.#turn = rivalOf(this.#turn);
    if (isWallCode(last)) {
      this.walls.remove(last);
      this.#wallsLeft[this.#turn]++;
    } else {
      this.#pawns[this.#turn] = last;
    }
  }

  /** Plays a move, calls `inspect`, undoes the move, and returns what `inspect` returned. */
  peek<T>(move: MoveCode, inspect: (board: SearchBoard) => T): T {
    this.play(move);
    const result = inspect(this);
    this.undo();
    return result;
  }

  #isLegalWall(wall: MoveCode): boolean {
    if (!this.walls.fits(wall)) return false;
    if (!this.walls.mayEnclose(wall)) return true;
    if (!this.tryPlay(wall)) return false;
    this.undo();
    return true;
  }
}

/** The squares that a pawn can step, jump or move diagonally to. */
export function generatePawnMoves(
  walls: WallSet,
  pawn: SquareIndex,
  rival: SquareIndex,
): SquareIndex[] {
  const squares: SquareIndex[] = [];
  for (const direction of DIRECTION_INDEXES) {
    if (!walls.isOpen(pawn, direction)) continue;
    const next = neighbourIndex(pawn, direction);
    if (next !== rival) {
      squares.push(next);
    } else if (walls.isOpen(rival, direction)) {
      squares.push(neighbourIndex(rival, direction));
    } else {
      for (const side of [turnClockwise(direction, 1), turnClockwise(direction, 3)]) {
        if (walls.isOpen(rival, side)) squares.push(neighbourIndex(rival, side));
      }
    }
  }
  return squares;
}
