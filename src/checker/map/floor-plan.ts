import type { OutlinePlace } from "../../engine/proof.js";
import { isDirection } from "../../games/maze/grid.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { placeFacts } from "./caption.js";
import type { MapLegend } from "./legend.js";
import type { MapData } from "./model.js";
import { MAP_COLOURS, stroke, svgElement } from "./svg.js";

/** A square's properties as bits: each side that has an exit, and its kind. Rock has no bits. */
const CELL_BITS = { north: 1, east: 2, south: 4, west: 8, floor: 16, ending: 32 } as const;

export type NotableCell = OutlinePlace & Required<Pick<OutlinePlace, "cell">>;

/** A maze in compact form. Plain cells are kept as bits, as there may be a quarter of a million. */
export interface FloorPlan {
  readonly columns: number;
  readonly rows: number;
  /** The cells that have a description, a fault or a mark. */
  readonly notableCells: readonly NotableCell[];
  bitsAt(column: number, row: number): number;
}

export async function buildFloorPlan(
  { outline, faults }: MapData,
  slicer: TimeSlicer,
): Promise<FloorPlan> {
  const grid: number[][] = [];
  const notableCells: NotableCell[] = [];
  let columns = 0;
  for (const place of outline.places()) {
    const { cell, links } = place;
    if (!cell) continue;
    let bits = CELL_BITS.floor | (place.ending ? CELL_BITS.ending : 0);
    for (const { move } of links) if (isDirection(move)) bits |= CELL_BITS[move];
    const row = grid[cell.row] ?? [];
    row[cell.column] = bits;
    grid[cell.row] = row;
    columns = Math.max(columns, cell.column + 1);
    if (!place.plain || faults.has(place.id) || placeFacts(place, outline.start).length > 0) {
      notableCells.push({ ...place, cell });
    }
    if (slicer.shouldYield()) await slicer.yield();
  }
  const bitsAt = (column: number, row: number) => grid[row]?.[column] ?? 0;
  // An outline does not show rock past the last cells, so assume the same rim as on the opposite
  // side.
  const rimEast = grid.some((row) => row[0]) ? 0 : 1;
  const rimSouth = grid[0] ? 0 : 1;
  return { columns: columns + rimEast, rows: grid.length + rimSouth, notableCells, bitsAt };
}

/** What lies between two squares. A one-way door leads `forward` (south or east) or `back`. */
type Border = "wall" | "open" | "forward" | "back";

/** Draws rock, walls and one-way doors. Each straight run is one stroke, to keep the file small. */
export async function drawWalls(
  plan: FloorPlan,
  side: number,
  legend: MapLegend,
  slicer: TimeSlicer,
) {
  const { columns, rows, bitsAt } = plan;
  const doors: string[] = [];
  // This also draws the border if it is a one-way door.
  const isWall = (border: Border, x: number, y: number, degrees: number) => {
    if (border === "forward" || border === "back") {
      const turn = border === "forward" ? degrees : degrees + 180;
      doors.push(
        legend.drawMark("oneWay", { x: x * side, y: y * side }, Math.min(side / 2, 22), turn),
      );
    }
    return border === "wall";
  };

  let [rock, walls] = ["", ""];
  for (let row = 0; row <= rows; row++) {
    const isRock = (column: number) => row < rows && bitsAt(column, row) === 0;
    for (const [column, length] of findRuns(columns, isRock)) {
      rock += `M${column * side} ${row * side}h${length * side}v${side}h${-length * side}z`;
    }
    const above = (column: number) =>
      borderOf(bitsAt(column, row - 1), CELL_BITS.south, bitsAt(column, row), CELL_BITS.north);
    for (const [column, length] of findRuns(columns, (at) =>
      isWall(above(at), at + 0.5, row, 90),
    )) {
      walls += `M${column * side} ${row * side}h${length * side}`;
    }
    if (slicer.shouldYield()) await slicer.yield();
  }
  for (let column = 0; column <= columns; column++) {
    const beside = (row: number) =>
      borderOf(bitsAt(column - 1, row), CELL_BITS.east, bitsAt(column, row), CELL_BITS.west);
    for (const [row, length] of findRuns(rows, (at) => isWall(beside(at), column, at + 0.5, 0))) {
      walls += `M${column * side} ${row * side}v${length * side}`;
    }
    if (slicer.shouldYield()) await slicer.yield();
  }

  return [
    svgElement("path", { d: rock, fill: MAP_COLOURS.rock }),
    svgElement("path", { d: walls, ...stroke(MAP_COLOURS.ink, Math.min(1 + side / 16, 6)) }),
    ...doors,
  ].join("\n");
}

function borderOf(first: number, onward: number, second: number, backward: number): Border {
  if (first === 0 && second === 0) return "open";
  // No way leads out of an ending, so only its neighbour can tell whether there is a wall.
  const [firstEnds, secondEnds] = [first & CELL_BITS.ending, second & CELL_BITS.ending];
  if (first & onward) return second & backward || secondEnds ? "open" : "forward";
  if (second & backward) return firstEnds ? "open" : "back";
  return firstEnds && secondEnds ? "open" : "wall";
}

/** The start and length of each run of consecutive numbers below `count` that pass the test. */
function* findRuns(count: number, test: (at: number) => boolean): Generator<[number, number]> {
  let start = 0;
  for (let at = 0; at <= count; at++) {
    if (at < count && test(at)) continue;
    if (at > start) yield [start, at - start];
    start = at + 1;
  }
}
