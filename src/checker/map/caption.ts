import type { Lock, OutlinePlace } from "../../engine/proof.js";
import type { Legend } from "./legend.js";
import { widthOf, wrap } from "./lettering.js";
import type { Mark } from "./marks.js";
import { type Point, type Size, text } from "./svg.js";

/** One thing that holds of a place or a link. */
export interface Fact {
  readonly mark: Mark;
  readonly words: string;
}

interface Line {
  readonly mark?: Mark | undefined;
  readonly words: string;
  readonly heading?: true;
}

/** A heading over some facts, broken into lines and measured. */
export interface Caption extends Size {
  readonly lines: readonly Line[];
}

const HEADING_SIZE = 14;
const WORDS_SIZE = 12;
const LINE_HEIGHT = 16;
const MARK_WIDTH = 18;

const ENDINGS = { win: "Win", lose: "Lose", end: "The end" };

export function factsOf(place: OutlinePlace, start: string): Fact[] {
  return [
    ...fact("start", place.id === start && "Start"),
    ...fact(place.ending ?? "end", place.ending && ENDINGS[place.ending]),
    ...fact("trap", place.cell?.trap && "Trap"),
    ...lockFacts(place.lock),
    ...fact("asks", place.asks && "Question"),
    ...fact("gives", listed(place.gives)),
    ...fact("takes", listed(place.takes)),
  ];
}

export function lockFacts({ needs, shuns }: Lock): Fact[] {
  const needed = needs.map((anyOf) => anyOf.join(" or "));
  return [...fact("needs", listed(needed)), ...fact("shuns", listed(shuns))];
}

/** The facts share what the heading leaves of `height`, and each has a line at least. */
export function placeCaption(title: string, facts: readonly Fact[], room: Size): Caption {
  const spare = Math.floor(room.height / LINE_HEIGHT) - facts.length;
  const heading = wrap(title, HEADING_SIZE, room.width, Math.min(spare, 3));
  const linesEach = 1 + Math.floor((spare - heading.length) / facts.length);
  return measured([
    ...heading.map((words) => ({ words, heading: true as const })),
    ...factLines(facts, room.width, Math.max(linesEach, 1)),
  ]);
}

export function linkCaption(label: string, facts: readonly Fact[], width: number): Caption {
  const lines = wrap(label, WORDS_SIZE, width, 2).map((words) => ({ words }));
  return measured([...lines, ...factLines(facts, width, 2)]);
}

export function drawCaption({ lines, height }: Caption, centre: Point, legend: Legend): string {
  const drawn = lines.map((line, index) => {
    const { mark, words, heading } = line;
    const y = centre.y - height / 2 + (index + 0.5) * LINE_HEIGHT;
    if (mark) {
      const left = centre.x - lineWidth(line) / 2;
      const stamp = legend.stamp(mark, { x: left + 7, y }, 14);
      return stamp + text(words, { x: left + MARK_WIDTH, y }, WORDS_SIZE);
    }
    const style = { "text-anchor": "middle", "font-weight": heading && "bold" };
    return text(words, { x: centre.x, y }, sizeOf(line), style);
  });
  return drawn.join("");
}

function fact(mark: Mark, words: string | false | undefined): Fact[] {
  return words ? [{ mark, words }] : [];
}

function listed(names: readonly string[]): string {
  return [...new Set(names)].join(", ");
}

function factLines(facts: readonly Fact[], width: number, linesEach: number): Line[] {
  return facts.flatMap(({ mark, words }) =>
    wrap(words, WORDS_SIZE, width - MARK_WIDTH, linesEach).map((line, index) => {
      return { mark: index === 0 ? mark : undefined, words: line };
    }),
  );
}

function measured(lines: readonly Line[]): Caption {
  return { lines, width: Math.max(0, ...lines.map(lineWidth)), height: lines.length * LINE_HEIGHT };
}

function lineWidth(line: Line): number {
  return widthOf(line.words, sizeOf(line)) + (line.mark ? MARK_WIDTH : 0);
}

function sizeOf({ heading }: Line): number {
  return heading ? HEADING_SIZE : WORDS_SIZE;
}
