import type { OutlinePlace } from "../../engine/proof.js";
import {
  type Ending,
  joinSteps,
  NOT_ON_OFFER,
  type Offer,
  type Outcome,
  type Scene,
} from "../../engine/state.js";
import { type PlaceOptions, PlaceState } from "../adventure/place-state.js";
import type { Progress } from "../adventure/progress.js";
import type { Way } from "../adventure/way.js";
import { type CellKind, compassFigure, roomFigure, type Ways } from "./figures.js";
import {
  DIRECTIONS,
  type Direction,
  isDirection,
  makeCellId,
  parseCellId,
  type Square,
  stepFrom,
} from "./grid.js";
import type { Maze } from "./maze.js";
import { describeLock, describeWays } from "./words.js";

export interface CellOptions extends PlaceOptions {
  /** The sides that open onto the next cell. A subclass may override the four moves instead. */
  readonly exits?: readonly Direction[];
}

const OFFERS: Record<Direction, Offer> = {
  north: { id: "north", label: "North" },
  east: { id: "east", label: "East" },
  south: { id: "south", label: "South" },
  west: { id: "west", label: "West" },
};

const MOVES = {
  north: "northMove",
  east: "eastMove",
  south: "southMove",
  west: "westMove",
} as const;

/**
 * One cell of a maze. Each of its four moves names the cell that lies that way, or nothing where
 * there is a wall.
 */
export abstract class CellState extends PlaceState<Maze> {
  abstract readonly kind: CellKind;
  readonly square: Square;
  readonly #exits: readonly Direction[];

  constructor(id: string, options: CellOptions = {}) {
    const { exits = [], ...described } = options;
    super(id, { plain: Object.keys(described).length === 0, ...described });
    const square = parseCellId(id);
    if (!square)
      throw new Error(`"${id}" is no name for a cell. Name cells as in a spreadsheet: B1.`);
    this.square = square;
    this.#exits = exits;
  }

  northMove(): string | undefined {
    return this.#exit("north");
  }

  eastMove(): string | undefined {
    return this.#exit("east");
  }

  southMove(): string | undefined {
    return this.#exit("south");
  }

  westMove(): string | undefined {
    return this.#exit("west");
  }

  get ending(): Ending | undefined {
    return undefined;
  }

  writtenWays(): readonly Way[] {
    return DIRECTIONS.flatMap((way) => {
      const to = this.neighbour(way)?.id;
      return to === undefined ? [] : [{ offer: OFFERS[way], to, when: [], line: this.line }];
    });
  }

  override outline(): OutlinePlace {
    return { ...super.outline(), cell: { ...this.square, trap: this.kind === "trap" } };
  }

  protected waysOn(progress: Progress): readonly Offer[] {
    const open = DIRECTIONS.filter((way) => this.neighbour(way)?.admits(progress));
    return open.map((way) => OFFERS[way]);
  }

  protected leave(way: string, progress: Progress): Outcome<Progress> {
    if (!isDirection(way)) return NOT_ON_OFFER;
    const next = this.neighbour(way);
    if (!next) return { refusal: `You cannot go ${way}: there is a wall.` };
    if (!next.admits(progress)) return { refusal: describeLock(way, next, progress) };
    return joinSteps({ news: [`You go ${way}.`] }, next.enter(progress));
  }

  override scene(progress: Progress): Scene {
    const scene = super.scene(progress);
    const ways = this.ways(progress);
    const figure = roomFigure(this, ways);
    if (scene.ending || scene.question) return { ...scene, figure };
    const body = [...scene.body, ...describeWays(this, progress)];
    return { ...scene, body, figure, controls: compassFigure(this, ways) };
  }

  neighbour(direction: Direction): CellState | undefined {
    const id = this[MOVES[direction]]();
    return id === undefined ? undefined : this.game.cell(id);
  }

  /** What lies on each side. */
  ways(progress: Progress): Ways {
    const way = (direction: Direction) => {
      const next = this.neighbour(direction);
      if (!next) return "wall";
      return next.admits(progress) ? "open" : "locked";
    };
    return { north: way("north"), east: way("east"), south: way("south"), west: way("west") };
  }

  #exit(direction: Direction): string | undefined {
    if (!this.#exits.includes(direction)) return undefined;
    return makeCellId(stepFrom(this.square, direction));
  }
}
