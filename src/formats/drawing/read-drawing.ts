import { hasError, type ReadResult, unreadable } from "../../engine/problem.js";
import { quote } from "../../text/format.js";
import { readBlockGrid } from "./block-grid.js";
import type { Drawing, DrawingOptions, DrawnCell } from "./drawing.js";
import { findEnds } from "./ends.js";
import { findLayout, type Layout, titleOf } from "./layout.js";
import { MAX_LINES, splitLines } from "./lines.js";
import type { Plan } from "./plan.js";
import { isProse } from "./prose.js";
import { DrawingReport } from "./report.js";
import { readSpreadsheet } from "./spreadsheet.js";
import { isWallDrawing, readWallDrawing } from "./wall-drawing.js";

const SAMPLE = { lines: 60, characters: 200 };

/** Wider than what is read, so that a maze of ones or of box lines is told how to mend itself. */
const DRAWN = /[#xw+|*01sgab\u2500-\u25FF\u2B1B]|o-/i;

/** Reads a wall drawing, a spreadsheet or a block grid. Lines must end in "\n" or "\r\n". */
export function readDrawing(text: string, options: DrawingOptions = {}): ReadResult<Drawing> {
  const { firstLine = 1, fenced = false } = options;
  const report = new DrawingReport();
  const lines = splitLines(text, firstLine, MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    report.tooLarge(firstLine);
    return { value: undefined, problems: report.problems };
  }

  const layout = findLayout(lines);
  const top = layout.body[0]?.number;
  if (top === undefined) {
    return unreadable(firstLine, "There is no maze here. Draw one with # for walls, S and G.");
  }
  for (const { number, text } of fenced ? [...layout.above, ...layout.below] : layout.below) {
    const mend = fenced ? "Move it out of the fence." : "Move it above the maze, or remove it.";
    report.error("words", number, `${quote(text.trim())} is no part of the drawing. ${mend}`);
  }

  const plan = readPlan(layout, report);
  const ends = plan && findEnds(plan, options, top, report);
  const { problems } = report;
  if (!plan || !ends?.start || hasError(problems)) return { value: undefined, problems };

  const cells = new Map<string, DrawnCell>();
  for (const { id, mark, exits, line } of plan.floor) {
    const unlessGoal = mark === "T" ? "trap" : "room";
    cells.set(id, { kind: ends.goals.has(id) ? "goal" : unlessGoal, exits, line });
  }
  const { columns, rows } = plan;
  return { value: { title: titleOf(layout), columns, rows, start: ends.start, cells }, problems };
}

/** Whether the text was meant as a drawing, to judge by how it begins. It may yet have errors. */
export function looksLikeDrawing(text: string): boolean {
  const starts = splitLines(text, 1, SAMPLE.lines).map((line) =>
    line.text.trimStart().slice(0, SAMPLE.characters),
  );
  const rows = starts.filter((start) => !isProse(start) && DRAWN.test(start));
  return rows.length > 0 && rows.length * 2 >= starts.filter(isProse).length;
}

function readPlan({ body, separator }: Layout, report: DrawingReport): Plan | undefined {
  if (isWallDrawing(body)) return readWallDrawing(body, report);
  return separator ? readSpreadsheet(body, separator, report) : readBlockGrid(body, report);
}
