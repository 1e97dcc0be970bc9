import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { BITS, type FloorPlan } from "./floor-plan.js";
import type { Legend } from "./legend.js";
import { COLOURS, element, stroke } from "./svg.js";

/** What lies between two squares. A one-way door leads `on` to the south or east, or `back`. */
type Border = "wall" | "open" | "on" | "back";

/** Draws rock, walls and one-way doors. Each straight run is one stroke, to keep the file small. */
export async function drawWalls(plan: FloorPlan, side: number, legend: Legend, pace: TimeSlicer) {
  const { columns, rows, bitsAt } = plan;
  const doors: string[] = [];
  const isWall = (border: Border, x: number, y: number, degrees: number) => {
    if (border === "on" || border === "back") {
      const turn = border === "on" ? degrees : degrees + 180;
      doors.push(
        legend.stamp("oneWay", { x: x * side, y: y * side }, Math.min(side / 2, 22), turn),
      );
    }
    return border === "wall";
  };

  let [rock, walls] = ["", ""];
  for (let row = 0; row <= rows; row++) {
    const isRock = (column: number) => row < rows && bitsAt(column, row) === 0;
    for (const [column, length] of runs(columns, isRock)) {
      rock += `M${column * side} ${row * side}h${length * side}v${side}h${-length * side}z`;
    }
    const above = (column: number) =>
      borderOf(bitsAt(column, row - 1), BITS.south, bitsAt(column, row), BITS.north);
    for (const [column, length] of runs(columns, (at) => isWall(above(at), at + 0.5, row, 90))) {
      walls += `M${column * side} ${row * side}h${length * side}`;
    }
    if (pace.shouldYield()) await pace.yield();
  }
  for (let column = 0; column <= columns; column++) {
    const beside = (row: number) =>
      borderOf(bitsAt(column - 1, row), BITS.east, bitsAt(column, row), BITS.west);
    for (const [row, length] of runs(rows, (at) => isWall(beside(at), column, at + 0.5, 0))) {
      walls += `M${column * side} ${row * side}v${length * side}`;
    }
    if (pace.shouldYield()) await pace.yield();
  }

  return [
    element("path", { d: rock, fill: COLOURS.rock }),
    element("path", { d: walls, ...stroke(COLOURS.ink, Math.min(1 + side / 16, 6)) }),
    ...doors,
  ].join("\n");
}

function borderOf(first: number, onward: number, second: number, backward: number): Border {
  if (first === 0 && second === 0) return "open";
  // No way leads out of an ending, so only its neighbour can tell whether there is a wall.
  const [firstEnds, secondEnds] = [first & BITS.ending, second & BITS.ending];
  if (first & onward) return second & backward || secondEnds ? "open" : "on";
  if (second & backward) return firstEnds ? "open" : "back";
  return firstEnds && secondEnds ? "open" : "wall";
}

/** The start and length of each stretch of numbers below `count` that pass the test. */
function* runs(count: number, test: (at: number) => boolean): Generator<[number, number]> {
  let start = 0;
  for (let at = 0; at <= count; at++) {
    if (at < count && test(at)) continue;
    if (at > start) yield [start, at - start];
    start = at + 1;
  }
}
