import { type Direction, DOWN, LEFT, RIGHT, SIZE, UP } from "../square.js";
import { diagonalMove, jump, step, type Transition } from "./transitions.js";

/** Where a pawn stands between two opposite edges. A move with no transition cannot happen. */
export interface IRegionState {
  readonly id: string;
  straight(ahead: Direction): Transition[];
  diagonal(ahead: Direction, aside: Direction): Transition[];
  /** Whether this region can follow, when the other one leads a diagonal move. */
  hasRoom(aside: Direction): boolean;
}

/** Two squares or more from either edge, so there is room for every move. */
class MiddleState implements IRegionState {
  constructor(readonly id: string) {}

  straight(ahead: Direction): Transition[] {
    return [step(ahead), jump(ahead)];
  }

  diagonal(ahead: Direction, aside: Direction): Transition[] {
    return [diagonalMove({ ahead, aside, edgeBehindRival: false })];
  }

  hasRoom(): boolean {
    return true;
  }
}

/** One square from an edge. A rival on that side cannot be jumped, and so may be gone round. */
class BorderState implements IRegionState {
  constructor(
    readonly id: string,
    private readonly outwards: Direction,
  ) {}

  straight(ahead: Direction): Transition[] {
    return ahead === this.outwards ? [step(ahead)] : [step(ahead), jump(ahead)];
  }

  diagonal(ahead: Direction, aside: Direction): Transition[] {
    return [diagonalMove({ ahead, aside, edgeBehindRival: ahead === this.outwards })];
  }

  hasRoom(): boolean {
    return true;
  }
}

/** At an edge. No transition leads outwards, which is all that keeps a pawn on the board. */
class EdgeState implements IRegionState {
  constructor(
    readonly id: string,
    private readonly outwards: Direction,
  ) {}

  straight(ahead: Direction): Transition[] {
    return this.hasRoom(ahead) ? [step(ahead), jump(ahead)] : [];
  }

  diagonal(ahead: Direction, aside: Direction): Transition[] {
    return this.hasRoom(ahead) ? [diagonalMove({ ahead, aside, edgeBehindRival: false })] : [];
  }

  hasRoom(direction: Direction): boolean {
    return direction !== this.outwards;
  }
}

/** Five States, and the one that a pawn enters on each row or column. */
type Region = (line: number) => IRegionState;

interface Side {
  readonly name: string;
  readonly outwards: Direction;
}

function region(low: Side, high: Side): Region {
  const middle = new MiddleState("Middle");
  const others = new Map<number, IRegionState>([
    [1, new EdgeState(`${low.name}Edge`, low.outwards)],
    [2, new BorderState(`${low.name}Border`, low.outwards)],
    [SIZE - 1, new BorderState(`${high.name}Border`, high.outwards)],
    [SIZE, new EdgeState(`${high.name}Edge`, high.outwards)],
  ]);
  return (line) => others.get(line) ?? middle;
}

export const northSouthAt = region(
  { name: "South", outwards: DOWN },
  { name: "North", outwards: UP },
);

export const eastWestAt = region(
  { name: "West", outwards: LEFT },
  { name: "East", outwards: RIGHT },
);
