import type { ExploredPlaces } from "../../engine/guide.js";
import type { PictureNode } from "../../engine/node.js";
import type { Figure, Theme } from "../../engine/state.js";
import { collectMessages, type Translatable } from "../../text/language.js";
import { firstFew, type MessageKey, msg, type Wording } from "../../text/message.js";
import type { AdventureProgress } from "../adventure/progress.js";
import type { CellState } from "./cell-state.js";
import { toward } from "./descriptions.js";
import { columnName, DIRECTIONS, type Direction, type GridPosition, makeCellId } from "./grid.js";
import type { Maze } from "./maze.js";

/** The most cells that a map shows each way. A larger maze shows the seeker's surroundings. */
export const MAX_MAP_SPAN = 11;

/** The symbols that a map can put on a cell. */
type MapMarker = "here" | "start" | "goal" | "trap" | "lesson" | "untried";

/** A cell that the seeker has been in. Its position is counted from the map's own corner. */
interface ExploredCell extends GridPosition {
  readonly id: string;
  readonly title: string;
  readonly kind: CellKind;
  readonly ways: CellSides;
  /** The open sides that lead somewhere the seeker has not been. */
  readonly untried: readonly Direction[];
  readonly here: boolean;
  readonly start: boolean;
  readonly lesson: boolean;
  /** A cell has room for one marker, so this is the most important of those that apply. */
  readonly mark: MapMarker | undefined;
}

export interface ExploredMapModel extends Translatable {
  readonly columns: number;
  readonly rows: number;
  readonly columnNames: readonly string[];
  readonly rowNames: readonly string[];
  /** The cells in the top left and bottom right corners, where the map shows only a part. */
  readonly part: { readonly from: string; readonly to: string } | undefined;
  readonly cells: readonly ExploredCell[];
  readonly legend: readonly LegendLine[];
}

/** Draws only what the seeker has explored, so that the page gives no route away. */
export function exploredMapFigure(
  maze: Maze,
  progress: AdventureProgress,
  explored: ExploredPlaces,
): Figure<ExploredMapModel> {
  const here = maze.cell(progress.at) ?? maze.entrance;
  const known = new Set([...explored.visited, ...explored.sprung, here.id]);
  const [left, columns] = span(here.square.column, maze.columns);
  const [top, rows] = span(here.square.row, maze.rows);

  // A question can keep a seeker in a cell whose trap or lesson they have yet to find.
  const sprung = new Set(explored.sprung);
  const learned = new Set(explored.learned);

  const draw = (cell: CellState): ExploredCell => {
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
      mark: markerOf({ kind, here: isHere, start, lesson }),
    };
  };

  const cells: ExploredCell[] = [];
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
  return {
    view: "map",
    model: { columns, rows, columnNames, rowNames, part, cells, ...legendOf(cells) },
  };
}

function markerOf(cell: Pick<ExploredCell, "kind" | "here" | "start" | "lesson">) {
  if (cell.kind !== "room") return cell.kind;
  if (cell.here) return "here";
  if (cell.start) return "start";
  return cell.lesson ? "lesson" : undefined;
}

/** The first index and the length of a stretch around `centre` that stays inside the maze. */
function span(centre: number, size: number): [number, number] {
  const length = Math.min(size, MAX_MAP_SPAN);
  const first = centre - Math.floor(length / 2);
  return [Math.max(0, Math.min(first, size - length)), length];
}

function untriedWays(cell: CellState, known: ReadonlySet<string>): Direction[] {
  return DIRECTIONS.filter((direction) => {
    const next = cell.neighbour(direction);
    return next !== undefined && !known.has(next.id);
  });
}

/** One marker of a map, and a sentence that says where it is. */
interface LegendLine {
  readonly mark: MapMarker;
  readonly words: string;
}

/** How many cells a long line names before it counts the rest. */
const MAX_NAMED = 4;

/** Says where each marker is, so that a seeker who cannot see the drawing misses nothing. */
function legendOf(cells: readonly ExploredCell[]) {
  const legend: LegendLine[] = [];
  const { messages, say } = collectMessages();
  const tell = (
    mark: MapMarker,
    key: MessageKey & `legend.${string}`,
    names: readonly Wording[],
  ) => {
    if (names.length === 0) return;
    // "And 1 more" would be no shorter than the name that it stands for.
    const places = firstFew(names, names.length > MAX_NAMED + 1 ? MAX_NAMED : names.length);
    legend.push({ mark, words: say(msg(key, { places })) });
  };
  const where = (test: (cell: ExploredCell) => boolean) =>
    cells.filter(test).map((cell) => cell.id);
  const marked = (mark: MapMarker) => where((cell) => cell.mark === mark);
  const starts = where((cell) => cell.start);
  const lessons = where((cell) => cell.lesson);
  const unfinished = where((cell) => !cell.here && cell.untried.length > 0);

  tell("here", "legend.here", marked("here"));
  tell("goal", "legend.goal", marked("goal"));
  tell("untried", "legend.untriedHere", cells.find((cell) => cell.here)?.untried.map(toward) ?? []);
  tell("untried", "legend.untried", unfinished);
  tell("start", "legend.start", starts);
  tell("trap", "legend.traps", marked("trap"));
  tell("lesson", "legend.lessons", lessons);
  return { legend, messages };
}

/* The data for the drawings of a room and its compass, in `views/figures/`. */

export type CellKind = "room" | "trap" | "goal";

/** What a seeker finds on each side of a cell. */
export type CellSides = Readonly<Record<Direction, "open" | "wall" | "locked">>;

interface RoomModel {
  readonly theme: Theme;
  readonly kind: CellKind;
  readonly ways: CellSides;
  /** Whether an open question keeps the doors shut. */
  readonly isBarred: boolean;
  readonly start: boolean;
  readonly lesson: boolean;
  /** Differs from a cell to its neighbours, so that the drawing can vary its details. */
  readonly variant: number;
}

interface PictureModel {
  readonly picture: PictureNode;
  /** The language of the picture's description. */
  readonly language: string;
}

interface CompassModel {
  readonly cell: string;
  readonly ways: CellSides;
}

/** The cell's own picture, or else a room drawn in its maze's theme. */
export function roomFigure(
  cell: CellState,
  ways: CellSides,
  isBarred: boolean,
): Figure<RoomModel | PictureModel> {
  const { roomPicture: picture, game } = cell;
  if (picture) return { view: "picture", model: { picture, language: game.language ?? "en" } };
  const model = {
    theme: game.theme,
    kind: cell.kind,
    ways,
    isBarred,
    start: cell === game.entrance,
    lesson: cell.lessons.length > 0,
    variant: cell.square.column * 13 + cell.square.row * 11,
  };
  return { view: "room", model };
}

export function compassFigure(cell: CellState, ways: CellSides): Figure<CompassModel> {
  return { view: "compass", model: { cell: cell.id, ways } };
}
