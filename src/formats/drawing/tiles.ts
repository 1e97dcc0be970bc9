import { DIRECTIONS, makeCellId, type Square, stepFrom } from "../../games/maze/grid.js";
import { quote } from "../../text/format.js";
import { findBorder, findGaps, isInside } from "./border.js";
import { isBlank, type Line } from "./lines.js";
import type { Floor, Plan } from "./plan.js";
import type { DrawingReport } from "./report.js";
import { FLOORS, MARK_ADVICE, parseMark, WALLS } from "./symbols.js";

/** A row of a spreadsheet or a block grid, where a wall takes up a cell. A blank tile is "". */
export interface TileRow {
  readonly line: Line;
  readonly tiles: readonly string[];
}

export function readTiles(rows: readonly TileRow[], report: DrawingReport): Plan {
  checkTiles(rows, report);
  const grid = rows.map(({ tiles }) => tiles.map((tile) => tile.toUpperCase()));
  const tileAt = ({ column, row }: Square) => grid[row]?.[column] ?? "";
  const isWall = (square: Square) => WALLS.includes(tileAt(square));
  const border = findBorder(grid, isWall);
  const isFloor = (square: Square) => isInside(border, square) && !isWall(square);

  const floor: Floor[] = [];
  for (const [row, { line }] of rows.entries()) {
    for (let column = border.left; column <= border.right; column++) {
      const square = { column, row };
      if (!isFloor(square)) continue;
      const exits = DIRECTIONS.filter((way) => isFloor(stepFrom(square, way)));
      const mark = parseMark(tileAt(square));
      floor.push({ id: makeCellId(square), line: line.number, exits, mark });
    }
  }
  const gaps = findGaps(border, isWall).map((gap) => gap.map(makeCellId));
  return { columns: border.right + 1, rows: border.bottom + 1, floor, gaps };
}

function checkTiles(rows: readonly TileRow[], report: DrawingReport): void {
  const noteWall = report.mixture("walls");
  const unknown = new Set<string>();
  for (const [row, { line, tiles }] of rows.entries()) {
    if (isBlank(line)) {
      const message = "This empty line is read as a row of floor. Remove it, or fill it with dots.";
      report.warning("empty line", line.number, message);
    }
    for (const [column, tile] of tiles.entries()) {
      const symbol = tile.toUpperCase();
      if (WALLS.includes(symbol)) noteWall(symbol, line.number);
      else if (!FLOORS.includes(symbol) && !parseMark(symbol) && !unknown.has(symbol)) {
        unknown.add(symbol);
        report.error("unknown tile", line.number, explainUnknown(tile, { column, row }));
      }
    }
  }
}

function explainUnknown(tile: string, square: Square): string {
  const first = `${quote(tile)}, first in ${makeCellId(square)},`;
  if (tile === "\t") return `The tab ${first} has no fixed width. Replace each tab with spaces.`;
  const mend = `Replace each one: write # for a wall, a dot for floor, ${MARK_ADVICE}.`;
  return `${first} could be a wall or floor. ${mend}`;
}
