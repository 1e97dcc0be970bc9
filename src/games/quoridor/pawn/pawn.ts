import type { BoardDirection, Square } from "../geometry.js";
import { BOARD_SIZE, DOWN, LEFT, nextSquare, RIGHT, UP } from "../geometry.js";
import type { IRegionState, PawnMoveRule, PawnObstacles } from "./regions.js";
import { eastWestStateAt, northSouthStateAt } from "./regions.js";

/** The colour of each seat. */
export const PAWN_COLOURS = ["White", "Black"] as const;

export type PawnColour = (typeof PAWN_COLOURS)[number];

export const WALLS_PER_PLAYER = 10;

const START_COLUMN = 5;

const ROWS = { White: { start: 1, goal: BOARD_SIZE }, Black: { start: BOARD_SIZE, goal: 1 } };

/**
 * The Context of the pawn's statechart, whose States are Setup, Playing and Finished. It hands each
 * event to its State. A pawn is immutable, so an event returns a new one.
 */
export class Pawn {
  private constructor(
    readonly colour: PawnColour,
    readonly state: IPawnState,
    readonly wallsLeft: number,
  ) {}

  static setUp(colour: PawnColour): Pawn {
    const { start, goal } = ROWS[colour];
    const state = new SetupState({ row: start, column: START_COLUMN }, goal);
    return new Pawn(colour, state, WALLS_PER_PLAYER);
  }

  get square(): Square {
    return this.state.square;
  }

  get goal(): number {
    return ROWS[this.colour].goal;
  }

  /** The pawn after an event. As in any statechart, an event with no transition is ignored. */
  send(event: PawnEvent, obstacles: PawnObstacles): Pawn {
    const next = this.state.handle(event, obstacles);
    return next ? new Pawn(this.colour, next, this.wallsLeft) : this;
  }

  /** The pawn after each of the moves that it can make. */
  moves(obstacles: PawnObstacles): Pawn[] {
    const pawns = PAWN_MOVE_EVENTS.map((event) => this.send(event, obstacles));
    return pawns.filter((pawn) => pawn !== this);
  }

  spendWall(): Pawn {
    return new Pawn(this.colour, this.state, this.wallsLeft - 1);
  }
}

/** The direction of a straight move, or the two directions of a diagonal one. */
type MoveDirections = readonly [BoardDirection] | readonly [BoardDirection, BoardDirection];

const DIRECTIONS_BY_EVENT = {
  moveUp: [UP],
  moveDown: [DOWN],
  moveLeft: [LEFT],
  moveRight: [RIGHT],
  moveUpLeft: [UP, LEFT],
  moveUpRight: [UP, RIGHT],
  moveDownLeft: [DOWN, LEFT],
  moveDownRight: [DOWN, RIGHT],
} as const satisfies Record<string, MoveDirections>;

type PawnMoveEvent = keyof typeof DIRECTIONS_BY_EVENT;

export const PAWN_MOVE_EVENTS = Object.keys(DIRECTIONS_BY_EVENT) as readonly PawnMoveEvent[];

type PawnEvent = "startGame" | PawnMoveEvent;

interface IPawnState {
  readonly id: "Setup" | "Playing" | "Finished";
  readonly square: Square;
  /** The State that an event leads to, or nothing if no transition takes it. */
  handle(event: PawnEvent, obstacles: PawnObstacles): IPawnState | undefined;
}

/** The pawn is on its starting square, and ignores every move until the game starts. */
class SetupState implements IPawnState {
  readonly id = "Setup";

  constructor(
    readonly square: Square,
    private readonly goal: number,
  ) {}

  handle(event: PawnEvent): IPawnState | undefined {
    return event === "startGame" ? new PlayingState(this.square, this.goal) : undefined;
  }
}

/**
 * A composite State with two parallel regions, north-south and east-west. Their current States
 * offer the transitions, and the first whose guard holds is taken.
 */
export class PlayingState implements IPawnState {
  readonly id = "Playing";
  readonly northSouth: IRegionState;
  readonly eastWest: IRegionState;

  constructor(
    readonly square: Square,
    private readonly goal: number,
  ) {
    this.northSouth = northSouthStateAt(square.row);
    this.eastWest = eastWestStateAt(square.column);
  }

  handle(event: PawnEvent, { rival, walls }: PawnObstacles): IPawnState | undefined {
    if (event === "startGame") return undefined;
    const around = { square: this.square, rival, walls };
    const taken = this.#transitions(DIRECTIONS_BY_EVENT[event]).find(({ guard }) => guard(around));
    return taken && this.#movePawn(taken.route);
  }

  #transitions([one, other]: MoveDirections): PawnMoveRule[] {
    if (!other) return this.#regionFor(one).straight(one);
    // The rival may stand on either of the two squares that a diagonal passes between.
    return [...this.#diagonal(one, other), ...this.#diagonal(other, one)];
  }

  #diagonal(ahead: BoardDirection, aside: BoardDirection): PawnMoveRule[] {
    const hasRoom = this.#regionFor(aside).hasRoom(aside);
    return hasRoom ? this.#regionFor(ahead).diagonal(ahead, aside) : [];
  }

  #regionFor(direction: BoardDirection): IRegionState {
    return direction.rows === 0 ? this.eastWest : this.northSouth;
  }

  /** The action of every transition. A step, a jump and a diagonal move differ only in route. */
  #movePawn(route: readonly BoardDirection[]): IPawnState {
    const square = route.reduce(nextSquare, this.square);
    if (square.row === this.goal) return new FinishedState(square);
    return new PlayingState(square, this.goal);
  }
}

/** The final State: the pawn is on its goal row. */
class FinishedState implements IPawnState {
  readonly id = "Finished";

  constructor(readonly square: Square) {}

  handle(): undefined {
    return undefined;
  }
}
