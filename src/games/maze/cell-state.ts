import type { Dice } from "../../engine/dice.js";
import { type PictureNode, paragraph, picture } from "../../engine/node.js";
import type { OptionTypes } from "../../engine/option-types.js";
import {
  BOOLEAN_OPTION,
  isObject,
  isString,
  listType,
  optionType,
  strictnessOf,
} from "../../engine/option-types.js";
import { NO_LOCK, type OutlinePlace } from "../../engine/proof.js";
import type { Ending, Offer, Outcome, Scene, Step } from "../../engine/state.js";
import { announce, joinSteps, NOT_ON_OFFER, refuse } from "../../engine/state.js";
import { ENGLISH } from "../../text/language.js";
import { msg } from "../../text/message.js";
import type { PlaceOptions } from "../adventure/place-options.js";
import {
  checkSettings,
  PLACE_SETTINGS,
  type PlaceSettings,
  parseSettings,
} from "../adventure/place-settings.js";
import { PlaceState, type WrittenExit } from "../adventure/place-state.js";
import type { AdventureProgress } from "../adventure/progress.js";
import { describeLock, describeWays } from "./descriptions.js";
import type { Direction, GridPosition } from "./grid.js";
import { DIRECTIONS, isDirection, makeCellId, parseCellId, stepFrom } from "./grid.js";
import { type CellKind, type CellSides, compassFigure, roomFigure } from "./map.js";
import type { Maze } from "./maze.js";

export interface CellOptions extends PlaceOptions {
  /** Stands in place of the drawn room. */
  readonly picture?: PictureNode | undefined;
  /** The sides that open onto the next cell. A subclass may override the four moves instead. */
  readonly exits?: readonly Direction[];
}

/** What a program can say of a cell. */
export interface CellSettings extends PlaceSettings, Pick<CellOptions, "exits"> {
  /** Stands in place of the drawn room: a picture, or its address. */
  readonly picture?: string | PictureNode | undefined;
  /** Only a `TrapState` may say true. */
  readonly trap?: boolean;
}

const CELL_SETTINGS: OptionTypes<CellSettings & { ending: never }> = {
  exits: listType('a list such as ["north", "east"]', (way) => isString(way) && isDirection(way)),
  ...PLACE_SETTINGS,
  picture: optionType("an address", (one) => isString(one) || (isObject(one) && "src" in one)),
  trap: BOOLEAN_OPTION,
  ending: optionType("nothing here. To win in this cell, make it a GoalState", () => false),
};

const OFFERS: Record<Direction, Offer> = {
  north: { id: "north", label: "North" },
  east: { id: "east", label: "East" },
  south: { id: "south", label: "South" },
  west: { id: "west", label: "West" },
};

const going = (way: Direction) => announce(msg("maze.go", { way }));

/** Made once, because the checker takes millions of steps. */
const NEWS_OF_GOING = {
  north: going("north"),
  east: going("east"),
  south: going("south"),
  west: going("west"),
};

const TRAPPED = msg("maze.trapped");
const BACK_AT_START = msg("maze.backAtStart");

/**
 * The State of one cell of a maze. Each of its four moves returns the id of the cell that lies
 * that way, or nothing where there is a wall. Extend one of the three subclasses below.
 */
export abstract class CellState extends PlaceState<Maze> {
  abstract readonly kind: CellKind;
  readonly square: GridPosition;
  readonly roomPicture: PictureNode | undefined;
  readonly #exits: readonly Direction[];

  constructor(id: string, settings: CellSettings = {}) {
    const square = isString(id) && parseCellId(id);
    if (!square) {
      throw new Error(`"${id}" is not a valid cell name. Name cells as in a spreadsheet: B1.`);
    }
    const subject = `Cell ${id}`;
    const strictness = strictnessOf(new.target, [RoomState, TrapState, GoalState, CellState]);
    const own = checkSettings(subject, settings, CELL_SETTINGS, strictness);
    const plain = own.plain ?? Object.keys(settings).every((key) => key === "exits");
    super(id, Object.assign(parseSettings(subject, own), { plain }));
    if (own.trap && strictness !== "none" && !(this instanceof TrapState)) {
      throw new TypeError(`${subject}: a trap has a class of its own. Make this a TrapState.`);
    }
    this.square = square;
    this.roomPicture = isString(own.picture) ? picture(own.picture, this.title) : own.picture;
    this.#exits = own.exits ?? [];
  }

  protected leave(
    way: string,
    progress: AdventureProgress,
    dice?: Dice,
  ): Outcome<AdventureProgress> {
    if (!isDirection(way)) return NOT_ON_OFFER;
    const next = this.neighbour(way);
    if (!next) return refuse(msg("maze.wall", { way }));
    if (!next.admits(progress)) return refuse(describeLock(way, next, progress));
    return joinSteps(NEWS_OF_GOING[way], next.enter(progress, dice));
  }

  /** The State that lies this way, unless there is a wall. */
  neighbour(direction: Direction): CellState | undefined {
    switch (direction) {
      case "north":
        return this.#cell(this.northMove());
      case "east":
        return this.#cell(this.eastMove());
      case "south":
        return this.#cell(this.southMove());
      case "west":
        return this.#cell(this.westMove());
    }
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

  protected waysOn(progress: AdventureProgress): readonly Offer[] {
    const open = DIRECTIONS.filter((way) => this.neighbour(way)?.admits(progress));
    return open.map((way) => OFFERS[way]);
  }

  override scene(progress: AdventureProgress): Scene {
    const scene = super.scene(progress);
    const ways = this.ways(progress);
    const figure = roomFigure(this, ways, scene.question !== undefined);
    if (scene.ending || scene.question) return { ...scene, figure };
    const exits = describeWays(this, progress);
    const body = [...scene.body, paragraph(ENGLISH.format(exits))];
    const messages = [...(scene.messages ?? []), exits];
    // Node copies an object slowly when fields follow a spread, and this one is ours to change.
    return Object.assign(scene, { body, messages, figure, controls: compassFigure(this, ways) });
  }

  /** Whether each side is open, locked or a wall, for this seeker. */
  ways(progress: AdventureProgress): CellSides {
    const way = (direction: Direction) => {
      const next = this.neighbour(direction);
      if (!next) return "wall";
      return next.admits(progress) ? "open" : "locked";
    };
    return { north: way("north"), east: way("east"), south: way("south"), west: way("west") };
  }

  get ending(): Ending | undefined {
    return undefined;
  }

  writtenWays(): readonly WrittenExit[] {
    return DIRECTIONS.flatMap((way) => {
      const to = this.neighbour(way)?.id;
      return to === undefined ? [] : [{ offer: OFFERS[way], to, when: [], line: this.line }];
    });
  }

  override outline(): OutlinePlace {
    const cell = { ...this.square, trap: this.kind === "trap" };
    // A drawing's passages always lead to cells, and it may have 250,000 of them.
    const isDrawn = this.line !== undefined;
    return { ...super.outline(), cell, brokenLinks: isDrawn ? undefined : this.#brokenLinks() };
  }

  /** The moves that name no cell of the maze. Play takes them for walls, and the checker reports them. */
  #brokenLinks(): OutlinePlace["links"] {
    const named = [this.northMove(), this.eastMove(), this.southMove(), this.westMove()];
    return DIRECTIONS.flatMap((move, index) => {
      const to = named[index];
      if (!to || this.game.cell(to)) return [];
      return { move, label: OFFERS[move].label, to: String(to), line: this.line, lock: NO_LOCK };
    });
  }

  #cell(id: string | undefined): CellState | undefined {
    return id === undefined ? undefined : this.game.cell(id);
  }

  #exit(direction: Direction): string | undefined {
    if (!this.#exits.includes(direction)) return undefined;
    return makeCellId(stepFrom(this.square, direction));
  }
}

/** A cell that is safe to stand in. */
export class RoomState extends CellState {
  readonly kind = "room";
}

/** A cell that wins the maze. */
export class GoalState extends CellState {
  readonly kind = "goal";

  override get ending(): Ending {
    return "win";
  }
}

/** A cell that sends the seeker back to the start. They keep what they have found and learned. */
export class TrapState extends CellState {
  readonly kind = "trap";

  protected override settle(progress: AdventureProgress, dice?: Dice): Step<AdventureProgress> {
    const fall = joinSteps(super.settle(progress), {
      progress,
      events: [{ type: "trapped", target: this.id }],
      news: [
        ...this.explanationFor(progress),
        ENGLISH.format(TRAPPED),
        ...this.textFor(progress),
        ENGLISH.format(BACK_AT_START),
      ],
      messages: [TRAPPED, ...(this.messages ?? []), BACK_AT_START],
    });
    return joinSteps(fall, this.game.entrance.enter(progress, dice));
  }

  /** A seeker stands in a trap only while its question is open. */
  override canHold(progress: AdventureProgress): boolean {
    return this.openQuestion(progress) !== undefined;
  }

  override leadsTo(): string[] {
    return [this.game.entrance.id];
  }
}
