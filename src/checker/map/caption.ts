import type { Lock, OutlinePlace } from "../../engine/proof.js";
import { sliceStart } from "../../text/format.js";
import type { Language } from "../../text/language.js";
import { type Message, msg, type Wording } from "../../text/message.js";
import type { MapLegend, MapMark } from "./legend.js";
import { type SvgPoint, type SvgSize, textElement } from "./svg.js";

/** One fact about a place or a link, such as the items that it needs. */
export interface CaptionFact {
  readonly mark: MapMark;
  readonly text: Wording;
}

interface CaptionLine {
  readonly mark?: MapMark | undefined;
  readonly text: string;
  readonly heading?: true;
}

/** A heading over some facts, broken into lines and measured. */
export interface Caption extends SvgSize {
  readonly lines: readonly CaptionLine[];
}

const HEADING_SIZE = 14;
const TEXT_SIZE = 12;
const LINE_HEIGHT = 16;
const MARK_WIDTH = 18;

const ENDINGS = { win: msg("mark.win"), lose: msg("map.lose"), end: msg("finish.end") };

export function placeFacts(place: OutlinePlace, start: string): CaptionFact[] {
  return [
    ...factIf("start", place.id === start && msg("mark.start")),
    ...factIf(place.ending ?? "end", place.ending && ENDINGS[place.ending]),
    ...factIf("trap", place.cell?.trap && msg("mark.trap")),
    ...lockFacts(place.lock),
    ...factIf("asks", place.asks && msg("mark.asks")),
    ...factIf("gives", joinUnique(place.gives)),
    ...factIf("takes", joinUnique(place.takes)),
  ];
}

export function lockFacts({ needs, shuns, conditions = [] }: Lock): CaptionFact[] {
  const required = needs.map(([first = "", ...others]) =>
    others.reduce<Wording>((all, next) => msg("map.or", { first: all, next }), first),
  );
  const forbidden: Wording[] = [...shuns];
  for (const { text, negated } of conditions) (negated ? forbidden : required).push(text);
  return [...factIf("needs", joinUnique(required)), ...factIf("shuns", joinUnique(forbidden))];
}

/** The facts share the height that the heading leaves free, and each gets at least one line. */
export function placeCaption(
  title: string,
  facts: readonly CaptionFact[],
  maxSize: SvgSize,
  language: Language,
): Caption {
  const spare = Math.floor(maxSize.height / LINE_HEIGHT) - facts.length;
  const heading = wrapText(title, HEADING_SIZE, maxSize.width, Math.min(spare, 3));
  const linesEach = 1 + Math.floor((spare - heading.length) / facts.length);
  return measureCaption([
    ...heading.map((text) => ({ text, heading: true as const })),
    ...factLines(facts, maxSize.width, Math.max(linesEach, 1), language),
  ]);
}

export function linkCaption(
  label: string,
  facts: readonly CaptionFact[],
  width: number,
  language: Language,
): Caption {
  const lines = wrapText(label, TEXT_SIZE, width, 2).map((text) => ({ text }));
  return measureCaption([...lines, ...factLines(facts, width, 2, language)]);
}

export function drawCaption({ lines, height }: Caption, centre: SvgPoint, legend: MapLegend) {
  const drawn = lines.map((line, index) => {
    const { mark, text, heading } = line;
    const y = centre.y - height / 2 + (index + 0.5) * LINE_HEIGHT;
    if (mark) {
      const left = centre.x - lineWidth(line) / 2;
      const drawnMark = legend.drawMark(mark, { x: left + 7, y }, 14);
      return drawnMark + textElement(text, { x: left + MARK_WIDTH, y }, TEXT_SIZE);
    }
    const style = { "text-anchor": "middle", "font-weight": heading && "bold" };
    return textElement(text, { x: centre.x, y }, fontSizeOf(line), style);
  });
  return drawn.join("");
}

function factIf(mark: MapMark, text: Wording | false | undefined): CaptionFact[] {
  return text ? [{ mark, text }] : [];
}

function joinUnique(names: readonly Wording[]): Message | false {
  const series = [...new Map(names.map((name) => [JSON.stringify(name), name])).values()];
  return series.length > 0 && msg("common.list", { items: { series } });
}

function factLines(
  facts: readonly CaptionFact[],
  width: number,
  linesEach: number,
  language: Language,
): CaptionLine[] {
  return facts.flatMap(({ mark, text }) =>
    wrapText(language.format(text), TEXT_SIZE, width - MARK_WIDTH, linesEach).map((line, index) => {
      return { mark: index === 0 ? mark : undefined, text: line };
    }),
  );
}

function measureCaption(lines: readonly CaptionLine[]): Caption {
  return { lines, width: Math.max(0, ...lines.map(lineWidth)), height: lines.length * LINE_HEIGHT };
}

function lineWidth(line: CaptionLine): number {
  return textWidth(line.text, fontSizeOf(line)) + (line.mark ? MARK_WIDTH : 0);
}

function fontSizeOf({ heading }: CaptionLine): number {
  return heading ? HEADING_SIZE : TEXT_SIZE;
}

/** These fonts have the same letter widths, and every system has one of them. */
export const FONT_FAMILY = "Arial, Helvetica, 'Liberation Sans', sans-serif";

/** More than any label shows. Cutting text here keeps a name of a megabyte cheap to measure. */
const MAX_TEXT_LENGTH = 600;

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Letter widths in ems. They are generous, because the reader's font is not known. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ .,:;'!|ijlI]/, 0.29],
  [/[frt()"-]/, 0.37],
  [/[mwMW@%…—жшщюыфЖШЩЮЫФМ]/, 0.92],
  [/\p{Extended_Pictographic}|\p{Regional_Indicator}/u, 1.3],
  [/\p{Lu}/u, 0.74],
  [/[\p{ASCII}\p{sc=Latin}]/u, 0.59],
  [/[\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u, 0.64],
];
const OTHER_WIDTH = 1.02;

export function textWidth(text: string, size: number): number {
  return splitGraphemes(text).reduce((sum, letter) => sum + widthInEms(letter) * size, 0);
}

/** Breaks text into lines, at spaces where it can. If the text does not fit, it ends with "…". */
export function wrapText(text: string, size: number, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  let rest = splitGraphemes(sliceStart(text, MAX_TEXT_LENGTH).replace(/\s+/g, " ").trim());
  while (rest.length > 0 && lines.length < maxLines) {
    let end = countFitting(rest, width / size);
    if (end < rest.length && lines.length === maxLines - 1) {
      const kept = rest.slice(0, countFitting(rest, width / size - widthInEms("…")));
      return [...lines, `${kept.join("").trimEnd()}…`];
    }
    const space = rest.lastIndexOf(" ", end);
    if (end < rest.length && space > 0) end = space;
    lines.push(rest.slice(0, end).join(""));
    rest = rest.slice(rest[end] === " " ? end + 1 : end);
  }
  return lines;
}

/** How many letters fit in a width. One always does, so that wrapping makes progress. */
function countFitting(letters: readonly string[], ems: number): number {
  let used = 0;
  for (const [index, letter] of letters.entries()) {
    used += widthInEms(letter);
    if (used > ems) return Math.max(index, 1);
  }
  return letters.length;
}

function splitGraphemes(text: string): string[] {
  // The segmenter is slow, and ASCII does not need it.
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function widthInEms(letter: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? OTHER_WIDTH;
}
