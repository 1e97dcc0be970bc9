import { withHtml } from "../../../games/twine/markup/html.js";
import type { Body, Item, Piece, Spot } from "../../../games/twine/markup/piece.js";
import type { Allowance } from "../../markdown/allowance.js";
import { lineCounter } from "../line-counter.js";
import { linkTo, partsOf } from "./link.js";
import { anyOf, LINK, RAW_ELEMENT, TAG } from "./patterns.js";
import { OpenMarks } from "./sugarcube-marks.js";
import { ADDRESS, COMMENT, IMAGE, MONOSPACE, VERBATIM } from "./sugarcube-patterns.js";

export interface Manner {
  readonly allowance: Allowance;
  /** Whether the end of a line is a break. If not, it is a space. */
  readonly keepsLines: boolean;
}

/** Each kind of markup, in the order tried. */
const PATTERNS = {
  nothing: String.raw`${COMMENT}|\\[ \t]*\n|\n[ \t]*\\`,
  verbatim: VERBATIM,
  monospace: MONOSPACE,
  image: IMAGE,
  link: LINK,
  address: ADDRESS,
  html: `${RAW_ELEMENT}|${TAG}`,
  rule: String.raw`^-{4,}$\n?`,
  table: String.raw`^\|(?=.*\|[fhck]?$)`,
  block: "^(?:!{1,6}|[*#]+|>+)",
  style: String.raw`''|\/\/|__|==|\^\^|~~|@@(?:[.#][\w.#-]{1,99};|[\w-]{1,40}:[^;|\n@]{1,99};){0,20}`,
  dash: "--",
  dollar: String.raw`\$\$`,
  lineEnd: String.raw`\n`,
};

type Kind = keyof typeof PATTERNS;

const KINDS = Object.keys(PATTERNS) as Kind[];
const MARKUP = anyOf(...KINDS.map((kind) => `(${PATTERNS[kind]})`));

/** Reads SugarCube's links, pictures and text markup, with raw HTML among them. */
export function readSugarCubeMarkup(text: string, start: Spot, manner: Manner): Body {
  const lineAt = lineCounter(text, start.line);
  const marks = new OpenMarks();
  const items: Item[] = [];
  let at = 0;
  for (const match of text.matchAll(MARKUP)) {
    manner.allowance.spend();
    const { 0: written, index } = match;
    const kind = KINDS[match.indexOf(written, 1) - 1] ?? "nothing";
    if (index > at) items.push({ kind: "words", text: text.slice(at, index) });
    const spot = { ...start, line: lineAt(index) };
    at = index + written.length;
    items.push(...itemsOf(kind, written, { ...manner, spot, marks, next: text.charAt(at) }));
  }
  if (at < text.length) items.push({ kind: "words", text: text.slice(at) });
  return withHtml(items);
}

interface Place extends Manner {
  readonly spot: Spot;
  readonly marks: OpenMarks;
  /** The character that follows. */
  readonly next: string;
}

function itemsOf(kind: Kind, written: string, place: Place): Item[] {
  const { spot, marks } = place;
  const html = (html: string): Item[] => [{ kind: "html", html, spot }];
  switch (kind) {
    case "nothing":
      return [];
    case "verbatim":
      return [verbatim(written.replace(/^(?:"""|<nowiki>)|(?:"""|<\/nowiki>)$/gi, ""))];
    case "monospace": {
      const code = written.slice("{{{".length, -"}}}".length);
      const tag = code.startsWith("\n") ? "pre" : "code";
      return [{ kind: "styled", tag, children: [verbatim(code.replace(/^\n/, ""))] }];
    }
    case "image":
      return [imageOf(written, spot)];
    case "link": {
      const { label, to } = partsOf(written);
      return [linkTo(to.trim(), labelOf(label.trim(), place), spot)];
    }
    case "address":
      return [linkTo(written, [verbatim(written)], spot)];
    case "html":
      return html(written);
    case "rule":
      return html("<hr>");
    case "table":
      return [verbatim(written), { kind: "dropped", what: "The layout of a table", spot }];
    case "block":
      return html(marks.beginBlock(written));
    case "style":
      return html(marks.toggle(written));
    case "dash":
      return [verbatim("—")];
    case "dollar":
      return [verbatim("$")];
    case "lineEnd": {
      const closing = marks.endLine(place.next);
      if (closing) return html(closing);
      return [place.keepsLines ? { kind: "break" } : { kind: "words", text: " " }];
    }
  }
}

/** A label such as "#1" starts no list, and an address in a label is no second link. */
function labelOf(label: string, { spot, ...manner }: Place): Body {
  const isPlain = /^[!*#>|-]|https?:\/\//i.test(label);
  return isPlain ? [{ kind: "words", text: label }] : readSugarCubeMarkup(label, spot, manner);
}

function imageOf(written: string, spot: Spot): Piece {
  const [shown = "", to] = written.slice(written.indexOf("[", 1) + 1, -"]]".length).split("][");
  const bar = shown.indexOf("|");
  const alt = bar < 0 ? undefined : shown.slice(0, bar).trim();
  const src = shown.slice(bar + 1).trim();
  const picture: Piece = { kind: "picture", src, alt, width: undefined, spot };
  return to === undefined ? picture : linkTo(to.trim(), [picture], spot);
}

function verbatim(text: string): Piece {
  return { kind: "words", text, verbatim: true };
}
