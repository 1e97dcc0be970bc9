import type { Guide } from "../../engine/guide.js";
import type { Proof } from "../../engine/proof.js";
import type { Theme } from "../../engine/state.js";
import { Adventure, type AdventureOptions } from "../adventure/adventure.js";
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

/** A game whose States are the cells of a grid. */
export class Maze extends Adventure {
  readonly theme: Theme;
  readonly guide: Guide<AdventureProgress>;
  readonly entrance: CellState;
  readonly places: ReadonlyMap<string, CellState>;
  readonly columns: number = 0;
  readonly rows: number = 0;

  constructor({ start, cells, lessonNoun, ...options }: MazeOptions) {
    super(options);
    this.theme = options.theme ?? "cavern";
    const places = new Map<string, CellState>();
    for (const cell of cells) {
      if (places.has(cell.id)) throw new Error(`"${this.title}" has two cells ${cell.id}.`);
      places.set(cell.id, cell);
      cell.bind(this);
      this.columns = Math.max(this.columns, cell.square.column + 1);
      this.rows = Math.max(this.rows, cell.square.row + 1);
    }
    this.places = places;

    const entrance = places.get(start);
    if (!entrance || entrance.kind === "trap") {
      throw new Error(`"${this.title}" cannot start in ${start}, which is a trap or no cell.`);
    }
    this.entrance = entrance;
    this.guide = {
      ...this.guideToPlaces(),
      lessonNoun,
      map: (progress, explored) => exploredMapFigure(this, progress, explored),
    };
  }

  proof(watched: readonly string[] = []): Proof<AdventureProgress> {
    return adventureProof(this, { noun: "cell", builtIn: [CellState, TrapState] }, watched);
  }

  cell(id: string): CellState | undefined {
    return this.places.get(id);
  }
}
