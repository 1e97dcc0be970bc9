import type { IGame } from "../../engine/state.js";
import { TimeSlicer } from "../../runtime/time-slicer.js";
import type { Report } from "../report.js";
import { Walker } from "../walker.js";
import { drawBadges } from "./badges.js";
import { faultsByState } from "./chart.js";
import { explore } from "./explore.js";
import { drawGraph } from "./graph-drawing.js";
import { drawGrid } from "./grid-drawing.js";
import { Legend } from "./legend.js";
import { drawPoster } from "./poster.js";
import { trailOf } from "./trail.js";
import { faultNotes, landmarksInWords, placeNotes, summaryOf, verdictOf } from "./wording.js";

export interface MapOptions {
  /** The checker's report on this game, for its verdict, its shortest win and its faults. */
  readonly report?: Report;
  /** How many seekers stand in each State. */
  readonly seekers?: ReadonlyMap<string, number>;
}

const PARTIAL = "This is only the part of the game that a short search found.";

/**
 * Draws a game as a standalone SVG: a maze as its grid, and any other as a graph.
 * It yields as it goes, and rejects with `MapTooLargeError` for a graph that is past its bounds.
 */
export async function drawMap<P>(game: IGame<P>, options: MapOptions = {}): Promise<string> {
  const { report, seekers = new Map<string, number>() } = options;
  const findings = report?.findings ?? [];
  const pace = new TimeSlicer();
  const walker = new Walker(game);
  if (walker.isCostly) await walker.prepare(pace);
  const written = walker.proof.outline;
  const { outline, whole } = written
    ? { outline: written, whole: true }
    : await explore(walker, pace);
  const trail = report?.shortest ? await trailOf(walker, report.shortest, pace) : [];

  const legend = new Legend();
  if (trail.length > 0) legend.add("route");
  const draw = outline.noun === "cell" ? drawGrid : drawGraph;
  const drawing = await draw({ outline, trail, faults: faultsByState(findings) }, legend, pace);
  const markup = drawing.markup + drawBadges(seekers, drawing, legend);

  const [verdict, summary] = [verdictOf(report), summaryOf(drawing, report)];
  const gaps = [...(whole ? [] : [PARTIAL]), ...(report?.gaps ?? [])];
  const caveats = [...gaps.map((words) => ({ words })), ...faultNotes(findings)];
  const description = [
    `${verdict}. ${summary}`,
    ...landmarksInWords(outline, drawing, seekers),
    ...caveats.map(({ words }) => words),
  ].join(" ");
  const footnotes = [...caveats, ...placeNotes(drawing.unlabelled, outline)];
  const wording = { title: game.title, verdict, summary, description, footnotes };
  return drawPoster({ ...drawing, markup }, wording, legend);
}
