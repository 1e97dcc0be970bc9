import { NO_LOCK, type OutlineLink, type OutlinePlace } from "../../engine/proof.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import type { Language } from "../../text/language.js";
import { msg } from "../../text/message.js";
import type { Caption } from "./caption.js";
import { drawCaption, linkCaption, lockFacts, placeCaption, placeFacts } from "./caption.js";
import { type Curve, type LayoutEdge, layOutGraph } from "./layout.js";
import type { MapLegend } from "./legend.js";
import { type MapData, type MapDrawing, MapTooLargeError } from "./model.js";
import type { TrailStep } from "./playthrough.js";
import type { SvgPoint, SvgSize } from "./svg.js";
import { arrowhead, ENDING_TINTS, formatPoint, MAP_COLOURS, stroke, svgElement } from "./svg.js";

export const MAX_MAP_PAGES = 1_000;
const MAX_MAP_LINKS = 2_500;
/** With more links than this, labels would hide the shape of the story, so only locks are shown. */
const MAX_LABELLED_LINKS = 100;

const MAX_CARD_SIZE = { width: 150, height: 160 };
const LABEL_WIDTH = 130;

const DASHES = "5 5";
const FAULT_SIZE = 22;

interface Card extends SvgSize {
  readonly id: string;
  /** This is undefined for a page that a link names and nobody wrote. */
  readonly place: OutlinePlace | undefined;
  readonly caption: Caption;
}

interface Arrow extends LayoutEdge {
  readonly caption: Caption;
  readonly broken: boolean;
}

/** Draws pages as cards, and their links as arrows. */
export async function drawGraph(
  data: MapData,
  legend: MapLegend,
  slicer: TimeSlicer,
): Promise<MapDrawing> {
  const { places, cards, arrows } = await buildCardsAndArrows(data, slicer);
  const { width, height, centres, curves } = await layOutGraph(cards, arrows);
  const visited = new Set(data.trail.flatMap(({ from, to }) => [from, to]));

  const [lines, captions]: [string[], string[]] = [[], []];
  for (const [arrow, curve] of zip(arrows, curves)) {
    lines.push(drawArrow(arrow, curve));
    if (curve.captionAt) captions.push(drawCaption(arrow.caption, curve.captionAt, legend));
    if (slicer.shouldYield()) await slicer.yield();
  }

  const corners = new Map<string, SvgPoint>();
  for (const [card, centre] of zip(cards, centres)) {
    const corner = { x: centre.x - card.width / 2, y: centre.y - card.height / 2 };
    const faults = [...(data.faults.get(card.id) ?? [])];
    const marks = faults.map((fault, index) =>
      legend.drawMark(fault, { x: corner.x + index * FAULT_SIZE, y: corner.y }, FAULT_SIZE),
    );
    const frame = drawFrame(card, corner, visited.has(card.id), faults.includes("error"));
    captions.push(
      svgElement("g", {}, [frame, drawCaption(card.caption, centre, legend), ...marks]),
    );
    if (card.place) corners.set(card.id, { x: corner.x + card.width, y: corner.y });
    if (slicer.shouldYield()) await slicer.yield();
  }

  const links = places.reduce((sum, place) => sum + place.links.length, 0);
  return {
    width,
    height,
    markup: [...lines, ...captions].join("\n"),
    subject: msg(data.outline.noun === "passage" ? "map.storySize" : "map.bookSize", {
      places: places.length,
      links,
    }),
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
  const offTrailColour = broken ? MAP_COLOURS.bad : MAP_COLOURS.rock;
  const colour = onTrail ? MAP_COLOURS.route : offTrailColour;
  const line = svgElement("path", {
    d: `M${formatPoint(start)}C${controls.map(formatPoint).join(" ")}`,
    ...stroke(colour, onTrail ? 4 : 1.2),
    "stroke-dasharray": broken ? DASHES : undefined,
  });
  return line + svgElement("path", { d: arrowhead(end, tip, onTrail ? 15 : 11), fill: colour });
}

function drawFrame(
  { place, width, height }: Card,
  corner: SvgPoint,
  visited: boolean,
  hasError: boolean,
) {
  const plainFill = visited ? MAP_COLOURS.highlight : MAP_COLOURS.card;
  const plainBorder = visited ? stroke(MAP_COLOURS.route, 2.5) : stroke(MAP_COLOURS.rock, 1.2);
  const fill = place?.ending ? ENDING_TINTS[place.ending] : plainFill;
  return svgElement("rect", {
    ...corner,
    width,
    height,
    rx: place?.ending ? 16 : 6,
    ...(hasError || !place ? stroke(MAP_COLOURS.bad, 2) : plainBorder),
    "stroke-dasharray": place ? undefined : DASHES,
    fill: hasError ? MAP_COLOURS.paleBad : fill,
  });
}

function* zip<A, B>(firsts: readonly A[], seconds: readonly B[]): Generator<[A, B]> {
  for (const [index, first] of firsts.entries()) {
    const second = seconds[index];
    if (second !== undefined) yield [first, second];
  }
}

/** Makes a card for each place and an arrow for each link, with sizes but no positions. */
async function buildCardsAndArrows({ outline, trail, language }: MapData, slicer: TimeSlicer) {
  const places = collectPlaces(outline.places());
  const cards: Card[] = [];
  for (const place of places) {
    const facts = placeFacts(place, outline.start);
    cards.push(
      makeCard(place.id, place, placeCaption(place.title, facts, MAX_CARD_SIZE, language)),
    );
    if (slicer.shouldYield()) await slicer.yield();
  }

  const numbers = new Map(places.map(({ id }, number) => [id, number]));
  const written = places.flatMap(({ id, links }, from) =>
    links.map((link) => ({ id, from, link })),
  );
  // A story names its moves as it runs, so a link that was taken is known only by its two ends.
  const isStory = outline.noun === "passage";
  const stepKey = ({ from, move, to }: TrailStep) => JSON.stringify([from, isStory || move, to]);
  const steps = trail.filter(({ from, to }) => !isStory || from !== to);
  const visited = new Set(steps.map(stepKey));
  const drawn = new Set(written.map(({ id, link }) => stepKey({ ...link, from: id })));
  // A link that is computed in play, or is in a header, is drawn only if the trail takes it.
  const unwritten = steps
    .filter((leg) => isStory && !drawn.has(stepKey(leg)))
    .map(({ from, move, to }) => {
      const link = { move, to, label: "", line: undefined, lock: NO_LOCK };
      return { id: from, from: numbers.get(from) ?? 0, link };
    });
  const links = [...written, ...unwritten];
  const arrows = new Map<string, Arrow>();
  for (const { id, from, link } of links) {
    const broken = !numbers.has(link.to);
    const to =
      numbers.get(link.to) ?? cards.push(makeMissingCard(link, outline.noun, language)) - 1;
    const label = links.length <= MAX_LABELLED_LINKS ? link.label : "";
    const caption = linkCaption(label, lockFacts(link.lock), LABEL_WIDTH, language);
    // Links that would look the same share an arrow.
    const arrowKey = JSON.stringify([from, to, caption.lines]);
    const onTrail = arrows.get(arrowKey)?.onTrail || visited.has(stepKey({ ...link, from: id }));
    arrows.set(arrowKey, { from, to, caption, onTrail, broken });
    if (slicer.shouldYield()) await slicer.yield();
  }
  return { places, cards, arrows: [...arrows.values()] };
}

/** Lists the places, and throws as soon as there are too many places or links. */
function collectPlaces(all: Iterable<OutlinePlace>): OutlinePlace[] {
  const places: OutlinePlace[] = [];
  let links = 0;
  for (const place of all) {
    places.push(place);
    links += place.links.length;
    if (places.length > MAX_MAP_PAGES || links > MAX_MAP_LINKS) {
      throw new MapTooLargeError(
        msg("map.tooLarge", { pages: MAX_MAP_PAGES, links: MAX_MAP_LINKS }),
      );
    }
  }
  return places;
}

function makeMissingCard({ to }: OutlineLink, noun: string, language: Language): Card {
  const caption = placeCaption(
    to,
    [{ mark: "broken", text: msg("map.missing", { noun }) }],
    MAX_CARD_SIZE,
    language,
  );
  return makeCard(to, undefined, caption);
}

function makeCard(id: string, place: OutlinePlace | undefined, caption: Caption): Card {
  const { width, height } = caption;
  return { id, place, caption, width: Math.max(width + 22, 64), height: height + 18 };
}
