import type { Item } from "../../markup/piece.js";
import { headingStyle, sectionStyle, styled } from "./styles.js";
import type { Token } from "./token.js";

/** A part of the page that begins with a mark and has no closing mark of its own. */
export interface Block {
  readonly items: readonly Item[];
  /** The index of the first token that it leaves. */
  readonly end: number;
}

type ReadInside = (tokens: readonly Token[]) => Item[];

const DEEPEST_LIST = 8;

/** The heading, list, aligned section or column that begins at `index`, if one does. */
export function blockAt(
  tokens: readonly Token[],
  index: number,
  inside: ReadInside,
): Block | undefined {
  const mark = tokens[index];
  switch (mark?.kind) {
    case "heading": {
      const end = nextOf(tokens, index, ["break"]);
      const items = inside(tokens.slice(index + 1, end));
      return { items: styled(headingStyle(mark.text), items), end: end + 1 };
    }
    case "aligner":
    case "column": {
      const style = sectionStyle(mark.text);
      if (!style) return { items: [], end: index + 1 };
      const end = nextOf(tokens, index, [mark.kind]);
      return { items: styled(style, inside(tokens.slice(index + 1, end))), end };
    }
    case "bullet":
    case "numeral":
      return listAt(tokens, index, mark.kind, inside);
    default:
      return undefined;
  }
}

function nextOf(tokens: readonly Token[], index: number, kinds: readonly string[]): number {
  let next = index + 1;
  while (next < tokens.length && !kinds.includes(tokens[next]?.kind ?? "")) next++;
  return next;
}

interface Entry {
  readonly depth: number;
  readonly items: readonly Item[];
}

function listAt(
  tokens: readonly Token[],
  start: number,
  kind: "bullet" | "numeral",
  inside: ReadInside,
): Block {
  const entries: Entry[] = [];
  let index = start;
  for (let mark = tokens[index]; mark?.kind === kind; mark = tokens[index]) {
    const end = nextOf(tokens, index, ["break", kind]);
    const depth = Math.min(mark.text.replace(/[\s.]/g, "").length, DEEPEST_LIST);
    entries.push({ depth, items: inside(tokens.slice(index + 1, end)) });
    index = tokens[end]?.kind === "break" ? end + 1 : end;
  }
  return { items: listOf(entries, kind === "bullet" ? "ul" : "ol", 1), end: index };
}

/** Deeper entries make a list inside the entry before them. */
function listOf(entries: readonly Entry[], tag: "ul" | "ol", depth: number): Item[] {
  const families: { own: readonly Item[]; deeper: Entry[] }[] = [];
  for (const entry of entries) {
    if (entry.depth === depth) families.push({ own: entry.items, deeper: [] });
    else if (families.length === 0) families.push({ own: [], deeper: [entry] });
    else families.at(-1)?.deeper.push(entry);
  }
  const items = families.flatMap(({ own, deeper }) =>
    styled({ tag: "li" }, deeper.length > 0 ? [...own, ...listOf(deeper, tag, depth + 1)] : own),
  );
  return styled({ tag }, items);
}
