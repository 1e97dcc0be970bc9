import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { formatCount } from "../../text/format.js";
import { wayIn } from "../terms.js";
import { drawCaption } from "./caption.js";
import { type Arrow, type Card, cardsAndArrows } from "./cards.js";
import type { Chart, Drawing } from "./chart.js";
import { type Curve, layOut } from "./layout.js";
import type { Legend } from "./legend.js";
import { arrowhead, COLOURS, ENDING_TINTS, element, type Point, pair, stroke } from "./svg.js";

const DASHES = "5 5";
const FAULT_SIZE = 22;

/** Draws pages as cards, and their links as arrows. */
export async function drawGraph(chart: Chart, legend: Legend, pace: TimeSlicer): Promise<Drawing> {
  const { places, cards, arrows } = await cardsAndArrows(chart, pace);
  const { width, height, centres, curves } = await layOut(cards, arrows);
  const walked = new Set(chart.trail.flatMap(({ from, to }) => [from, to]));

  const [lines, words]: [string[], string[]] = [[], []];
  for (const [arrow, curve] of zipped(arrows, curves)) {
    lines.push(drawArrow(arrow, curve));
    if (curve.captionAt) words.push(drawCaption(arrow.caption, curve.captionAt, legend));
    if (pace.shouldYield()) await pace.yield();
  }

  const corners = new Map<string, Point>();
  for (const [card, centre] of zipped(cards, centres)) {
    const corner = { x: centre.x - card.width / 2, y: centre.y - card.height / 2 };
    const faults = [...(chart.faults.get(card.id) ?? [])];
    const stamps = faults.map((fault, index) =>
      legend.stamp(fault, { x: corner.x + index * FAULT_SIZE, y: corner.y }, FAULT_SIZE),
    );
    const frame = drawFrame(card, corner, walked.has(card.id), faults.includes("error"));
    words.push(element("g", {}, [frame, drawCaption(card.caption, centre, legend), ...stamps]));
    if (card.place) corners.set(card.id, { x: corner.x + card.width, y: corner.y });
    if (pace.shouldYield()) await pace.yield();
  }

  const links = places.reduce((sum, place) => sum + place.links.length, 0);
  return {
    width,
    height,
    markup: [...lines, ...words].join("\n"),
    subject: `${formatCount(places.length, chart.outline.noun)} and ${formatCount(links, wayIn(chart.outline))}`,
    endings: places.filter(({ ending }) => ending),
    unlabelled: [],
    badgeAt(id, radius) {
      const corner = corners.get(id);
      return corner && { x: corner.x + radius / 3, y: corner.y - radius / 4 };
    },
  };
}

function drawArrow({ onTrail, broken }: Arrow, { points, tip }: Curve): string {
  const [start, ...controls] = points;
  const end = controls.at(-1);
  if (!start || !end) return "";
  const unwalked = broken ? COLOURS.bad : COLOURS.rock;
  const colour = onTrail ? COLOURS.route : unwalked;
  const line = element("path", {
    d: `M${pair(start)}C${controls.map(pair).join(" ")}`,
    ...stroke(colour, onTrail ? 4 : 1.2),
    "stroke-dasharray": broken ? DASHES : undefined,
  });
  return line + element("path", { d: arrowhead(end, tip, onTrail ? 15 : 11), fill: colour });
}

function drawFrame(
  { place, width, height }: Card,
  corner: Point,
  walked: boolean,
  flawed: boolean,
) {
  const passed = walked ? COLOURS.highlight : COLOURS.card;
  const sound = walked ? stroke(COLOURS.route, 2.5) : stroke(COLOURS.rock, 1.2);
  const fill = place?.ending ? ENDING_TINTS[place.ending] : passed;
  return element("rect", {
    ...corner,
    width,
    height,
    rx: place?.ending ? 16 : 6,
    ...(flawed || !place ? stroke(COLOURS.bad, 2) : sound),
    "stroke-dasharray": place ? undefined : DASHES,
    fill: flawed ? COLOURS.paleBad : fill,
  });
}

function* zipped<A, B>(firsts: readonly A[], seconds: readonly B[]): Generator<[A, B]> {
  for (const [index, first] of firsts.entries()) {
    const second = seconds[index];
    if (second !== undefined) yield [first, second];
  }
}
