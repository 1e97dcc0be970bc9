import { makeCellId, parseCellId, stepFrom } from "../../games/maze/grid.js";
import { quote } from "../../text/format.js";
import type { CellMark, DrawingOptions, DrawingReport, FloorCell, ScannedMaze } from "./drawing.js";
import { GOAL_MARKS } from "./drawing.js";

/** Where a maze begins, and where it is won. */
export interface StartAndGoals {
  readonly start: string | undefined;
  readonly goals: ReadonlySet<string>;
}

/** The keys count first, then the marks, and then the gaps in the border. */
export function findStartAndGoals(
  maze: ScannedMaze,
  options: DrawingOptions,
  top: number,
  report: DrawingReport,
): StartAndGoals {
  const marked = findMarked(maze, report);
  if (options.start === undefined) checkOneStart(marked.starts, report);

  const unmarked = marked.starts.length + marked.goals.length === 0;
  const [entrance = [], exit = []] = unmarked && maze.gaps.length === 2 ? maze.gaps : [];
  const named = [...marked.goals.map(({ id }) => id), ...(options.goals ?? [])];
  const ends = {
    start: options.start ?? marked.starts[0]?.id ?? entrance[0] ?? findOnlyEntrance(maze, named),
    goals: new Set(named.length > 0 ? named : exit),
  };
  const missing = explainMissing(ends, marked.lettered, options.fenced ?? false);
  if (missing) report.error("missing", top, missing);
  checkCells(ends, maze, top, report);
  return ends;
}

/** The one gap that is not the way out. A gap at a goal, or a step from one, is the way out. */
function findOnlyEntrance({ floor, gaps }: ScannedMaze, goals: readonly string[]) {
  const nearGoal = new Set(goals);
  for (const { id, exits } of floor.filter(({ id }) => nearGoal.has(id))) {
    const square = parseCellId(id);
    if (square) for (const way of exits) nearGoal.add(makeCellId(stepFrom(square, way)));
  }
  const [only, other] = gaps.filter((gap) => !gap.some((id) => nearGoal.has(id)));
  return goals.length > 0 && !other ? only?.[0] : undefined;
}

function findMarked({ floor }: ScannedMaze, report: DrawingReport) {
  const withMark = (...marks: readonly CellMark[]) =>
    floor.filter(({ mark }) => mark && marks.includes(mark));
  const [starts, goals, letters] = [withMark("S"), withMark(...GOAL_MARKS), withMark("A", "B")];
  if (letters.length > 0 && starts.length + goals.length === 0) {
    return { starts: withMark("A"), goals: withMark("B"), lettered: true };
  }
  for (const { id, line, mark } of letters) {
    const what = `The ${mark} in ${id} has no meaning beside S, G, E or F.`;
    report.error("A or B", line, `${what} Remove it, or write S for the start and G for a goal.`);
  }
  const noteGoal = report.watchMixedSymbols("goals");
  for (const { mark = "", line } of goals) noteGoal(mark, line);
  return { starts, goals, lettered: false };
}

function checkOneStart([first, ...others]: readonly FloorCell[], report: DrawingReport): void {
  for (const { id, line, mark } of others) {
    report.error("starts", line, `${id} is a start, and so is ${first?.id}. Keep one ${mark}.`);
  }
}

function explainMissing(ends: StartAndGoals, lettered: boolean, fenced: boolean) {
  const [startMark, goalMark] = lettered ? "AB" : "SG";
  const lacks = [
    { end: "start", mark: startMark, found: ends.start !== undefined },
    { end: "goal", mark: goalMark, found: ends.goals.size > 0 },
  ].filter(({ found }) => !found);
  if (lacks.length === 0) return undefined;
  const what = lacks.map(({ end }) => `no ${end}`).join(" and ");
  const marks = lacks.map(({ end, mark }) => `${mark} in the ${end} cell`).join(" and ");
  const keys = lacks.map(({ end }) => `"${end}:"`).join(" and ");
  const orKeys = fenced ? `, or use ${keys} under the title to say where` : "";
  return `This maze has ${what}. Write ${marks}${orKeys}.`;
}

/** Marks are sound by their nature, but a key can name any cell or none. */
function checkCells(
  { start, goals }: StartAndGoals,
  maze: ScannedMaze,
  top: number,
  report: DrawingReport,
): void {
  const cells = new Map(maze.floor.map((cell) => [cell.id, cell]));
  const check = (key: "start" | "goal", id: string) => {
    const cell = cells.get(id);
    if (!cell) {
      const size = `${maze.columns} columns by ${maze.rows} rows, with A1 at the top left`;
      const what = `"${key}:" names ${quote(id)}, which is a wall or outside the maze.`;
      report.error(key, top, `${what} Name a floor cell: the maze is ${size}.`);
    } else if (cell.mark === "T") {
      report.error(key, cell.line, `The ${key}, ${id}, is a trap. Move the ${key} or the T.`);
    } else if (key === "start" && goals.has(id)) {
      report.error(key, cell.line, `The start, ${id}, is also a goal. Move one of the two.`);
    }
  };
  if (start !== undefined) check("start", start);
  for (const goal of goals) check("goal", goal);
}
