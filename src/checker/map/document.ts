import type { Outline, OutlinePlace } from "../../engine/proof.js";
import { quote } from "../../text/format.js";
import { ENGLISH, type Language } from "../../text/language.js";
import { firstFew, type Message, msg, sentences, type Wording } from "../../text/message.js";
import type { Finding, Report } from "../report.js";
import { FONT_FAMILY, placeFacts, textWidth, wrapText } from "./caption.js";
import { type MapLegend, type MapMark, meaningOf } from "./legend.js";
import { BASE_WIDTH, type MapDrawing, zoomOf } from "./model.js";
import type { SvgAttributes } from "./svg.js";
import { escapeXml, MAP_COLOURS, stroke, svgElement, textElement } from "./svg.js";

/** The text around a drawing. `description` is for screen readers. */
interface MapText {
  readonly language: Language;
  readonly title: string;
  readonly verdict: string;
  readonly summary: string;
  readonly description: string;
  readonly footnotes: readonly Footnote[];
}

/** A horizontal strip of the document. Its markup is drawn with y = 0 at its own top. */
interface Block {
  readonly height: number;
  readonly markup: string;
}

const MARGIN = 28;
/** Space above and below the drawing, because badges and fault marks stick out of it a little. */
const HEADROOM = 10;
const INDENT = 24;
const SMALL_TEXT_SIZE = 14;
const LINE_SPACING = 1.35;

/** Draws the whole SVG document: a heading, the drawing, its legend and its footnotes. */
export function drawDocument(drawing: MapDrawing, mapText: MapText, legend: MapLegend): string {
  const { language } = mapText;
  const zoom = zoomOf(drawing);
  const width = Math.max(drawing.width / zoom, BASE_WIDTH);
  const centred = `translate(${Math.round((width - drawing.width / zoom) / 2)} ${HEADROOM})`;
  const picture = svgElement("g", { transform: `${centred}scale(${1 / zoom})` }, [drawing.markup]);
  // Footnotes may add marks to the legend, so they are drawn first.
  const footnotes = mapText.footnotes.map((note) => drawFootnote(note, width, legend, language));

  const body = stackBlocks([
    drawParagraph(mapText.title, 28, width, { "font-weight": "bold" }),
    drawParagraph(`${mapText.verdict}. ${mapText.summary}`, 16, width, { fill: MAP_COLOURS.muted }),
    drawRule(width),
    { height: drawing.height / zoom + 2 * HEADROOM, markup: picture },
    drawRule(width),
    drawLegend(legend, width, language),
    ...(footnotes.length > 0 ? [drawRule(width), ...footnotes] : []),
  ]);

  const page = {
    width: Math.ceil(width + 2 * MARGIN),
    height: Math.ceil(body.height + 2 * MARGIN),
  };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    lang: language === ENGLISH ? undefined : language.tag,
    width: Math.round(page.width * zoom),
    height: Math.round(page.height * zoom),
    viewBox: `0 0 ${page.width} ${page.height}`,
    "font-family": FONT_FAMILY,
    fill: MAP_COLOURS.ink,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const [title] = wrapText(mapText.title, 1, 80, 1);
  return svgElement("svg", root, [
    svgElement("title", {}, [escapeXml(`${title ?? ""} (${mapText.verdict})`)]),
    svgElement("desc", {}, [escapeXml(mapText.description)]),
    legend.definitions(),
    // The map is not mirrored, but each line of text runs its own way.
    language.direction === "rtl" ? svgElement("style", {}, ["text{unicode-bidi:plaintext}"]) : "",
    svgElement("rect", { ...page, fill: MAP_COLOURS.paper }),
    svgElement("g", { transform: `translate(${MARGIN} ${MARGIN})` }, [body.markup]),
  ]);
}

function stackBlocks(blocks: readonly Block[]): Block {
  let [height, markup] = [0, ""];
  for (const block of blocks) {
    markup += `\n${svgElement("g", { transform: `translate(0 ${height})` }, [block.markup])}`;
    height += Math.ceil(block.height);
  }
  return { height, markup };
}

function drawParagraph(text: string, size: number, width: number, style: SvgAttributes = {}) {
  const lines = wrapText(text, size, width, size > SMALL_TEXT_SIZE ? 2 : 5);
  const drawn = lines.map((line, row) =>
    textElement(line, { x: 0, y: (row + 0.5) * size * LINE_SPACING }, size),
  );
  return { height: lines.length * size * LINE_SPACING + 4, markup: svgElement("g", style, drawn) };
}

function drawRule(width: number): Block {
  const markup = svgElement("path", {
    d: `M0 10h${Math.round(width)}`,
    ...stroke(MAP_COLOURS.rule, 1.5),
  });
  return { height: 26, markup };
}

function drawLegend(legend: MapLegend, width: number, language: Language): Block {
  let [x, y] = [0, 10];
  const entries = legend.marks.map((mark) => {
    const meaning = language.format(legend.meaningOf(mark));
    const needed = INDENT + textWidth(meaning, SMALL_TEXT_SIZE);
    if (x + needed > width) [x, y] = [0, y + 26];
    const entry =
      legend.drawMark(mark, { x: x + 9, y }, 18) +
      textElement(meaning, { x: x + INDENT, y }, SMALL_TEXT_SIZE);
    x += needed + 18;
    return entry;
  });
  return { height: y + 14, markup: svgElement("g", { id: "legend" }, entries) };
}

function drawFootnote(
  { mark, text }: Footnote,
  width: number,
  legend: MapLegend,
  language: Language,
): Block {
  const indented = { transform: `translate(${INDENT})` };
  const { height, markup } = drawParagraph(
    language.format(text),
    SMALL_TEXT_SIZE,
    width - INDENT,
    indented,
  );
  return { height, markup: (mark ? legend.drawMark(mark, { x: 9, y: 9 }, 16) : "") + markup };
}

/** A line under the map. */
interface Footnote {
  readonly mark?: MapMark | undefined;
  readonly text: Wording;
}

/** A longer list is cut short, and the rest are counted. */
const MAX_FAULT_FOOTNOTES = 12;
const MAX_PLACE_FOOTNOTES = 40;
const MAX_NAMES_LISTED = 10;

const SEVERITY_COUNTS = [
  ["error", "map.errors"],
  ["warning", "map.warnings"],
  ["note", "map.notes"],
] as const;

/** The verdict with a count of the findings, such as "Flawed: 2 errors, 1 note". */
export function describeVerdict(report: Report | undefined): Message {
  if (!report) return msg("map.notChecked");
  const series = SEVERITY_COUNTS.flatMap(([kind, key]) => {
    const count = report.findings.filter(({ severity }) => severity === kind).length;
    return count > 0 ? msg(key, { count }) : [];
  });
  const label = msg(`verdict.${report.verdict}`);
  return series.length > 0 ? msg("common.labelled", { label, text: { series } }) : label;
}

export function describeSummary({ subject, endings }: MapDrawing, report: Report | undefined) {
  if (!report?.shortest) return subject;
  const [toWin, toEnding] = report.shortestIsExact
    ? (["map.shortestWin", "map.shortestEnding"] as const)
    : (["route.toWin", "route.toEnding"] as const);
  const key = endings.some(({ ending }) => ending === "win") ? toWin : toEnding;
  return sentences(subject, msg(key, { count: report.shortest.length }));
}

export function faultFootnotes(findings: readonly Finding[]): Footnote[] {
  return limitNotes(
    findings,
    MAX_FAULT_FOOTNOTES,
    "map.moreFaults",
    ({ severity, line, message }) => {
      return {
        mark: severity,
        text: line === null ? message : msg("common.atLine", { line, text: message }),
      };
    },
  );
}

export function placeFootnotes(
  places: readonly OutlinePlace[],
  { start }: Outline,
  language: Language,
): Footnote[] {
  return limitNotes(places, MAX_PLACE_FOOTNOTES, "map.moreCells", (place) => {
    const facts = placeFacts(place, start);
    const phrases = facts.map(({ mark, text }) => {
      const [meaning, detail] = [meaningOf(mark), text].map((each) => language.format(each));
      return meaning === detail ? detail : `${meaning} ${detail}`;
    });
    const name = place.title === place.id ? place.id : `${place.id}: ${place.title}`;
    return { mark: facts[0]?.mark, text: [name, ...phrases].join(" · ") };
  });
}

/** Says what the picture shows, for those who cannot see it. */
export function describeDrawing(
  { start }: Outline,
  { endings }: MapDrawing,
  seekers: ReadonlyMap<string, number>,
): Message[] {
  const counts = [...seekers].filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a);
  const nameSome = (key: "map.endings" | "map.seekers", all: Message[]) =>
    all.length > 0 ? [msg(key, { list: firstFew(all, MAX_NAMES_LISTED) })] : [];
  return [
    msg("map.startsIn", { place: quote(start) }),
    ...nameSome(
      "map.endings",
      endings.map(({ id, ending = "end" }) => msg("map.ending", { place: quote(id), ending })),
    ),
    ...nameSome(
      "map.seekers",
      counts.map(([id, count]) => msg("map.seekersIn", { count, place: quote(id) })),
    ),
  ];
}

function limitNotes<T>(
  all: readonly T[],
  max: number,
  more: "map.moreFaults" | "map.moreCells",
  note: (one: T) => Footnote,
) {
  const notes = all.slice(0, max).map(note);
  if (all.length > max) notes.push({ text: msg(more, { count: all.length - max }) });
  return notes;
}
