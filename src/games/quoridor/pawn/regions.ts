// The two parallel regions of the pawn's Playing State, with their transitions and guards.

import type { BoardDirection, Square, Wall } from "../geometry.js";
import {
  BOARD_SIZE,
  DOWN,
  isSameSquare,
  LEFT,
  nextSquare,
  RIGHT,
  UP,
  wallsBlock,
} from "../geometry.js";

/** Where a pawn stands between two opposite edges. It lists the transitions that fit there. */
export interface IRegionState {
  readonly id: string;
  straight(ahead: BoardDirection): PawnMoveRule[];
  diagonal(ahead: BoardDirection, aside: BoardDirection): PawnMoveRule[];
  /** Whether there is room for the sideways half of a diagonal move. */
  hasRoom(aside: BoardDirection): boolean;
}

/** Two squares or more from either edge, so there is room for every move. */
class MiddleState implements IRegionState {
  constructor(readonly id: string) {}

  straight(ahead: BoardDirection): PawnMoveRule[] {
    return [step(ahead), jump(ahead)];
  }

  diagonal(ahead: BoardDirection, aside: BoardDirection): PawnMoveRule[] {
    return [diagonalMove({ ahead, aside, edgeBehindRival: false })];
  }

  hasRoom(): boolean {
    return true;
  }
}

/** One square from an edge. A rival on that edge cannot be jumped, so a diagonal is allowed. */
class BorderState implements IRegionState {
  constructor(
    readonly id: string,
    private readonly outwards: BoardDirection,
  ) {}

  straight(ahead: BoardDirection): PawnMoveRule[] {
    return ahead === this.outwards ? [step(ahead)] : [step(ahead), jump(ahead)];
  }

  diagonal(ahead: BoardDirection, aside: BoardDirection): PawnMoveRule[] {
    return [diagonalMove({ ahead, aside, edgeBehindRival: ahead === this.outwards })];
  }

  hasRoom(): boolean {
    return true;
  }
}

/** At an edge. No transition leads outwards, and nothing else keeps a pawn on the board. */
class EdgeState implements IRegionState {
  constructor(
    readonly id: string,
    private readonly outwards: BoardDirection,
  ) {}

  straight(ahead: BoardDirection): PawnMoveRule[] {
    return this.hasRoom(ahead) ? [step(ahead), jump(ahead)] : [];
  }

  diagonal(ahead: BoardDirection, aside: BoardDirection): PawnMoveRule[] {
    return this.hasRoom(ahead) ? [diagonalMove({ ahead, aside, edgeBehindRival: false })] : [];
  }

  hasRoom(direction: BoardDirection): boolean {
    return direction !== this.outwards;
  }
}

/** A region has five States. This returns the one for a row or a column. */
type Region = (line: number) => IRegionState;

interface Side {
  readonly name: string;
  readonly outwards: BoardDirection;
}

function makeRegion(low: Side, high: Side): Region {
  const middle = new MiddleState("Middle");
  const others = new Map<number, IRegionState>([
    [1, new EdgeState(`${low.name}Edge`, low.outwards)],
    [2, new BorderState(`${low.name}Border`, low.outwards)],
    [BOARD_SIZE - 1, new BorderState(`${high.name}Border`, high.outwards)],
    [BOARD_SIZE, new EdgeState(`${high.name}Edge`, high.outwards)],
  ]);
  return (line) => others.get(line) ?? middle;
}

export const northSouthStateAt = makeRegion(
  { name: "South", outwards: DOWN },
  { name: "North", outwards: UP },
);

export const eastWestStateAt = makeRegion(
  { name: "West", outwards: LEFT },
  { name: "East", outwards: RIGHT },
);

/** A transition of the statechart. If `guard` holds, the pawn moves along `route`. */
export interface PawnMoveRule {
  readonly guard: (around: PawnSurroundings) => boolean;
  readonly route: readonly BoardDirection[];
}

function step(ahead: BoardDirection): PawnMoveRule {
  return { guard: (around) => isLegalStep(around, ahead), route: [ahead] };
}

function jump(ahead: BoardDirection): PawnMoveRule {
  return { guard: (around) => isLegalJump(around, ahead), route: [ahead, ahead] };
}

function diagonalMove(diagonal: Diagonal): PawnMoveRule {
  return {
    guard: (around) => isLegalDiagonalMove(around, diagonal),
    route: [diagonal.ahead, diagonal.aside],
  };
}

/** What can stand in a pawn's way. */
export interface PawnObstacles {
  readonly rival: Square;
  readonly walls: readonly Wall[];
}

/** What a guard is given. It leaves out the board's edges, which only the regions' States know. */
export interface PawnSurroundings extends PawnObstacles {
  readonly square: Square;
}

function isLegalStep({ square, rival, walls }: PawnSurroundings, ahead: BoardDirection): boolean {
  return !wallsBlock(walls, square, ahead) && !isSameSquare(nextSquare(square, ahead), rival);
}

function isLegalJump(around: PawnSurroundings, ahead: BoardDirection): boolean {
  return facesRival(around, ahead) && !wallsBlock(around.walls, around.rival, ahead);
}

/** A diagonal move round the rival: ahead to their square, and then aside. */
interface Diagonal {
  readonly ahead: BoardDirection;
  readonly aside: BoardDirection;
  readonly edgeBehindRival: boolean;
}

function isLegalDiagonalMove(around: PawnSurroundings, diagonal: Diagonal): boolean {
  const { rival, walls } = around;
  return (
    facesRival(around, diagonal.ahead) &&
    (diagonal.edgeBehindRival || wallsBlock(walls, rival, diagonal.ahead)) &&
    !wallsBlock(walls, rival, diagonal.aside)
  );
}

/** Whether the rival is on the next square, with no wall between. */
export function facesRival(around: PawnSurroundings, ahead: BoardDirection): boolean {
  const { square, rival, walls } = around;
  return isSameSquare(nextSquare(square, ahead), rival) && !wallsBlock(walls, square, ahead);
}
