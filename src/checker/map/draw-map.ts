import type { IGame } from "../../engine/state.js";
import { TimeSlicer } from "../../runtime/time-slicer.js";
import { ENGLISH, type Language } from "../../text/language.js";
import { msg } from "../../text/message.js";
import { describeOdds } from "../odds/describe.js";
import type { Report } from "../report.js";
import { GameWalker } from "../search/walker.js";
import {
  describeDrawing,
  describeSummary,
  describeVerdict,
  drawDocument,
  faultFootnotes,
  placeFootnotes,
} from "./document.js";
import { drawGraph } from "./graph.js";
import { drawGrid } from "./grid.js";
import { MapLegend } from "./legend.js";
import { faultsByState, type MapDrawing, zoomOf } from "./model.js";
import { discoverOutline, traceRoute } from "./playthrough.js";
import { MAP_COLOURS, stroke, svgElement, textElement } from "./svg.js";

interface MapOptions {
  /** The checker's report on this game. The map shows its verdict, shortest win and faults. */
  readonly report?: Report;
  /** How many seekers are in each State. */
  readonly seekers?: ReadonlyMap<string, number>;
  /** @internal The language of the map's own words. By default, English. */
  readonly language?: Language;
}

const PARTIAL = msg("map.partial");

/**
 * Draws a game as a standalone SVG: a maze as its grid, and any other game as a graph. It yields to
 * the event loop as it goes, and rejects with `MapTooLargeError` if a graph is over its limits.
 */
export async function drawMap<P>(game: IGame<P>, options: MapOptions = {}): Promise<string> {
  const { report, seekers = new Map<string, number>(), language = ENGLISH } = options;
  const findings = report?.findings ?? [];
  const slicer = new TimeSlicer();
  const walker = new GameWalker(game);
  if (walker.isCostly) await walker.prepare(slicer);
  const writtenOutline = walker.proof.outline;
  const { outline, isComplete } = writtenOutline
    ? { outline: writtenOutline, isComplete: true }
    : await discoverOutline(walker, slicer);
  const trail = report?.shortest ? await traceRoute(walker, report.shortest, slicer) : [];

  const legend = new MapLegend(report?.shortestIsExact ?? true);
  if (trail.length > 0) legend.add("route");
  const draw = outline.noun === "cell" ? drawGrid : drawGraph;
  const drawing = await draw(
    { outline, trail, faults: faultsByState(findings), language },
    legend,
    slicer,
  );
  const markup = drawing.markup + drawBadges(seekers, drawing, legend);

  const [verdict, summary] = [
    language.format(describeVerdict(report)),
    language.format(describeSummary(drawing, report)),
  ];
  const gaps = [...(isComplete ? [] : [PARTIAL]), ...(report?.gaps ?? [])];
  const remarks = [...gaps, ...describeOdds(report)];
  const caveats = [...remarks.map((text) => ({ text })), ...faultFootnotes(findings)];
  const description = [
    `${verdict}. ${summary}`,
    ...describeDrawing(outline, drawing, seekers),
    ...caveats.map(({ text }) => text),
  ]
    .map((sentence) => language.format(sentence))
    .join(" ");
  const footnotes = [...caveats, ...placeFootnotes(drawing.unlabelled, outline, language)];
  const mapText = { language, title: game.title, verdict, summary, description, footnotes };
  return drawDocument({ ...drawing, markup }, mapText, legend);
}

/** Draws how many seekers are in each State. A State that the game no longer has is left out. */
function drawBadges(seekers: ReadonlyMap<string, number>, drawing: MapDrawing, legend: MapLegend) {
  const radius = 15 * zoomOf(drawing);
  // The largest count is drawn last, so that it is on top where badges overlap.
  const counts = [...seekers].filter(([, count]) => count > 0).sort(([, a], [, b]) => a - b);
  const badges = counts.flatMap(([id, count]) => {
    const centre = drawing.badgeAt(id, radius);
    if (!centre) return [];
    legend.add("seekers");
    const digits = `${count}`;
    const width = radius * Math.max(2, 0.66 * digits.length + 0.6);
    const box = { x: centre.x - width / 2, y: centre.y - radius, width, height: radius * 2 };
    const rim = stroke(MAP_COLOURS.card, radius / 8);
    return [
      svgElement("rect", { ...box, rx: radius, ...rim, fill: MAP_COLOURS.blue }),
      textElement(digits, centre, radius * 1.2),
    ];
  });
  const style = { "text-anchor": "middle", "font-weight": "bold", fill: MAP_COLOURS.card };
  return svgElement("g", { id: "badges", ...style }, badges);
}
