import type { Cover, IGame } from "../../engine/game.js";
import type { Guide } from "../../engine/guide.js";
import type { Outcome, Step } from "../../engine/outcome.js";
import { type Progress, parseProgress } from "../adventure/progress.js";
import type { CellState } from "./cell-state.js";
import { mapFigure } from "./map.js";

export interface MazeOptions extends Pick<Cover, "id" | "title" | "blurb"> {
  /** The id of the cell where seekers begin, and where traps send them. */
  readonly start: string;
  readonly cells: Iterable<CellState>;
  /** What the maze calls its lessons, in the plural. */
  readonly lessonNoun?: string;
}

/** A game whose States are the cells of a grid. */
export class Maze implements IGame<Progress> {
  readonly id: string;
  readonly title: string;
  readonly blurb: string | undefined;
  readonly theme = "cavern";
  readonly guide: Guide<Progress>;
  readonly entrance: CellState;
  readonly columns: number = 0;
  readonly rows: number = 0;
  readonly #cells = new Map<string, CellState>();

  constructor({ id, title, blurb, start, cells, lessonNoun }: MazeOptions) {
    this.id = id;
    this.title = title;
    this.blurb = blurb;
    let lessonCount = 0;
    for (const cell of cells) {
      if (this.#cells.has(cell.id)) throw new Error(`The maze "${id}" has two cells ${cell.id}.`);
      this.#cells.set(cell.id, cell);
      cell.bind(this);
      this.columns = Math.max(this.columns, cell.square.column + 1);
      this.rows = Math.max(this.rows, cell.square.row + 1);
      lessonCount += cell.lessons.length;
    }
    const entrance = this.cell(start);
    if (!entrance || entrance.kind === "trap") {
      throw new Error(`The maze "${id}" cannot start in ${start}, which is a trap or no cell.`);
    }
    this.entrance = entrance;
    this.guide = {
      lessonCount,
      lessonNoun,
      find: (cellId) => this.cell(cellId),
      map: (progress, explored) => mapFigure(this, progress, explored),
    };
  }

  cell(id: string): CellState | undefined {
    return this.#cells.get(id);
  }

  start(): Step<Progress> {
    return this.entrance.enter({ at: this.entrance.id });
  }

  stateOf(progress: Progress): CellState {
    const cell = this.cell(progress.at);
    if (!cell) throw new Error(`The maze "${this.id}" has no cell ${progress.at}.`);
    return cell;
  }

  restore(saved: unknown, trail: readonly string[]): Outcome<Progress> {
    const progress = parseProgress(saved);
    if (!progress) return { refusal: "This is not the progress of a maze." };
    const canStandIn = (id: string) => (this.cell(id)?.kind ?? "trap") !== "trap";
    if (canStandIn(progress.at)) return { progress };
    return {
      progress: { ...progress, at: trail.findLast(canStandIn) ?? this.entrance.id },
      news: ["The maze has changed. You are back in the last place that is still here."],
    };
  }
}
