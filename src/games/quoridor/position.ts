import { isRefusal, type Refusal, refuse } from "../../engine/state.js";
import { quote } from "../../text/format.js";
import { messageFor } from "../../text/language.js";
import { type Message, msg, sentences } from "../../text/message.js";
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
    if (this.winner) return refuse(msg("quoridor.alreadyWon", { colour: this.winner }));
    const ply = parsePly(move);
    if (!ply) return refuse(msg("quoridor.badNotation"));
    return isWall(ply) ? this.#afterWall(ply) : this.#afterPawnMove(ply);
  }

  /** The position after several moves, or a refusal that names the first illegal one. */
  afterAll(moves: readonly string[]): QuoridorPosition | Refusal {
    let position: QuoridorPosition = this;
    for (const [index, move] of moves.entries()) {
      const next = position.after(move);
      if (isRefusal(next)) {
        const which = { number: index + 1, colour: position.mover.colour, move: quote(move) };
        return refuse(sentences(msg("quoridor.illegal", which), messageFor(next.refusal, next)));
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
    if (!moved) return refuse(explainRefusal(target, { ...obstacles, square: mover.square }));
    return new QuoridorPosition(rival, moved, walls, [...history, target]);
  }

  #afterWall(wall: Wall): QuoridorPosition | Refusal {
    const { mover, rival, walls, history } = this;
    if (mover.wallsLeft === 0) return refuse(msg("quoridor.outOfWalls", { colour: mover.colour }));
    const reason = makeWallCheck(walls, this.pawns)(wall);
    if (reason) return refuse(reason);
    return new QuoridorPosition(rival, mover.spendWall(), [...walls, wall], [...history, wall]);
  }
}

/** Says why the wall may not be placed, if it may not. */
type WallCheck = (wall: Wall) => Message | undefined;

/** Makes the check for the next wall on this board. One check can be reused for every slot. */
function makeWallCheck(walls: readonly Wall[], pawns: readonly Pawn[]): WallCheck {
  const enclosures = pawns.map((pawn) => ({ pawn, isEnclosedBy: makeEnclosureCheck(walls, pawn) }));

  return (wall) => {
    if (!wallFitsOnBoard(wall)) {
      return msg("quoridor.offBoard");
    }
    const overlapped = walls.find((other) => wallsOverlap(wall, other));
    if (overlapped) return msg("quoridor.overlaps", { wall: wallName(overlapped) });
    const crossed = walls.find((other) => wallsCross(wall, other));
    if (crossed) return msg("quoridor.crosses", { wall: wallName(crossed) });
    const pawn = enclosures.find(({ isEnclosedBy }) => isEnclosedBy(wall))?.pawn;
    return pawn && msg("quoridor.encloses", { colour: pawn.colour, row: pawn.goal });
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
function explainRefusal(target: Square, around: PawnSurroundings): Message {
  const { square, rival, walls } = around;
  const [from, to, jumped] = [squareName(square), squareName(target), squareName(rival)];
  const wallBetween = (from: string, to: string) => msg("quoridor.wallBetween", { from, to });
  if (isSameSquare(target, square)) return msg("quoridor.alreadyThere", { to });
  if (isSameSquare(target, rival)) return msg("quoridor.occupied", { to });
  if (directionBetween(square, target)) return wallBetween(from, to);

  const ahead = directionBetween(square, rival);
  const onwards = directionBetween(rival, target);
  if (!ahead || !onwards) return msg("quoridor.tooFar", { from, to });
  if (!facesRival(around, ahead)) return wallBetween(from, jumped);
  if (wallsBlock(walls, rival, onwards)) return wallBetween(jumped, to);
  return msg("quoridor.diagonal");
}

function directionBetween(from: Square, to: Square) {
  return BOARD_DIRECTIONS.find((direction) => isSameSquare(nextSquare(from, direction), to));
}
