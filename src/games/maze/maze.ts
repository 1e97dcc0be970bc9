import type { Guide } from "../../engine/guide.js";
import type { OptionTypes } from "../../engine/option-types.js";
import {
  checkOptions,
  checkValue,
  describeGivenValue,
  isString,
  optionType,
  STRING_OPTION,
  strictnessOf,
} from "../../engine/option-types.js";
import type { Proof } from "../../engine/proof.js";
import type { Theme } from "../../engine/state.js";
import { ADVENTURE_OPTIONS, Adventure, type AdventureOptions } from "../adventure/adventure.js";
import type { AdventureProgress } from "../adventure/progress.js";
import { adventureProof } from "../adventure/proof/proof.js";
import { CellState, TrapState } from "./cell-state.js";
import { exploredMapFigure } from "./map.js";

interface MazeOptions extends AdventureOptions {
  /** The id of the cell where seekers begin, and where traps send them. */
  readonly start: string;
  readonly cells: Iterable<CellState>;
  /** What the maze calls its lessons, in the plural. */
  readonly lessonNoun?: string;
}

const MAZE_OPTIONS: OptionTypes<MazeOptions> = {
  ...ADVENTURE_OPTIONS,
  start: optionType('the id of a cell, such as "A1"', isString),
  cells: optionType(
    'a list such as [new RoomState("A1"), new GoalState("B1")]',
    (value) => typeof value === "object" && Symbol.iterator in Object(value),
  ),
  lessonNoun: STRING_OPTION,
};

/** A game whose States are the cells of a grid. */
export class Maze extends Adventure {
  readonly theme: Theme;
  readonly guide: Guide<AdventureProgress>;
  readonly entrance: CellState;
  readonly places: ReadonlyMap<string, CellState>;
  readonly columns: number = 0;
  readonly rows: number = 0;

  constructor(options: MazeOptions) {
    checkOptions("The maze", options, MAZE_OPTIONS, strictnessOf(new.target, [Maze]));
    for (const key of ["id", "title", "start", "cells"] as const)
      checkValue("The maze", key, options[key], MAZE_OPTIONS[key]);
    super(options);
    const { start, cells, lessonNoun } = options;
    this.theme = options.theme ?? "cavern";
    const places = new Map<string, CellState>();
    for (const cell of cells) {
      if (!(cell instanceof CellState)) {
        const fix = 'Make each with new, as in new RoomState("A1"), and put all in one flat list.';
        throw new TypeError(`A cell of "${this.title}" is ${describeGivenValue(cell)}. ${fix}`);
      }
      if (places.has(cell.id)) throw new Error(`"${this.title}" has two cells ${cell.id}.`);
      places.set(cell.id, cell);
      cell.bind(this);
      this.columns = Math.max(this.columns, cell.square.column + 1);
      this.rows = Math.max(this.rows, cell.square.row + 1);
    }
    this.places = places;

    const entrance = places.get(start);
    if (!entrance || entrance.kind === "trap") {
      const fault = `"${this.title}" cannot start in ${start}, which is a trap or no cell.`;
      throw new Error(`${fault} Name a room that is among its cells.`);
    }
    this.entrance = entrance;
    this.guide = {
      ...this.guideToPlaces(),
      lessonNoun,
      map: (progress, explored) => exploredMapFigure(this, progress, explored),
    };
  }

  proof(watched: readonly string[] = []): Proof<AdventureProgress> {
    return adventureProof(
      this,
      { noun: "cell", game: Maze, places: [CellState, TrapState] },
      watched,
    );
  }

  cell(id: string): CellState | undefined {
    return this.places.get(id);
  }
}
