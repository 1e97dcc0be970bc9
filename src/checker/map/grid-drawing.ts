import { columnName, parseCellId } from "../../games/maze/grid.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { drawCaption, factsOf, placeCaption } from "./caption.js";
import { type Chart, COLUMN, type Drawing, zoomOf } from "./chart.js";
import { type FloorPlan, floorPlanOf, type Landmark } from "./floor-plan.js";
import { centreOf, drawTrail } from "./grid-trail.js";
import type { Legend } from "./legend.js";
import type { Mark } from "./marks.js";
import { COLOURS, ENDING_TINTS, element, type Point, pair, stroke, text } from "./svg.js";
import { drawWalls } from "./walls.js";

/** A small maze with described cells gets rooms that are large enough to write in. */
const ROOM = { side: 136, mostColumns: 7, mostRows: 10 };
const ROOM_FOR_WORDS = { width: ROOM.side - 22, height: ROOM.side - 24 };
const [LEAST_SIDE, MOST_SIDE] = [10, 72];

/** These must be found at a glance, so in a vast maze they outgrow their cells. */
const BEACONS: readonly Mark[] = ["start", "win", "error"];
const MOST_BEACONS = 50;

/** Draws a maze from above. */
export async function drawGrid(chart: Chart, legend: Legend, pace: TimeSlicer): Promise<Drawing> {
  const plan = await floorPlanOf(chart, pace);
  const { columns, rows, landmarks } = plan;
  const described = landmarks.filter(({ plain }) => !plain);
  const roomy = described.length > 0 && columns <= ROOM.mostColumns && rows <= ROOM.mostRows;
  const fitted = Math.floor((COLUMN - 30) / Math.max(columns, rows / 1.5));
  const side = roomy ? ROOM.side : Math.min(Math.max(fitted, LEAST_SIDE), MOST_SIDE);
  const floor = { width: columns * side, height: rows * side };
  const zoom = zoomOf(floor);
  const margin = Math.round(30 * zoom);

  const layers = [
    element("rect", { ...floor, fill: COLOURS.card }),
    ...(roomy ? landmarks.map(drawRoomTint) : []),
    drawRuling(plan, side, zoom),
    await drawTrail(chart.trail, side, pace),
    await drawWalls(plan, side, legend, pace),
  ];
  let beacons = 0;
  for (const place of landmarks) {
    const centre = centreOf(place.cell, side);
    const facts = factsOf(place, chart.outline.start);
    const faults = [...(chart.faults.get(place.id) ?? [])];
    if (roomy) {
      const caption = placeCaption(place.plain ? "" : place.title, facts, ROOM_FOR_WORDS);
      layers.push(drawCaption(caption, centre, legend), drawRoomFaults(faults, centre, legend));
    } else {
      const marks = [...faults, ...facts.map(({ mark }) => mark)];
      const isBeacon = marks.some((mark) => BEACONS.includes(mark)) && beacons++ < MOST_BEACONS;
      layers.push(drawMarks(marks, centre, side, isBeacon ? 14 * zoom : 0, legend));
    }
    if (pace.shouldYield()) await pace.yield();
  }

  return {
    width: floor.width + margin,
    height: floor.height + margin,
    markup: element("g", { transform: `translate(${margin} ${margin})` }, [layers.join("\n")]),
    subject: `A maze of ${columns} by ${rows} cells`,
    endings: landmarks.filter(({ ending }) => ending),
    unlabelled: roomy ? [] : described,
    badgeAt(id, radius) {
      const square = parseCellId(id);
      if (!square || plan.bitsAt(square.column, square.row) === 0) return undefined;
      const { x, y } = centreOf(square, side);
      const aside = Math.max(side / 2 - radius - 2, 0);
      return { x: margin + x + aside, y: margin + y - aside };
    },
  };
}

/** Names columns and rows along the edges, as many as have room, and rules lines between them. */
function drawRuling({ columns, rows }: FloorPlan, side: number, zoom: number): string {
  const size = 13 * zoom;
  const every = Math.ceil((size * (columns > 26 ? 2.4 : 1.4)) / side);
  const names: string[] = [];
  let lines = "";
  for (let column = 0; column < columns; column += every) {
    names.push(text(columnName(column), { x: (column + 0.5) * side, y: -size * 1.1 }, size));
    lines += `M${column * side} 0V${rows * side}`;
  }
  for (let row = 0; row < rows; row += every) {
    names.push(text(`${row + 1}`, { x: -size * 1.3, y: (row + 0.5) * side }, size));
    lines += `M0 ${row * side}H${columns * side}`;
  }
  const style = { "text-anchor": "middle", "font-weight": "bold", fill: COLOURS.muted };
  return element("path", { d: lines, ...stroke(COLOURS.rule, 1) }) + element("g", style, names);
}

function drawRoomTint({ cell, ending }: Landmark): string {
  if (!ending && !cell.trap) return "";
  const { side } = ROOM;
  const square = { x: cell.column * side, y: cell.row * side, width: side, height: side };
  return element("rect", { ...square, fill: ending ? ENDING_TINTS[ending] : COLOURS.paleBad });
}

function drawRoomFaults(faults: readonly Mark[], centre: Point, legend: Legend): string {
  const [x, y] = [centre.x - ROOM.side / 2 + 18, centre.y - ROOM.side / 2 + 18];
  return faults.map((fault, index) => legend.stamp(fault, { x: x + index * 24, y }, 22)).join("");
}

/** Packs marks into a cell, or onto a disc over it where they must be at least `least` across. */
function drawMarks(marks: Mark[], centre: Point, side: number, least: number, legend: Legend) {
  const across = Math.ceil(Math.sqrt(marks.length));
  const down = Math.ceil(marks.length / across);
  const room = Math.max(side * (across === 1 ? 0.64 : 0.84), least);
  const size = room / across;
  const stamps = marks.map((mark, index) => {
    const x = centre.x + ((index % across) - (across - 1) / 2) * size;
    const y = centre.y + (Math.floor(index / across) - (down - 1) / 2) * size;
    return legend.stamp(mark, { x, y }, size);
  });
  const disc = { transform: `translate(${pair(centre)})`, r: room * 0.7, fill: COLOURS.card };
  return (room > side ? element("circle", disc) : "") + stamps.join("");
}
