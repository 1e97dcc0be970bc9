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

/** The bullets that a word processor leaves in pasted text, and a dash that lacks its space. */
const BULLET = /^(\s*)(?:[•◦▪●·\uf0a7\uf0b7]\s*|o\t|-(?=[\p{L}[{]))/u;

/** Any bullet or number, however it is spaced or indented, before a link to a page. */
const CHOICE = /^\s*(?:[-*+–—]|\d{1,9}[.)])\s*((?:\{[^}]*\}\s*)?[*_]{0,3}\[.*\]) ?\( ?(<?#.*)/s;

/** "[Guard]: Halt!" would define a link, and vanish. A real definition gives an address. */
const SPEECH = /^ {0,3}\[[^\]]+\]:\s*(?![\s#<]|$|\S*[.:/]\w)/;
const DEFINITION = /^ {0,3}\[[^\]]+\]:/;

export function blocksOf(prose: readonly Line[], draft: Draft): Blocks {
  const lines = prose.flatMap(tidy);
  const tokens = parseBlocks(lines.map(({ text }) => `${text}\n`).join(""), draft);
  return { tree: treeOf(tokens), lineNumbers: lines.map(({ number }) => number) };
}

/** Call this on every section before reading any: a link may be defined far below its use. */
export function gatherLinkDefinitions(lines: readonly Line[], draft: Draft): void {
  for (const { text, fence } of lines) {
    if (!fence && DEFINITION.test(text) && !SPEECH.test(text)) parseBlocks(text, draft);
  }
}

/** Whether a line begins a block of its own, with no need of a blank line above it. */
export function startsBlock(text: string): boolean {
  return /^\s*([-*+]\s|[-*_]{3}|1[.)]\s|>|#{3,6}\s)/.test(listed(text)) || CHOICE.test(text);
}

/** Rewrites a line as strict Markdown needs it, where its author's meaning is plain. */
function tidy(line: Line): Line[] {
  if (line.fence) return [line];
  const text = listed(line.text);
  const as = (...texts: string[]) => texts.map((text) => ({ number: line.number, text }));

  const [, label, destination] = CHOICE.exec(text) ?? [];
  // The blank line keeps the text that follows a choice from being taken into it.
  if (destination) return as(`- ${label}(${destination}`, "");
  // A condition starts a paragraph of its own, or its text would show regardless.
  if (OPENER.test(text.trimStart())) return as("", text.trimStart());
  return as(SPEECH.test(text) ? text.replace("[", "\\[") : text);
}

function listed(text: string): string {
  return text.replace(BULLET, "$1- ");
}
