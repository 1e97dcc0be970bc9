import { columnName, type GridPosition, parseCellId } from "../../games/maze/grid.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { msg } from "../../text/message.js";
import { drawCaption, placeCaption, placeFacts } from "./caption.js";
import { buildFloorPlan, drawWalls, type FloorPlan, type NotableCell } from "./floor-plan.js";
import type { MapLegend, MapMark } from "./legend.js";
import { BASE_WIDTH, type MapData, type MapDrawing, zoomOf } from "./model.js";
import type { TrailStep } from "./playthrough.js";
import {
  arrowhead,
  ENDING_TINTS,
  formatPoint,
  MAP_COLOURS,
  type SvgPoint,
  stroke,
  svgElement,
  textElement,
} from "./svg.js";

/** A small maze with described cells is drawn with rooms that are large enough to write in. */
const ROOM = { side: 136, maxColumns: 7, maxRows: 10 };
const ROOM_TEXT_AREA = { width: ROOM.side - 22, height: ROOM.side - 24 };
const [MIN_CELL_SIDE, MAX_CELL_SIDE] = [10, 72];

/** In smaller cells the trail is a plain line, with no room for arrows. */
const MIN_SIDE_FOR_ARROWS = 28;

/** These marks must be easy to find, so in a huge maze they are drawn larger than their cells. */
const KEY_MARKS: readonly MapMark[] = ["start", "win", "error"];
const MAX_ENLARGED_CELLS = 50;

/** Draws a maze from above. */
export async function drawGrid(
  data: MapData,
  legend: MapLegend,
  slicer: TimeSlicer,
): Promise<MapDrawing> {
  const plan = await buildFloorPlan(data, slicer);
  const { columns, rows, notableCells } = plan;
  const described = notableCells.filter(({ plain }) => !plain);
  const hasRooms = described.length > 0 && columns <= ROOM.maxColumns && rows <= ROOM.maxRows;
  const fitted = Math.floor((BASE_WIDTH - 30) / Math.max(columns, rows / 1.5));
  const side = hasRooms ? ROOM.side : Math.min(Math.max(fitted, MIN_CELL_SIDE), MAX_CELL_SIDE);
  const floor = { width: columns * side, height: rows * side };
  const zoom = zoomOf(floor);
  const margin = Math.round(30 * zoom);

  const layers = [
    svgElement("rect", { ...floor, fill: MAP_COLOURS.card }),
    ...(hasRooms ? notableCells.map(drawRoomTint) : []),
    drawAxes(plan, side, zoom),
    await drawTrail(data.trail, side, slicer),
    await drawWalls(plan, side, legend, slicer),
  ];
  let enlarged = 0;
  for (const place of notableCells) {
    const centre = cellCentre(place.cell, side);
    const facts = placeFacts(place, data.outline.start);
    const faults = [...(data.faults.get(place.id) ?? [])];
    if (hasRooms) {
      const caption = placeCaption(
        place.plain ? "" : place.title,
        facts,
        ROOM_TEXT_AREA,
        data.language,
      );
      layers.push(drawCaption(caption, centre, legend), drawRoomFaults(faults, centre, legend));
    } else {
      const marks = [...faults, ...facts.map(({ mark }) => mark)];
      const isEnlarged =
        marks.some((mark) => KEY_MARKS.includes(mark)) && enlarged++ < MAX_ENLARGED_CELLS;
      layers.push(drawMarks(marks, centre, side, isEnlarged ? 14 * zoom : 0, legend));
    }
    if (slicer.shouldYield()) await slicer.yield();
  }

  return {
    width: floor.width + margin,
    height: floor.height + margin,
    markup: svgElement("g", { transform: `translate(${margin} ${margin})` }, [layers.join("\n")]),
    subject: msg("maze.blurb", { columns, rows }),
    endings: notableCells.filter(({ ending }) => ending),
    unlabelled: hasRooms ? [] : described,
    badgeAt(id, radius) {
      const square = parseCellId(id);
      if (!square || plan.bitsAt(square.column, square.row) === 0) return undefined;
      const { x, y } = cellCentre(square, side);
      const offset = Math.max(side / 2 - radius - 2, 0);
      return { x: margin + x + offset, y: margin + y - offset };
    },
  };
}

/** Labels as many columns and rows as fit along the edges, and draws grid lines for them. */
function drawAxes({ columns, rows }: FloorPlan, side: number, zoom: number): string {
  const size = 13 * zoom;
  const every = Math.ceil((size * (columns > 26 ? 2.4 : 1.4)) / side);
  const names: string[] = [];
  let lines = "";
  for (let column = 0; column < columns; column += every) {
    names.push(textElement(columnName(column), { x: (column + 0.5) * side, y: -size * 1.1 }, size));
    lines += `M${column * side} 0V${rows * side}`;
  }
  for (let row = 0; row < rows; row += every) {
    names.push(textElement(`${row + 1}`, { x: -size * 1.3, y: (row + 0.5) * side }, size));
    lines += `M0 ${row * side}H${columns * side}`;
  }
  const style = { "text-anchor": "middle", "font-weight": "bold", fill: MAP_COLOURS.muted };
  return (
    svgElement("path", { d: lines, ...stroke(MAP_COLOURS.rule, 1) }) + svgElement("g", style, names)
  );
}

function drawRoomTint({ cell, ending }: NotableCell): string {
  if (!ending && !cell.trap) return "";
  const { side } = ROOM;
  const square = { x: cell.column * side, y: cell.row * side, width: side, height: side };
  return svgElement("rect", {
    ...square,
    fill: ending ? ENDING_TINTS[ending] : MAP_COLOURS.paleBad,
  });
}

function drawRoomFaults(faults: readonly MapMark[], centre: SvgPoint, legend: MapLegend): string {
  const [x, y] = [centre.x - ROOM.side / 2 + 18, centre.y - ROOM.side / 2 + 18];
  return faults
    .map((fault, index) => legend.drawMark(fault, { x: x + index * 24, y }, 22))
    .join("");
}

/** Packs marks into a cell. If `minSize` is larger than the cell, they go on a disc over it. */
function drawMarks(
  marks: MapMark[],
  centre: SvgPoint,
  side: number,
  minSize: number,
  legend: MapLegend,
) {
  const across = Math.ceil(Math.sqrt(marks.length));
  const down = Math.ceil(marks.length / across);
  const room = Math.max(side * (across === 1 ? 0.64 : 0.84), minSize);
  const size = room / across;
  const drawn = marks.map((mark, index) => {
    const x = centre.x + ((index % across) - (across - 1) / 2) * size;
    const y = centre.y + (Math.floor(index / across) - (down - 1) / 2) * size;
    return legend.drawMark(mark, { x, y }, size);
  });
  const backing = {
    transform: `translate(${formatPoint(centre)})`,
    r: room * 0.7,
    fill: MAP_COLOURS.card,
  };
  return (room > side ? svgElement("circle", backing) : "") + drawn.join("");
}

function cellCentre({ column, row }: GridPosition, side: number): SvgPoint {
  return { x: (column + 0.5) * side, y: (row + 0.5) * side };
}

/** Draws the shortest win as a band that is pale enough to write on, with an arrow at each door. */
async function drawTrail(trail: readonly TrailStep[], side: number, slicer: TimeSlicer) {
  const hasArrows = side >= MIN_SIDE_FOR_ARROWS;
  const moves = new Set(hasArrows ? trail.map(({ from, to }) => `${from} ${to}`) : []);
  const length = Math.min(side / 3.5, 18);
  let [band, arrows] = ["", ""];
  for (const [index, step] of trail.entries()) {
    const [from, to] = [step.from, step.to]
      .map(parseCellId)
      .map((at) => at && cellCentre(at, side));
    if (!from || !to) continue;
    if (trail[index - 1]?.to !== step.from) band += `M${formatPoint(from)}`;
    band += `L${formatPoint(to)}`;
    // A move such as accepting a quest stays in its cell, so it gets no arrow.
    if (hasArrows && step.from !== step.to)
      arrows += doorArrow(from, to, length, moves.has(`${step.to} ${step.from}`));
    if (slicer.shouldYield()) await slicer.yield();
  }
  if (!hasArrows) return svgElement("path", { d: band, ...stroke(MAP_COLOURS.route, side / 2.5) });
  return (
    svgElement("path", { d: band, ...stroke(MAP_COLOURS.highlight, Math.min(side * 0.55, 44)) }) +
    svgElement("path", { d: arrows, fill: MAP_COLOURS.route })
  );
}

/** An arrow in a door. If the trail uses the door both ways, each arrow keeps to its right. */
function doorArrow(from: SvgPoint, to: SvgPoint, length: number, bothWays: boolean): string {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const offset = bothWays ? length / 2 : 0;
  const door = { x: (from.x + to.x) / 2 - dy * offset, y: (from.y + to.y) / 2 + dx * offset };
  return arrowhead(door, { x: door.x + (dx * length) / 2, y: door.y + (dy * length) / 2 }, length);
}
