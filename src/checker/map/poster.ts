import { COLUMN, type Drawing, zoomOf } from "./chart.js";
import type { Legend } from "./legend.js";
import { FONT, widthOf, wrap } from "./lettering.js";
import { MARKS } from "./marks.js";
import { type Attributes, COLOURS, element, escaped, stroke, text } from "./svg.js";
import type { Footnote } from "./wording.js";

export interface Wording {
  readonly title: string;
  readonly verdict: string;
  readonly summary: string;
  readonly description: string;
  readonly footnotes: readonly Footnote[];
}

/** Some rows of the poster, drawn from their own top. */
interface Block {
  readonly height: number;
  readonly markup: string;
}

const MARGIN = 28;
/** Badges and faults stand a little outside the drawing. */
const HEADROOM = 10;
const INDENT = 24;
const SMALL = 14;
const LEADING = 1.35;

/** The whole document: a heading, the drawing, its legend and its footnotes. */
export function drawPoster(drawing: Drawing, wording: Wording, legend: Legend): string {
  const zoom = zoomOf(drawing);
  const width = Math.max(drawing.width / zoom, COLUMN);
  const centred = `translate(${Math.round((width - drawing.width / zoom) / 2)} ${HEADROOM})`;
  const picture = element("g", { transform: `${centred}scale(${1 / zoom})` }, [drawing.markup]);
  // These may add to the legend, so they are drawn first.
  const footnotes = wording.footnotes.map((note) => footnote(note, width, legend));

  const body = stacked([
    paragraph(wording.title, 28, width, { "font-weight": "bold" }),
    paragraph(`${wording.verdict}. ${wording.summary}`, 16, width, { fill: COLOURS.muted }),
    rule(width),
    { height: drawing.height / zoom + 2 * HEADROOM, markup: picture },
    rule(width),
    key(legend, width),
    ...(footnotes.length > 0 ? [rule(width), ...footnotes] : []),
  ]);

  const page = {
    width: Math.ceil(width + 2 * MARGIN),
    height: Math.ceil(body.height + 2 * MARGIN),
  };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    width: Math.round(page.width * zoom),
    height: Math.round(page.height * zoom),
    viewBox: `0 0 ${page.width} ${page.height}`,
    "font-family": FONT,
    fill: COLOURS.ink,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const [title] = wrap(wording.title, 1, 80, 1);
  return element("svg", root, [
    element("title", {}, [escaped(`${title ?? ""} (${wording.verdict})`)]),
    element("desc", {}, [escaped(wording.description)]),
    legend.definitions(),
    element("rect", { ...page, fill: COLOURS.paper }),
    element("g", { transform: `translate(${MARGIN} ${MARGIN})` }, [body.markup]),
  ]);
}

function stacked(blocks: readonly Block[]): Block {
  let [height, markup] = [0, ""];
  for (const block of blocks) {
    markup += `\n${element("g", { transform: `translate(0 ${height})` }, [block.markup])}`;
    height += Math.ceil(block.height);
  }
  return { height, markup };
}

function paragraph(words: string, size: number, width: number, style: Attributes = {}): Block {
  const lines = wrap(words, size, width, size > SMALL ? 2 : 5);
  const drawn = lines.map((line, row) =>
    text(line, { x: 0, y: (row + 0.5) * size * LEADING }, size),
  );
  return { height: lines.length * size * LEADING + 4, markup: element("g", style, drawn) };
}

function rule(width: number): Block {
  const markup = element("path", { d: `M0 10h${Math.round(width)}`, ...stroke(COLOURS.rule, 1.5) });
  return { height: 26, markup };
}

function key(legend: Legend, width: number): Block {
  let [x, y] = [0, 10];
  const entries = legend.marks.map((mark) => {
    const { meaning } = MARKS[mark];
    const needed = INDENT + widthOf(meaning, SMALL);
    if (x + needed > width) [x, y] = [0, y + 26];
    const entry =
      legend.stamp(mark, { x: x + 9, y }, 18) + text(meaning, { x: x + INDENT, y }, SMALL);
    x += needed + 18;
    return entry;
  });
  return { height: y + 14, markup: element("g", { id: "legend" }, entries) };
}

function footnote({ mark, words }: Footnote, width: number, legend: Legend): Block {
  const indented = { transform: `translate(${INDENT})` };
  const { height, markup } = paragraph(words, SMALL, width - INDENT, indented);
  return { height, markup: (mark ? legend.stamp(mark, { x: 9, y: 9 }, 16) : "") + markup };
}
