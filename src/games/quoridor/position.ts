import { isRefusal, type Refusal } from "../../engine/state.js";
import { quote } from "../../text/format.js";
import type { Square, Wall } from "./geometry.js";
import {
  BOARD_DIRECTIONS,
  findShortestPath,
  isSameSquare,
  nextSquare,
  squareName,
  WALL_SLOTS,
  wallFitsOnBoard,
  wallName,
  wallsBlock,
  wallsCross,
  wallsOverlap,
} from "./geometry.js";
import { isWall, type Ply, parsePly } from "./notation.js";
import { Pawn, type PawnColour } from "./pawn/pawn.js";
import { facesRival, type PawnObstacles, type PawnSurroundings } from "./pawn/regions.js";

/** Pawns could step back and forth for ever, so a game stops here to keep its record small. */
export const MAX_QUORIDOR_MOVES = 400;

/** A pawn's square, its colour and the walls it has left. Rows and columns count from 1, at a1. */
export interface QuoridorPlayer extends Square {
  readonly colour: PawnColour;
  readonly walls: number;
}

/** The rules of Quoridor, as an immutable position: a move returns the next one, or a refusal. */
export class QuoridorPosition {
  private constructor(
    readonly mover: Pawn,
    readonly rival: Pawn,
    readonly walls: readonly Wall[],
    readonly history: readonly Ply[],
  ) {}

  static start(): QuoridorPosition {
    const [white, black] = [Pawn.setUp("White"), Pawn.setUp("Black")];
    return new QuoridorPosition(
      white.send("startGame", { rival: black.square, walls: [] }),
      black.send("startGame", { rival: white.square, walls: [] }),
      [],
      [],
    );
  }

  /** Only the pawn that has just moved can have finished. */
  get winner(): PawnColour | undefined {
    return this.rival.state.id === "Finished" ? this.rival.colour : undefined;
  }

  /** White's pawn, and then Black's. */
  get pawns(): readonly [Pawn, Pawn] {
    return this.mover.colour === "White" ? [this.mover, this.rival] : [this.rival, this.mover];
  }

  getPlayers(): QuoridorPlayer[] {
    return this.pawns.map(({ colour, square, wallsLeft }) => ({
      ...square,
      colour,
      walls: wallsLeft,
    }));
  }

  stepsToGoal({ square, goal }: Pawn): number {
    return findShortestPath(this.walls, square, goal)?.length ?? Infinity;
  }

  legalSquares(): Square[] {
    return this.winner ? [] : this.mover.moves(this.#obstacles).map(({ square }) => square);
  }

  legalWalls(): Wall[] {
    if (this.winner || this.mover.wallsLeft === 0) return [];
    const checkWall = makeWallCheck(this.walls, this.pawns);
    return WALL_SLOTS.filter((wall) => !checkWall(wall));
  }

  after(move: string): QuoridorPosition | Refusal {
    if (this.winner) return { refusal: `${this.winner} has already won.` };
    const ply = parsePly(move);
    if (!ply) return { refusal: "Write a square such as e2, or a wall such as e3h or e3v." };
    return isWall(ply) ? this.#afterWall(ply) : this.#afterPawnMove(ply);
  }

  /** The position after several moves, or a refusal that names the first illegal one. */
  afterAll(moves: readonly string[]): QuoridorPosition | Refusal {
    let position: QuoridorPosition = this;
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

  get #obstacles(): PawnObstacles {
    return { rival: this.rival.square, walls: this.walls };
  }

  #afterPawnMove(target: Square): QuoridorPosition | Refusal {
    const { mover, rival, walls, history } = this;
    const obstacles = this.#obstacles;
    const moved = mover.moves(obstacles).find(({ square }) => isSameSquare(square, target));
    if (!moved) return { refusal: explainRefusal(target, { ...obstacles, square: mover.square }) };
    return new QuoridorPosition(rival, moved, walls, [...history, target]);
  }

  #afterWall(wall: Wall): QuoridorPosition | Refusal {
    const { mover, rival, walls, history } = this;
    if (mover.wallsLeft === 0) return { refusal: `${mover.colour} has no walls left.` };
    const refusal = makeWallCheck(walls, this.pawns)(wall);
    if (refusal) return refusal;
    return new QuoridorPosition(rival, mover.spendWall(), [...walls, wall], [...history, wall]);
  }
}

/** Returns a refusal if the wall may not be placed. */
type WallCheck = (wall: Wall) => Refusal | undefined;

/** Makes the check for the next wall on this board. One check can be reused for every slot. */
function makeWallCheck(walls: readonly Wall[], pawns: readonly Pawn[]): WallCheck {
  const enclosures = pawns.map((pawn) => ({ pawn, isEnclosedBy: makeEnclosureCheck(walls, pawn) }));

  return (wall) => {
    if (!wallFitsOnBoard(wall)) {
      return { refusal: "A wall is two squares long, so its name runs from a1 to h8." };
    }
    const overlapped = walls.find((other) => wallsOverlap(wall, other));
    if (overlapped) return { refusal: `That wall would overlap ${wallName(overlapped)}.` };
    const crossed = walls.find((other) => wallsCross(wall, other));
    if (crossed) return { refusal: `That wall would cross ${wallName(crossed)}.` };
    const pawn = enclosures.find(({ isEnclosedBy }) => isEnclosedBy(wall))?.pawn;
    return pawn && { refusal: `That wall would leave ${pawn.colour} no path to row ${pawn.goal}.` };
  };
}

function makeEnclosureCheck(walls: readonly Wall[], { square, goal }: Pawn) {
  const path = findShortestPath(walls, square, goal) ?? [];
  // Most walls miss the path that we already know, and so need no search for another.
  return (wall: Wall): boolean =>
    path.some(({ from, direction }) => wallsBlock([wall], from, direction)) &&
    !findShortestPath([...walls, wall], square, goal);
}

/** Says why the pawn cannot go to a square. The statechart has already decided that it cannot. */
function explainRefusal(target: Square, around: PawnSurroundings): string {
  const { square, rival, walls } = around;
  const [from, to] = [square, target].map(squareName);
  if (isSameSquare(target, square)) return `The pawn is already on ${to}.`;
  if (isSameSquare(target, rival)) return `The other pawn is on ${to}.`;
  if (directionBetween(square, target)) return `A wall stands between ${from} and ${to}.`;

  const ahead = directionBetween(square, rival);
  const onwards = directionBetween(rival, target);
  if (!ahead || !onwards) {
    return `The pawn on ${from} cannot reach ${to}: it moves one square up, down, left or right.`;
  }
  const jumped = squareName(rival);
  if (!facesRival(around, ahead)) return `A wall stands between ${from} and ${jumped}.`;
  if (wallsBlock(walls, rival, onwards)) return `A wall stands between ${jumped} and ${to}.`;
  return "A pawn goes diagonally only when a wall or the board's edge is behind the other pawn.";
}

function directionBetween(from: Square, to: Square) {
  return BOARD_DIRECTIONS.find((direction) => isSameSquare(nextSquare(from, direction), to));
}
