import type { Tag, TextStyle } from "../../../../engine/node.js";
import { sanitiseHtml } from "../../markup/html.js";
import type { RawPiece } from "../../markup/piece.js";
import type { HarloweToken, HarloweTokenKind } from "./lexer.js";

/** A part of the page that begins with a mark and has no closing mark of its own. */
export interface ParsedBlock {
  readonly items: readonly RawPiece[];
  /** The index of the first token that it leaves. */
  readonly end: number;
}

type ParseChildren = (tokens: readonly HarloweToken[]) => RawPiece[];

const MAX_LIST_DEPTH = 8;

/** The heading, list, aligned section or column that begins at `index`, if one does. */
export function parseBlock(
  tokens: readonly HarloweToken[],
  index: number,
  parseChildren: ParseChildren,
): ParsedBlock | undefined {
  const mark = tokens[index];
  switch (mark?.kind) {
    case "heading": {
      const end = findNext(tokens, index, ["break"]);
      const items = parseChildren(tokens.slice(index + 1, end));
      return { items: applyMarkupStyle(headingStyle(mark.text), items), end: end + 1 };
    }
    case "aligner":
    case "column": {
      const style = sectionStyle(mark.text);
      if (!style) return { items: [], end: index + 1 };
      const end = findNext(tokens, index, [mark.kind]);
      return { items: applyMarkupStyle(style, parseChildren(tokens.slice(index + 1, end))), end };
    }
    case "bullet":
    case "numeral":
      return parseList(tokens, index, mark.kind, parseChildren);
    default:
      return undefined;
  }
}

function findNext(tokens: readonly HarloweToken[], index: number, kinds: readonly string[]) {
  let next = index + 1;
  while (next < tokens.length && !kinds.includes(tokens[next]?.kind ?? "")) next++;
  return next;
}

interface ListEntry {
  readonly depth: number;
  readonly items: readonly RawPiece[];
}

function parseList(
  tokens: readonly HarloweToken[],
  start: number,
  kind: "bullet" | "numeral",
  parseChildren: ParseChildren,
): ParsedBlock {
  const entries: ListEntry[] = [];
  let index = start;
  for (let mark = tokens[index]; mark?.kind === kind; mark = tokens[index]) {
    const end = findNext(tokens, index, ["break", kind]);
    const depth = Math.min(mark.text.replace(/[\s.]/g, "").length, MAX_LIST_DEPTH);
    entries.push({ depth, items: parseChildren(tokens.slice(index + 1, end)) });
    index = tokens[end]?.kind === "break" ? end + 1 : end;
  }
  return { items: buildList(entries, kind === "bullet" ? "ul" : "ol", 1), end: index };
}

/** Deeper entries make a list inside the entry before them. */
function buildList(entries: readonly ListEntry[], tag: "ul" | "ol", depth: number): RawPiece[] {
  const families: { own: readonly RawPiece[]; deeper: ListEntry[] }[] = [];
  for (const entry of entries) {
    if (entry.depth === depth) families.push({ own: entry.items, deeper: [] });
    else if (families.length === 0) families.push({ own: [], deeper: [entry] });
    else families.at(-1)?.deeper.push(entry);
  }
  const items = families.flatMap(({ own, deeper }) =>
    applyMarkupStyle(
      { tag: "li" },
      deeper.length > 0 ? [...own, ...buildList(deeper, tag, depth + 1)] : own,
    ),
  );
  return applyMarkupStyle({ tag }, items);
}

export interface MarkupStyle {
  readonly tag: Tag;
  readonly looks?: readonly TextStyle[];
  /** The HTML that says the same, without its angle brackets, where that is not the tag. */
  readonly html?: string;
}

export const INLINE_STYLES: Partial<Record<HarloweTokenKind, MarkupStyle>> = {
  bold: { tag: "strong", html: "b" },
  italic: { tag: "em", html: "i" },
  strong: { tag: "strong" },
  emphasis: { tag: "em" },
  strike: { tag: "s" },
  superscript: { tag: "sup" },
};

/** A heading goes one level down, since the page has its own `h1`. */
function headingStyle(mark: string): MarkupStyle {
  const level = mark.trim().length;
  return { tag: (["h2", "h3", "h4", "h5"] as const)[level - 1] ?? "h6", html: `h${level}` };
}

/** The style of what follows an aligner or a column mark, unless the mark only ends the last. */
function sectionStyle(mark: string): MarkupStyle | undefined {
  const shape = mark.trim().replace(/=+/g, "=");
  if (shape === "<=" || shape === "|=|") return undefined;
  if (shape === "=>") return { tag: "div", looks: ["right"], html: "tw-align align=right" };
  if (shape === "=><=") return { tag: "div", looks: ["centre"], html: "tw-align align=center" };
  return { tag: "div", html: "tw-align" };
}

/**
 * Puts items in a style. An author's tag may open inside it and close outside, so where there are
 * tags the style joins them as HTML, and they are all nested together.
 */
export function applyMarkupStyle(
  { html, ...style }: MarkupStyle,
  items: readonly RawPiece[],
): RawPiece[] {
  if (!items.some(({ kind }) => kind === "html")) {
    return [{ kind: "styled", ...style, children: sanitiseHtml(items) }];
  }
  const tag = (inside: string): RawPiece => ({
    kind: "html",
    html: `<${inside}>`,
    spot: undefined,
  });
  const opening = html ?? style.tag;
  return [tag(opening), ...items, tag(`/${opening.split(" ")[0]}`)];
}
