import { OPENER } from "./condition.js";
import type { Draft } from "./draft.js";
import type { Line } from "./lines.js";
import { parseBlocks } from "./parser.js";
import { type Branch, treeOf } from "./tree.js";

/** The prose of a section, parsed as far as its blocks. */
export interface Blocks {
  readonly tree: readonly Branch[];
  /** The line of the file for each line that the parser saw. */
  readonly lineNumbers: readonly number[];
}

/** Any bullet or number, however it is spaced or indented, before a link to a page. */
const CHOICE = /^\s*(?:[-*+•–]|\d{1,9}[.)])\s*((?:\{[^}]*\}\s*)?[*_]{0,2}\[.*\]) ?\( ?(<?#.*)/s;
const TIGHT_DASH = /^-(?=[\p{L}[{])/u;

export function blocksOf(prose: readonly Line[], draft: Draft): Blocks {
  const lines = prose.flatMap(tidy);
  const tokens = parseBlocks(lines.map(({ text }) => `${text}\n`).join(""), draft.env);
  return { tree: treeOf(tokens), lineNumbers: lines.map(({ number }) => number) };
}

/** Rewrites a line as strict Markdown needs it, where its author's meaning is plain. */
function tidy(line: Line): Line[] {
  if (line.fence) return [line];
  const { number, text } = line;
  const as = (...texts: string[]) => texts.map((text) => ({ number, text }));

  const [, label, destination] = CHOICE.exec(text) ?? [];
  // The blank line keeps the text that follows a choice from being taken into it.
  if (destination) return as(`- ${label}(${destination}`, "");
  // A condition starts a paragraph of its own, or its text would show regardless.
  if (OPENER.test(text.trimStart())) return as("", text.trimStart());
  return as(text.replace(TIGHT_DASH, "- "));
}
