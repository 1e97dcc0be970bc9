import type { IGame } from "../engine/game.js";
import type { Content } from "./content.js";
import { isProse } from "./drawing/prose.js";
import { looksLikeDrawing, readDrawing } from "./drawing/read-drawing.js";
import { readMarkdown } from "./markdown/read-markdown.js";
import { makeMaze } from "./maze.js";
import type { Reading } from "./problem.js";
import type { Source } from "./source.js";
import { decodeText } from "./text.js";

/** What no bare drawing holds: a choice, or a fence marked `maze`. */
const CHOICE_OR_FENCE = /\] ?\( ?<?#|(?:```|~~~)\s{0,9}maze\b/i;

/** Rows of walls begin with `##` too, but a heading goes on in words or a cell's name. */
const HEADING = /^[ \t]*##([^#\n]+)$/gm;
const CELL_NAME = /^\s*[a-z]{1,4}\d+\b/i;

/** Reads any kind of game file. Kinds are told apart by content, never by name. */
export function readGame(bytes: Uint8Array, source: Source): Reading<Content> {
  const { value: text, problems } = decodeText(bytes);
  if (text === undefined) return { value: undefined, problems };
  const isDrawing = looksLikeDrawing(text) && !hasMarkdown(text);
  const reading = isDrawing ? readBareDrawing(text, source) : readMarkdown(text, source);
  return { ...reading, problems: [...problems, ...reading.problems] };
}

function hasMarkdown(text: string): boolean {
  if (CHOICE_OR_FENCE.test(text)) return true;
  for (const [, words = ""] of text.matchAll(HEADING)) {
    if (isProse(words) || CELL_NAME.test(words)) return true;
  }
  return false;
}

function readBareDrawing(text: string, { id, title }: Source): Reading<IGame> {
  const { value: drawing, problems } = readDrawing(text);
  return { value: drawing && makeMaze(drawing, { id, title: drawing.title ?? title }), problems };
}
