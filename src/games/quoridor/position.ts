import { isRefusal, type Refusal } from "../../engine/state.js";
import { quote } from "../../text/format.js";
import { isWall, type Ply, parsePly } from "./notation.js";
import { shortestPath } from "./path.js";
import type { Obstacles } from "./pawn/guards.js";
import { type Colour, Pawn } from "./pawn/pawn.js";
import { whyNot } from "./pawn/why-not.js";
import { wallCheck } from "./placement.js";
import { isSameSquare, type Square } from "./square.js";
import { SLOTS, type Wall } from "./wall.js";

/** A pawn as views see it, with nothing of its statechart. Rows and columns count from 1, at a1. */
export interface Player extends Square {
  readonly colour: Colour;
  readonly walls: number;
}

/** The board between two moves. It never changes: a move gives the next one, or a refusal. */
export class Position {
  private constructor(
    readonly mover: Pawn,
    readonly rival: Pawn,
    readonly walls: readonly Wall[],
    readonly history: readonly Ply[],
  ) {}

  static start(): Position {
    const [white, black] = [Pawn.setUp("White"), Pawn.setUp("Black")];
    return new Position(
      white.send("startGame", { rival: black.square, walls: [] }),
      black.send("startGame", { rival: white.square, walls: [] }),
      [],
      [],
    );
  }

  /** Only the pawn that has just moved can have finished. */
  get winner(): Colour | undefined {
    return this.rival.state.id === "Finished" ? this.rival.colour : undefined;
  }

  /** White's first. */
  get pawns(): readonly [Pawn, Pawn] {
    return this.mover.colour === "White" ? [this.mover, this.rival] : [this.rival, this.mover];
  }

  getPlayers(): Player[] {
    return this.pawns.map(({ colour, square, wallsLeft }) => ({
      ...square,
      colour,
      walls: wallsLeft,
    }));
  }

  stepsToGoal({ square, goal }: Pawn): number {
    return shortestPath(this.walls, square, goal)?.length ?? Infinity;
  }

  legalSquares(): Square[] {
    return this.winner ? [] : this.mover.moves(this.#obstacles).map(({ square }) => square);
  }

  legalWalls(): Wall[] {
    if (this.winner || this.mover.wallsLeft === 0) return [];
    const refusalOf = wallCheck(this.walls, this.pawns);
    return SLOTS.filter((wall) => !refusalOf(wall));
  }

  after(move: string): Position | Refusal {
    if (this.winner) return { refusal: `${this.winner} has already won.` };
    const ply = parsePly(move);
    if (!ply) return { refusal: "Write a square such as e2, or a wall such as e3h or e3v." };
    return isWall(ply) ? this.#afterWall(ply) : this.#afterPawnMove(ply);
  }

  /** A refusal names the first move that is illegal. */
  afterAll(moves: readonly string[]): Position | Refusal {
    let position: Position = this;
    for (const [index, move] of moves.entries()) {
      const next = position.after(move);
      if (isRefusal(next)) {
        const which = `Move ${index + 1}, ${position.mover.colour}'s ${quote(move)}`;
        return { refusal: `${which}, is illegal. ${next.refusal}` };
      }
      position = next;
    }
    return position;
  }

  get #obstacles(): Obstacles {
    return { rival: this.rival.square, walls: this.walls };
  }

  #afterPawnMove(target: Square): Position | Refusal {
    const { mover, rival, walls, history } = this;
    const moved = mover.moves(this.#obstacles).find(({ square }) => isSameSquare(square, target));
    if (!moved) return { refusal: whyNot(target, { ...this.#obstacles, square: mover.square }) };
    return new Position(rival, moved, walls, [...history, target]);
  }

  #afterWall(wall: Wall): Position | Refusal {
    const { mover, rival, walls, history } = this;
    if (mover.wallsLeft === 0) return { refusal: `${mover.colour} has no walls left.` };
    const refusal = wallCheck(walls, this.pawns)(wall);
    return refusal ?? new Position(rival, mover.spendWall(), [...walls, wall], [...history, wall]);
  }
}
