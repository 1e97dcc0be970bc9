import type { Explored } from "../../engine/guide.js";
import type { Figure } from "../../engine/state.js";
import type { Progress } from "../adventure/progress.js";
import type { CellState } from "./cell-state.js";
import type { CellKind, Ways } from "./figures.js";
import { columnName, DIRECTIONS, type Direction, makeCellId, type Square } from "./grid.js";
import { type LegendLine, legendOf } from "./legend.js";
import type { Maze } from "./maze.js";

/** The most cells that a map shows each way. A larger maze shows the seeker's surroundings. */
export const MAP_SPAN = 11;

/** What a map can point out. */
export type Mark = "here" | "start" | "goal" | "trap" | "lesson" | "untried";

/** A cell that the seeker has been in. Its square is counted from the map's own corner. */
export interface MapCell extends Square {
  readonly id: string;
  readonly title: string;
  readonly kind: CellKind;
  readonly ways: Ways;
  /** The open sides that lead somewhere the seeker has not been. */
  readonly untried: readonly Direction[];
  readonly here: boolean;
  readonly start: boolean;
  readonly lesson: boolean;
  /** A cell has room for one mark, so this is the most telling of those that apply. */
  readonly mark: Mark | undefined;
}

export interface MapModel {
  readonly columns: number;
  readonly rows: number;
  readonly columnNames: readonly string[];
  readonly rowNames: readonly string[];
  /** The cells in the top left and bottom right corners, where the map shows only a part. */
  readonly part: { readonly from: string; readonly to: string } | undefined;
  readonly cells: readonly MapCell[];
  readonly legend: readonly LegendLine[];
}

/** Draws only what the seeker has explored, so that the page gives no route away. */
export function mapFigure(maze: Maze, progress: Progress, explored: Explored): Figure<MapModel> {
  const here = maze.cell(progress.at) ?? maze.entrance;
  const known = new Set([...explored.visited, ...explored.sprung, here.id]);
  const [left, columns] = span(here.square.column, maze.columns);
  const [top, rows] = span(here.square.row, maze.rows);

  // A question can keep a seeker in a cell whose trap or lesson they have yet to find.
  const sprung = new Set(explored.sprung);
  const learned = new Set(explored.learned);

  const draw = (cell: CellState): MapCell => {
    const kind = cell.kind === "trap" && !sprung.has(cell.id) ? "room" : cell.kind;
    const [isHere, start, lesson] = [cell === here, cell === maze.entrance, learned.has(cell.id)];
    return {
      id: cell.id,
      title: cell.title,
      column: cell.square.column - left,
      row: cell.square.row - top,
      ways: cell.ways(progress),
      untried: kind === "room" ? untriedWays(cell, known) : [],
      kind,
      here: isHere,
      start,
      lesson,
      mark: markOf({ kind, here: isHere, start, lesson }),
    };
  };

  const cells: MapCell[] = [];
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) {
      const cell = maze.cell(makeCellId({ column, row }));
      if (cell && known.has(cell.id)) cells.push(draw(cell));
    }
  }

  const from = makeCellId({ column: left, row: top });
  const to = makeCellId({ column: left + columns - 1, row: top + rows - 1 });
  const part = columns < maze.columns || rows < maze.rows ? { from, to } : undefined;
  const columnNames = Array.from({ length: columns }, (_, index) => columnName(left + index));
  const rowNames = Array.from({ length: rows }, (_, index) => String(top + index + 1));
  const legend = legendOf(cells);
  return { view: "map", model: { columns, rows, columnNames, rowNames, part, cells, legend } };
}

function markOf(cell: Pick<MapCell, "kind" | "here" | "start" | "lesson">): Mark | undefined {
  if (cell.kind !== "room") return cell.kind;
  if (cell.here) return "here";
  if (cell.start) return "start";
  return cell.lesson ? "lesson" : undefined;
}

/** The first index and the length of a stretch around `centre` that stays inside the maze. */
function span(centre: number, size: number): [number, number] {
  const length = Math.min(size, MAP_SPAN);
  const first = centre - Math.floor(length / 2);
  return [Math.max(0, Math.min(first, size - length)), length];
}

function untriedWays(cell: CellState, known: ReadonlySet<string>): Direction[] {
  return DIRECTIONS.filter((direction) => {
    const next = cell.neighbour(direction);
    return next !== undefined && !known.has(next.id);
  });
}
