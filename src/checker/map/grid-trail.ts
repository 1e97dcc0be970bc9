import { parseCellId, type Square } from "../../games/maze/grid.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { arrowhead, COLOURS, element, type Point, pair, stroke } from "./svg.js";
import type { Leg } from "./trail.js";

/** In smaller cells the trail is a plain line, with no room for arrows. */
const LEAST_SIDE_FOR_ARROWS = 28;

export function centreOf({ column, row }: Square, side: number): Point {
  return { x: (column + 0.5) * side, y: (row + 0.5) * side };
}

/** A band pale enough to write on, with an arrow at each doorway. */
export async function drawTrail(
  trail: readonly Leg[],
  side: number,
  pace: TimeSlicer,
): Promise<string> {
  const hasArrows = side >= LEAST_SIDE_FOR_ARROWS;
  const moves = new Set(hasArrows ? trail.map(({ from, to }) => `${from} ${to}`) : []);
  const length = Math.min(side / 3.5, 18);
  let [band, arrows] = ["", ""];
  for (const [index, leg] of trail.entries()) {
    const [from, to] = [leg.from, leg.to].map(parseCellId).map((at) => at && centreOf(at, side));
    if (!from || !to) continue;
    if (trail[index - 1]?.to !== leg.from) band += `M${pair(from)}`;
    band += `L${pair(to)}`;
    // Taking a quest is a move that passes no doorway.
    if (hasArrows && leg.from !== leg.to)
      arrows += doorArrow(from, to, length, moves.has(`${leg.to} ${leg.from}`));
    if (pace.shouldYield()) await pace.yield();
  }
  if (!hasArrows) return element("path", { d: band, ...stroke(COLOURS.route, side / 2.5) });
  return (
    element("path", { d: band, ...stroke(COLOURS.highlight, Math.min(side * 0.55, 44)) }) +
    element("path", { d: arrows, fill: COLOURS.route })
  );
}

/** Where the trail comes back through the same doorway, each arrow keeps to its right. */
function doorArrow(from: Point, to: Point, length: number, bothWays: boolean): string {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const aside = bothWays ? length / 2 : 0;
  const door = { x: (from.x + to.x) / 2 - dy * aside, y: (from.y + to.y) / 2 + dx * aside };
  return arrowhead(door, { x: door.x + (dx * length) / 2, y: door.y + (dy * length) / 2 }, length);
}
