import { DIRECTIONS, type Direction, makeCellId, stepFrom } from "../../games/maze/grid.js";
import { MAX_CELLS } from "../limits.js";
import { type Band, findBands } from "./bands.js";
import { isInside } from "./border.js";
import type { Line } from "./lines.js";
import type { Floor, Plan } from "./plan.js";
import { findPostColumns, isPostLine } from "./posts.js";
import type { DrawingReport } from "./report.js";
import type { Mark } from "./symbols.js";
import { expandTabs } from "./tabs.js";
import { type CellLine, type Side, WallLines } from "./wall-lines.js";

/** Tall cells are read line by line, and this bounds the work that they can ask for. */
const MAX_CELL_LINES = 8 * MAX_CELLS;

interface Row extends CellLine {
  readonly line: number;
  readonly north: readonly Side[];
  readonly south: readonly Side[];
}

export function isWallDrawing(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => /^\s*[+o][+o\s]*-/i.test(text));
}

export function readWallDrawing(drawn: readonly Line[], report: DrawingReport): Plan | undefined {
  const top = drawn[0]?.number ?? 1;
  const lines = expandTabs(drawn);
  const posts = lines && findPostColumns(lines.filter(isPostLine));
  if (!lines || !posts) return report.tooLarge(top);
  const bands = findBands(lines, report);
  const columns = posts.length - 1;
  if (columns * bands.length > MAX_CELLS || columns * lines.length > MAX_CELL_LINES) {
    return report.tooLarge(top);
  }
  if (columns < 1 || bands.length < 1 || posts.some((at, i) => posts[i + 1] === at + 1)) {
    const mend = "Draw a post at every corner, with room between them, as in +---+ over | S |.";
    report.error("no cells", top, `The posts here do not enclose cells. ${mend}`);
    return undefined;
  }

  const reader = new WallLines(posts, report);
  const rows = bands.map((band, index) => ({
    north: reader.readPosts(band.above, index === 0),
    ...readBand(band, reader, report),
    south: reader.readPosts(band.below, index === bands.length - 1),
  }));
  const floor = findFloor(rows, columns, report);
  return { columns, rows: rows.length, floor, gaps: findGaps(rows, columns) };
}

/** Lays the lines of a tall row over one another. They must agree about its walls. */
function readBand(
  band: Band,
  reader: WallLines,
  report: DrawingReport,
): CellLine & { line: number } {
  const sides: Side[] = [];
  const marks: (Mark | undefined)[] = [];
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

function findFloor(rows: readonly Row[], columns: number, report: DrawingReport): Floor[] {
  const border = { left: 0, top: 0, right: columns - 1, bottom: rows.length - 1 };
  return rows.flatMap(({ line, north, south, sides, marks }, row) =>
    marks.map((inside, column) => {
      const square = { column, row };
      const id = makeCellId(square);
      const around: Record<Direction, Side | undefined> = {
        north: north[column],
        east: sides[column + 1],
        south: south[column],
        west: sides[column],
      };
      const exits = DIRECTIONS.filter(
        (way) => around[way] === "open" && isInside(border, stepFrom(square, way)),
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
  const note = (side: Side | undefined, column: number, row: number) => {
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

function isMark(side: Side | undefined): side is Mark {
  return side !== undefined && side !== "wall" && side !== "open";
}
