import { DIRECTIONS, type Direction, makeCellId, stepFrom } from "../../games/maze/grid.js";
import { quote } from "../../text/format.js";
import { MAX_CELLS } from "../limits.js";
import type { CellMark, DrawingReport, FloorCell, ScannedMaze } from "./drawing.js";
import { type DrawingLine, expandTabs, isBlankLine } from "./lines.js";
import { isInBounds } from "./tile-grid.js";
import type { CellSide, LineOfCells } from "./wall-lines.js";
import { findPostColumns, isPostLine, WallLineReader } from "./wall-lines.js";

/** Tall cells are read line by line, and this bounds the work that they can ask for. */
const MAX_CELL_LINES = 8 * MAX_CELLS;

interface Row extends LineOfCells {
  readonly line: number;
  readonly north: readonly CellSide[];
  readonly south: readonly CellSide[];
}

export function isWallDrawing(lines: readonly DrawingLine[]): boolean {
  return lines.some(({ text }) => /^\s*[+o][+o\s]*-/i.test(text));
}

/** Whether the lines are bars and dashes, with nothing where those meet. */
export function lacksPosts(lines: readonly DrawingLine[]): boolean {
  const has = (pattern: RegExp) => lines.some(({ text }) => pattern.test(text));
  return has(/\|/) && has(/[-_]/) && !has(/[#█]/);
}

export function readWallDrawing(
  drawn: readonly DrawingLine[],
  report: DrawingReport,
): ScannedMaze | undefined {
  const top = drawn[0]?.number ?? 1;
  const lines = expandTabs(drawn);
  const posts = lines && findPostColumns(lines.filter(isPostLine));
  if (!lines || !posts) return report.addTooLarge(top);
  const bands = splitRows(lines, report);
  const columns = posts.length - 1;
  if (columns * bands.length > MAX_CELLS || columns * lines.length > MAX_CELL_LINES) {
    return report.addTooLarge(top);
  }
  if (columns < 1 || bands.length < 1 || posts.some((at, i) => posts[i + 1] === at + 1)) {
    const fix = "Draw a post at every corner, with room between them, as in +---+ over | S |.";
    report.error("no cells", top, `The posts here do not enclose cells. ${fix}`);
    return undefined;
  }

  const reader = new WallLineReader(posts, report);
  const rows = bands.map((band, index) => ({
    north: reader.readPosts(band.above, index === 0),
    ...readRowCells(band, reader, report),
    south: reader.readPosts(band.below, index === bands.length - 1),
  }));
  const floor = findFloor(rows, columns, report);
  return { columns, rows: rows.length, floor, gaps: findGaps(rows, columns) };
}

/** Lays the lines of a tall row over one another. They must agree about its walls. */
function readRowCells(band: RowLines, reader: WallLineReader, report: DrawingReport) {
  const sides: CellSide[] = [];
  const marks: (CellMark | undefined)[] = [];
  for (const line of band.inside) {
    const next = reader.readCells(line);
    const clash =
      sides.some((side, i) => (side === "wall") !== (next.sides[i] === "wall")) ||
      marks.some((mark, i) => mark && next.marks[i] && mark !== next.marks[i]);
    if (clash) {
      const message = "This line of cells differs from the one above. Add posts between the two.";
      report.error("height", line.number, message);
    }
    for (const [i, side] of next.sides.entries()) if (side !== "open" || !sides[i]) sides[i] = side;
    for (const [i, mark] of next.marks.entries()) marks[i] ??= mark;
  }
  return { line: (band.inside[0] ?? band.above).number, sides, marks };
}

function findFloor(rows: readonly Row[], columns: number, report: DrawingReport): FloorCell[] {
  const border = { left: 0, top: 0, right: columns - 1, bottom: rows.length - 1 };
  return rows.flatMap(({ line, north, south, sides, marks }, row) =>
    marks.map((inside, column) => {
      const square = { column, row };
      const id = makeCellId(square);
      const around: Record<Direction, CellSide | undefined> = {
        north: north[column],
        east: sides[column + 1],
        south: south[column],
        west: sides[column],
      };
      const exits = DIRECTIONS.filter(
        (way) => around[way] === "open" && isInBounds(border, stepFrom(square, way)),
      );
      const [mark, other] = new Set([inside, ...Object.values(around)].filter(isMark));
      if (other) report.error("marks", line, `${id} is marked ${mark} and ${other}. Remove one.`);
      return { id, line, exits, mark };
    }),
  );
}

function findGaps(rows: readonly Row[], columns: number): string[][] {
  // A corner cell that is open on both its outer sides is still one way in.
  const ids = new Set<string>();
  const note = (side: CellSide | undefined, column: number, row: number) => {
    if (side === "open") ids.add(makeCellId({ column, row }));
  };
  for (const [column, side] of rows[0]?.north.entries() ?? []) note(side, column, 0);
  for (const [row, { sides }] of rows.entries()) {
    note(sides[0], 0, row);
    note(sides[columns], columns - 1, row);
  }
  for (const [column, side] of rows.at(-1)?.south.entries() ?? []) {
    note(side, column, rows.length - 1);
  }
  return [...ids].map((id) => [id]);
}

function isMark(side: CellSide | undefined): side is CellMark {
  return side !== undefined && side !== "wall" && side !== "open";
}

/** One row of a wall drawing's cells, which may be several lines tall. */
interface RowLines {
  readonly above: DrawingLine;
  readonly inside: readonly DrawingLine[];
  readonly below: DrawingLine;
}

function splitRows(lines: readonly DrawingLine[], report: DrawingReport): RowLines[] {
  const bands: RowLines[] = [];
  let above: DrawingLine | undefined;
  let between: DrawingLine[] = [];
  for (const line of lines) {
    if (!isPostLine(line)) {
      between.push(line);
      continue;
    }
    if (!above) reportOutside(between, "above", report);
    else if (between.length > 0)
      bands.push({ above, inside: withoutSpacing(between), below: line });
    else {
      const message = "Two lines of posts meet here. Put a line of cells between, or remove one.";
      report.error("no cells", line.number, message);
    }
    above = line;
    between = [];
  }
  reportOutside(between, "below", report);
  checkHeights(bands, report);
  return bands;
}

/** A blank line is only spacing, unless it is all there is of a row that has no walls. */
function withoutSpacing(lines: readonly DrawingLine[]): readonly DrawingLine[] {
  return lines.every(isBlankLine) ? lines.slice(0, 1) : lines.filter((line) => !isBlankLine(line));
}

function reportOutside(
  lines: readonly DrawingLine[],
  side: "above" | "below",
  report: DrawingReport,
): void {
  for (const { number, text } of lines.filter((line) => !isBlankLine(line))) {
    const fix = text.includes("|")
      ? `Close the maze with a line such as +---+ ${side} it.`
      : "Remove it, or move it into a cell if it is a mark.";
    report.error("outside", number, `${quote(text.trim())} is outside the maze. ${fix}`);
  }
}

/** A row taller than the rest is most likely two rows that have lost the posts between them. */
function checkHeights(bands: readonly RowLines[], report: DrawingReport): void {
  const height = bands.reduce((least, { inside }) => Math.min(least, inside.length), Infinity);
  for (const { inside } of bands) {
    const extra = inside[height];
    if (!extra) continue;
    const message = "This row is taller than others. Add a line of posts above this, or remove it.";
    report.error("height", extra.number, message);
  }
}
