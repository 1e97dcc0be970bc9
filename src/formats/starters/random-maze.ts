import type { Dice } from "../../engine/dice.js";
import { DIRECTIONS, type GridPosition, stepFrom } from "../../games/maze/grid.js";

export interface MazeSize {
  readonly columns: number;
  readonly rows: number;
}

/** A cell of a maze with no loops, so that it has just one way back to the start. */
export interface GeneratedCell extends GridPosition {
  /** The next cell on the way back. The start has none. */
  readonly parent: GeneratedCell | undefined;
  /** How many moves it lies from the start. */
  readonly depth: number;
}

/**
 * Digs from the top left corner in random directions, and backs up at each dead end, until every
 * cell is joined. Each cell comes after its parent in the result.
 */
export function generateMaze({ columns, rows }: MazeSize, dice: Dice): GeneratedCell[] {
  const dug = new Uint8Array(columns * rows);
  const cells: GeneratedCell[] = [];
  const dig = ({ column, row }: GridPosition, parent?: GeneratedCell): GeneratedCell => {
    const cell = { column, row, parent, depth: parent ? parent.depth + 1 : 0 };
    dug[row * columns + column] = 1;
    cells.push(cell);
    return cell;
  };
  const isRock = ({ column, row }: GridPosition) =>
    column >= 0 && column < columns && row >= 0 && row < rows && !dug[row * columns + column];

  let here: GeneratedCell | undefined = dig({ column: 0, row: 0 });
  while (here) {
    const from: GeneratedCell = here;
    const rock = DIRECTIONS.map((way) => stepFrom(from, way)).filter(isRock);
    const next = rock.length > 0 ? rock[dice.pick(rock.length)] : undefined;
    here = next ? dig(next, from) : from.parent;
  }
  return cells;
}

/** The four cells that the starter maze describes. No two are the same. */
export interface SpecialCells {
  readonly start: GeneratedCell;
  readonly question: GeneratedCell;
  readonly key: GeneratedCell;
  readonly goal: GeneratedCell;
}

/**
 * The goal is the cell furthest from the start. That makes it a dead end, so locking it shuts off
 * nothing else, and the key can be reached wherever it lies.
 */
export function pickSpecialCells(cells: readonly GeneratedCell[]): SpecialCells {
  const goal = cells.reduce((furthest, cell) => (cell.depth > furthest.depth ? cell : furthest));
  const route = findRouteTo(goal);
  const [start, question, ...onward] = route.slice(0, -1);
  const lastBeforeGoal = onward.at(-1);
  if (!start || !question || !lastBeforeGoal) {
    throw new RangeError("A starter maze needs a route of at least four cells.");
  }
  return { start, question, key: findLongestDetourEnd(route, cells) ?? lastBeforeGoal, goal };
}

/** The cells from the start to this one. */
export function findRouteTo(goal: GeneratedCell): GeneratedCell[] {
  const route: GeneratedCell[] = [];
  for (let cell: GeneratedCell | undefined = goal; cell; cell = cell.parent) route.push(cell);
  return route.reverse();
}

/** The end of the longest side passage, if the route has any. */
function findLongestDetourEnd(route: readonly GeneratedCell[], cells: readonly GeneratedCell[]) {
  const onRoute = new Set(route);
  const detours = new Map<GeneratedCell | undefined, number>();
  let furthest: GeneratedCell | undefined;
  let longest = 0;
  for (const cell of cells) {
    if (onRoute.has(cell)) continue;
    const detour = (detours.get(cell.parent) ?? 0) + 1;
    detours.set(cell, detour);
    if (detour > longest) [furthest, longest] = [cell, detour];
  }
  return furthest;
}

/** An opening between two cells that lie side by side. */
export type Door = readonly [GridPosition, GridPosition];

/** A wall drawing just large enough for these doors, with a letter in each marked square. */
export function drawMaze(
  doors: readonly Door[],
  marks: readonly (readonly [letter: string, square: GridPosition])[],
): string {
  const cells = [...doors.flat(), ...marks.map(([, square]) => square)];
  const columns = cells.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const rows = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
  // Posts, walls and cells alternate both ways, so a wall's place is midway between its two cells.
  const lines = Array.from({ length: 2 * rows + 1 }, (_, y) => {
    const [edge, middle] = y % 2 === 0 ? ["+", "---"] : ["|", "   "];
    return Array.from({ length: 2 * columns + 1 }, (_, x): string => (x % 2 === 0 ? edge : middle));
  });
  const writeBetween = (one: GridPosition, other: GridPosition, text: string) =>
    lines[one.row + other.row + 1]?.splice(one.column + other.column + 1, 1, text);

  for (const [one, other] of doors) writeBetween(one, other, one.row === other.row ? " " : "   ");
  for (const [letter, square] of marks) writeBetween(square, square, ` ${letter} `);
  return lines.map((line) => line.join("")).join("\n");
}
