import { hasError } from "../../engine/problem.js";
import { DIRECTIONS, type GridPosition, makeCellId, stepFrom } from "../../games/maze/grid.js";
import { quote } from "../../text/format.js";
import { MAX_CELLS } from "../limits.js";
import type { DrawingReport, FloorCell, ScannedMaze } from "./drawing.js";
import { CELL_MARK_ADVICE, FLOOR_SYMBOLS, parseCellMark, WALL_SYMBOLS } from "./drawing.js";
import { type DrawingLine, isBlankLine, longestLineLength, removeDoubleSpacing } from "./lines.js";

export function readBlockGrid(
  drawn: readonly DrawingLine[],
  report: DrawingReport,
): ScannedMaze | undefined {
  const lines = withoutTabIndent(removeDoubleSpacing(drawn));
  const top = lines[0]?.number ?? 1;
  // Spacing can at best halve the width, so this refuses a huge grid without looking inside it.
  if (Math.floor(longestLineLength(lines) / 2) * lines.length > MAX_CELLS)
    return report.addTooLarge(top);

  const parity = findSymbolParity(lines);
  const rows = lines.map((line) => {
    const characters = [...line.text].filter((_, i) => parity === undefined || i % 2 === parity);
    return { line, tiles: characters.map((character) => (character === " " ? "" : character)) };
  });
  if (rows.some(({ tiles }) => tiles.length * rows.length > MAX_CELLS))
    return report.addTooLarge(top);
  return readTiles(rows, report);
}

/** A leading space is floor, but tabs before every row can only be indentation. */
function withoutTabIndent(lines: readonly DrawingLine[]): readonly DrawingLine[] {
  const depth = lines
    .filter((line) => !isBlankLine(line))
    .reduce((least, { text }) => Math.min(least, text.search(/[^\t]/)), Infinity);
  return lines.map((line) => ({ ...line, text: line.text.slice(depth) }));
}

/** With a space after every character, all the symbols stand in even columns, or all in odd. */
function findSymbolParity(lines: readonly DrawingLine[]): number | undefined {
  const parities = new Set<number>();
  for (const { text } of lines) {
    for (const [index, character] of [...text].entries()) {
      if (character !== " ") parities.add(index % 2);
    }
    if (parities.size > 1) return undefined;
  }
  return [...parities][0];
}

const SEPARATORS = [",", ";", "\t"];

/** The separator that most rows use. A stray comma does not make a spreadsheet. */
export function findFieldSeparator(lines: readonly DrawingLine[]): string | undefined {
  const rows = lines.filter((line) => !isBlankLine(line)).map(({ text }) => text.trimStart());
  const uses = SEPARATORS.map((separator) => rows.filter((row) => row.includes(separator)).length);
  const most = Math.max(...uses);
  return most > 0 && most * 2 >= rows.length ? SEPARATORS[uses.indexOf(most)] : undefined;
}

export function readSpreadsheet(
  lines: readonly DrawingLine[],
  separator: string,
  report: DrawingReport,
): ScannedMaze | undefined {
  const spaced = removeDoubleSpacing(lines);
  const rows: TileRow[] = [];
  for (const line of spaced) {
    const tiles = splitFields(line.text, separator);
    if (tiles.length * spaced.length > MAX_CELLS) return report.addTooLarge(line.number);
    rows.push({ line, tiles });
  }

  const maze = readTiles(rows, report);
  const [top] = lines;
  const hasNoWalls = maze.floor.length === maze.rows * maze.columns && !hasError(report.problems);
  if (top && maze.rows > 2 && hasNoWalls) {
    const message = "This spreadsheet has no walls. CSV keeps no colours, so type # in each wall.";
    report.warning("no walls", top.number, message);
  }
  return maze;
}

/**
 * Splits one row, and stops once it is too long for any maze. No tile holds a line break, so a
 * quote left open spoils only its own line.
 */
export function splitFields(row: string, separator: string): string[] {
  const fields: string[] = [];
  let start = 0;
  let quoted = false;
  for (let index = 0; index < row.length && fields.length <= MAX_CELLS; index++) {
    if (row[index] === '"') quoted = !quoted;
    if (row[index] !== separator || quoted) continue;
    fields.push(row.slice(start, index));
    start = index + 1;
  }
  return [...fields, row.slice(start)].map((field) => unquote(field.trim()));
}

function unquote(field: string): string {
  if (field.length < 2 || !field.startsWith('"') || !field.endsWith('"')) return field;
  return field.slice(1, -1).replaceAll('""', '"').trim();
}

/** A row of a spreadsheet or a block grid, where a wall takes up a cell. A blank tile is "". */
interface TileRow {
  readonly line: DrawingLine;
  readonly tiles: readonly string[];
}

function readTiles(rows: readonly TileRow[], report: DrawingReport): ScannedMaze {
  checkTiles(rows, report);
  const grid = rows.map(({ tiles }) => tiles.map((tile) => tile.toUpperCase()));
  const tileAt = ({ column, row }: GridPosition) => grid[row]?.[column] ?? "";
  const isWall = (square: GridPosition) => WALL_SYMBOLS.includes(tileAt(square));
  const border = findBounds(grid, isWall);
  const isFloor = (square: GridPosition) => isInBounds(border, square) && !isWall(square);

  const floor: FloorCell[] = [];
  for (const [row, { line }] of rows.entries()) {
    for (let column = border.left; column <= border.right; column++) {
      const square = { column, row };
      if (!isFloor(square)) continue;
      const exits = DIRECTIONS.filter((way) => isFloor(stepFrom(square, way)));
      const mark = parseCellMark(tileAt(square));
      floor.push({ id: makeCellId(square), line: line.number, exits, mark });
    }
  }
  const gaps = findBorderGaps(border, isWall).map((gap) => gap.map(makeCellId));
  return { columns: border.right + 1, rows: border.bottom + 1, floor, gaps };
}

function checkTiles(rows: readonly TileRow[], report: DrawingReport): void {
  const noteWall = report.watchMixedSymbols("walls");
  const unknown = new Set<string>();
  for (const [row, { line, tiles }] of rows.entries()) {
    if (isBlankLine(line)) {
      const message = "This empty line is read as a row of floor. Remove it, or fill it with dots.";
      report.warning("empty line", line.number, message);
    }
    for (const [column, tile] of tiles.entries()) {
      const symbol = tile.toUpperCase();
      if (WALL_SYMBOLS.includes(symbol)) noteWall(symbol, line.number);
      else if (!FLOOR_SYMBOLS.includes(symbol) && !parseCellMark(symbol) && !unknown.has(symbol)) {
        unknown.add(symbol);
        report.error("unknown tile", line.number, explainUnknown(tile, { column, row }));
      }
    }
  }
}

function explainUnknown(tile: string, square: GridPosition): string {
  const first = `${quote(tile)}, first in ${makeCellId(square)},`;
  if (tile === "\t") return `The tab ${first} has no fixed width. Replace each tab with spaces.`;
  const fix = `Replace each one: write # for a wall, a dot for floor, ${CELL_MARK_ADVICE}.`;
  return `${first} could be a wall or floor. ${fix}`;
}

/** The outermost rows and columns of a maze of tiles. */
export interface GridBounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

type SquareTest = (square: GridPosition) => boolean;

/**
 * Blanks around a walled maze are its margin. Read as floor, they would let the seeker step out
 * through one gap and round to the next. A maze with no outer wall takes up the whole grid.
 */
function findBounds(grid: readonly (readonly string[])[], isWall: SquareTest): GridBounds {
  let [left, top, right, bottom, width] = [Infinity, Infinity, -1, -1, 0];
  for (const [row, tiles] of grid.entries()) {
    width = Math.max(width, tiles.length);
    if (!tiles.some(Boolean)) continue;
    left = Math.min(left, tiles.findIndex(Boolean));
    right = Math.max(right, tiles.findLastIndex(Boolean));
    top = Math.min(top, row);
    bottom = row;
  }
  const corners = [top, bottom].flatMap((row) => [left, right].map((column) => ({ column, row })));
  if (right - left > 1 && bottom - top > 1 && corners.every(isWall)) {
    return { left, top, right, bottom };
  }
  return { left: 0, top: 0, right: width - 1, bottom: grid.length - 1 };
}

export function isInBounds(
  { left, top, right, bottom }: GridBounds,
  { column, row }: GridPosition,
): boolean {
  return column >= left && column <= right && row >= top && row <= bottom;
}

/** The stretches of floor along the border, in reading order. A wide opening is one gap. */
function findBorderGaps(border: GridBounds, isWall: SquareTest): GridPosition[][] {
  const ring = listBorderSquares(border);
  // What is mostly open is no border, and so has no gaps.
  if (ring.filter(isWall).length * 2 < ring.length) return [];

  // Setting out from a wall keeps a gap that turns the first corner in one piece.
  const start = ring.findIndex(isWall);
  const stretches: GridPosition[][] = [];
  for (const square of [...ring.slice(start), ...ring.slice(0, start)]) {
    if (isWall(square)) stretches.push([]);
    else stretches.at(-1)?.push(square);
  }
  return stretches
    .filter((gap) => gap.length > 0)
    .map((gap) => gap.sort(byReadingOrder))
    .sort(([a], [b]) => (a && b ? byReadingOrder(a, b) : 0));
}

function listBorderSquares({ left, top, right, bottom }: GridBounds): GridPosition[] {
  if (left >= right || top >= bottom) return [];
  const ring: GridPosition[] = [];
  for (let column = left; column < right; column++) ring.push({ column, row: top });
  for (let row = top; row < bottom; row++) ring.push({ column: right, row });
  for (let column = right; column > left; column--) ring.push({ column, row: bottom });
  for (let row = bottom; row > top; row--) ring.push({ column: left, row });
  return ring;
}

function byReadingOrder(a: GridPosition, b: GridPosition): number {
  return a.row - b.row || a.column - b.column;
}
