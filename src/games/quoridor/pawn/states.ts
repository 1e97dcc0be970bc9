import { type Direction, neighbour, type Square } from "../square.js";
import { HEADINGS, type Heading, type PawnEvent } from "./events.js";
import type { Obstacles } from "./guards.js";
import { eastWestAt, type IRegionState, northSouthAt } from "./regions.js";
import type { Transition } from "./transitions.js";

export interface IPawnState {
  readonly id: "Setup" | "Playing" | "Finished";
  readonly square: Square;
  /** The State that an event leads to, or nothing if no transition takes it. */
  handle(event: PawnEvent, obstacles: Obstacles): IPawnState | undefined;
}

/** On its starting square, and deaf to every move until the game starts. */
export class SetupState implements IPawnState {
  readonly id = "Setup";

  constructor(
    readonly square: Square,
    private readonly goal: number,
  ) {}

  handle(event: PawnEvent): IPawnState | undefined {
    return event === "startGame" ? new PlayingState(this.square, this.goal) : undefined;
  }
}

/** In two States at once, one from each region. They offer the transitions, and a guard picks one. */
export class PlayingState implements IPawnState {
  readonly id = "Playing";
  readonly northSouth: IRegionState;
  readonly eastWest: IRegionState;

  constructor(
    readonly square: Square,
    private readonly goal: number,
  ) {
    this.northSouth = northSouthAt(square.row);
    this.eastWest = eastWestAt(square.column);
  }

  handle(event: PawnEvent, { rival, walls }: Obstacles): IPawnState | undefined {
    if (event === "startGame") return undefined;
    const around = { square: this.square, rival, walls };
    const taken = this.#transitions(HEADINGS[event]).find(({ guard }) => guard(around));
    return taken && this.#movePawn(taken.route);
  }

  #transitions([one, other]: Heading): Transition[] {
    if (!other) return this.#regionFor(one).straight(one);
    // The rival may stand on either of the two squares that a diagonal passes between.
    return [...this.#diagonal(one, other), ...this.#diagonal(other, one)];
  }

  #diagonal(ahead: Direction, aside: Direction): Transition[] {
    const hasRoom = this.#regionFor(aside).hasRoom(aside);
    return hasRoom ? this.#regionFor(ahead).diagonal(ahead, aside) : [];
  }

  #regionFor(direction: Direction): IRegionState {
    return direction.rows === 0 ? this.eastWest : this.northSouth;
  }

  /** The one action of every transition: a step, a jump and a diagonal differ only in route. */
  #movePawn(route: readonly Direction[]): IPawnState {
    const square = route.reduce(neighbour, this.square);
    if (square.row === this.goal) return new FinishedState(square);
    return new PlayingState(square, this.goal);
  }
}

/** On its goal row. No event leads out. */
class FinishedState implements IPawnState {
  readonly id = "Finished";

  constructor(readonly square: Square) {}

  handle(): undefined {
    return undefined;
  }
}
