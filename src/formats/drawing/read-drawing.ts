import { hasError, type ReadResult, unreadable } from "../../engine/problem.js";
import { quote } from "../../text/format.js";
import { convertBoxDrawing, isBoxDrawing } from "./box-drawing.js";
import { type DrawingOptions, DrawingReport, type DrawnCell, type MazeDrawing } from "./drawing.js";
import type { DrawingLayout } from "./layout.js";
import { findDrawingLayout, findDrawingTitle, looksLikeProse } from "./layout.js";
import { MAX_DRAWING_LINES, splitDrawingLines } from "./lines.js";
import { findStartAndGoals } from "./start-and-goals.js";
import { readBlockGrid, readSpreadsheet } from "./tile-grid.js";
import { isWallDrawing, lacksPosts, readWallDrawing } from "./wall-drawing.js";

const SAMPLE = { lines: 60, characters: 200 };

/** Wider than what is read, so that a maze of ones or of squares is told how to mend itself. */
const DRAWING_CHARACTER = /[#xw+|*01sgab\u2500-\u25FF\u2B1B]|o-/i;

/** A spreadsheet's row with one character at most in each field, whatever its symbols. */
const ROW_OF_TILES = /^(?:[^,;\t]?[,;\t]){2,}[^,;\t]?$/;

/** A Markdown heading or a number. With words below it, it begins a page of a book. */
const PAGE_HEADING = /^(?:#{1,6}[^#]+|\W*\d+\W*)$/;

/** Reads a wall drawing, a spreadsheet or a block grid. Lines must end in "\n" or "\r\n". */
export function readDrawing(text: string, options: DrawingOptions = {}): ReadResult<MazeDrawing> {
  const { firstLine = 1, fenced = false } = options;
  const report = new DrawingReport();
  const lines = splitDrawingLines(text, firstLine, MAX_DRAWING_LINES + 1);
  if (lines.length > MAX_DRAWING_LINES) {
    report.addTooLarge(firstLine);
    return { value: undefined, problems: report.problems };
  }

  const layout = findDrawingLayout(lines);
  const top = layout.body[0]?.number;
  if (top === undefined) {
    return unreadable(firstLine, "There is no maze here. Draw one with # for walls, S and G.");
  }
  for (const { number, text } of fenced ? [...layout.above, ...layout.below] : layout.below) {
    const fix = fenced ? "Move it out of the fence." : "Move it above the maze, or remove it.";
    report.error("words", number, `${quote(text.trim())} is no part of the drawing. ${fix}`);
  }

  const maze = scanMaze(layout, report);
  const ends = maze && findStartAndGoals(maze, options, top, report);
  const { problems } = report;
  if (!maze || !ends?.start || hasError(problems)) return { value: undefined, problems };

  const cells = new Map<string, DrawnCell>();
  for (const { id, mark, exits, line } of maze.floor) {
    const unlessGoal = mark === "T" ? "trap" : "room";
    cells.set(id, { kind: ends.goals.has(id) ? "goal" : unlessGoal, exits, line });
  }
  const { columns, rows } = maze;
  return {
    value: { title: findDrawingTitle(layout), columns, rows, start: ends.start, cells },
    problems,
  };
}

/** Whether the text was meant as a drawing, to judge by how it begins. It may yet have errors. */
export function looksLikeDrawing(text: string): boolean {
  const starts = splitDrawingLines(text, 1, SAMPLE.lines)
    .map((line) => line.text.trimStart().slice(0, SAMPLE.characters))
    .filter((start) => start !== "");
  const rows = starts.filter((start, index) => {
    const beginsPage = PAGE_HEADING.test(start) && looksLikeProse(starts[index + 1] ?? "");
    if (beginsPage || looksLikeProse(start)) return false;
    return DRAWING_CHARACTER.test(start) || ROW_OF_TILES.test(start);
  });
  return rows.length > 0 && rows.length * 2 >= starts.filter(looksLikeProse).length;
}

function scanMaze({ body, separator }: DrawingLayout, report: DrawingReport) {
  if (isBoxDrawing(body)) return readWallDrawing(convertBoxDrawing(body), report);
  if (isWallDrawing(body)) return readWallDrawing(body, report);
  if (lacksPosts(body)) {
    const fix = "Add a post, +, at every corner, as in +---+ over | S |.";
    report.error(
      "no cells",
      body[0]?.number ?? 1,
      `These walls have no posts between them. ${fix}`,
    );
    return undefined;
  }
  return separator ? readSpreadsheet(body, separator, report) : readBlockGrid(body, report);
}
