import { SIZE, type Square } from "../square.js";
import { MOVE_EVENTS, type PawnEvent } from "./events.js";
import type { Obstacles } from "./guards.js";
import { type IPawnState, SetupState } from "./states.js";

export type Colour = "White" | "Black";

export const WALLS_EACH = 10;

const START_COLUMN = 5;

const ROWS = { White: { start: 1, goal: SIZE }, Black: { start: SIZE, goal: 1 } };

/** The Context of the statechart. It hands each event to its State, and never changes. */
export class Pawn {
  private constructor(
    readonly colour: Colour,
    readonly state: IPawnState,
    readonly wallsLeft: number,
  ) {}

  static setUp(colour: Colour): Pawn {
    const { start, goal } = ROWS[colour];
    const state = new SetupState({ row: start, column: START_COLUMN }, goal);
    return new Pawn(colour, state, WALLS_EACH);
  }

  get square(): Square {
    return this.state.square;
  }

  get goal(): number {
    return ROWS[this.colour].goal;
  }

  /** The pawn after an event. As in any statechart, one that no transition takes is ignored. */
  send(event: PawnEvent, obstacles: Obstacles): Pawn {
    const next = this.state.handle(event, obstacles);
    return next ? new Pawn(this.colour, next, this.wallsLeft) : this;
  }

  /** The pawn after each of the moves that it can make. */
  moves(obstacles: Obstacles): Pawn[] {
    return MOVE_EVENTS.map((event) => this.send(event, obstacles)).filter((pawn) => pawn !== this);
  }

  spendWall(): Pawn {
    return new Pawn(this.colour, this.state, this.wallsLeft - 1);
  }
}
