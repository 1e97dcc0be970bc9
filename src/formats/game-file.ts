import type { IGame } from "../engine/game.js";
import { looksLikeDrawing, readDrawing } from "./drawing/read-drawing.js";
import { readMarkdown } from "./markdown/read-markdown.js";
import { makeMaze } from "./maze.js";
import type { Reading } from "./problem.js";
import type { Source } from "./source.js";
import { decodeText } from "./text.js";

/**
 * What no bare drawing holds: a choice, a maze's fence, or a heading with a word in it.
 * A `##` alone proves nothing, since rows of walls begin that way too.
 */
const MARKDOWN =
  /\] ?\( ?<?#|^[ \t]*(`{3}|~{3})[`~ \t]*maze\b|^## ?[^#\n]{0,80}?[^\P{L}xwsgeftab]\p{L}/imu;

/** Reads any kind of game file. Kinds are told apart by content, never by name. */
export function readGame(bytes: Uint8Array, source: Source): Reading<IGame> {
  const { value: text, problems } = decodeText(bytes);
  if (text === undefined) return { value: undefined, problems };
  const isDrawing = looksLikeDrawing(text) && !MARKDOWN.test(text);
  const reading = isDrawing ? readBareDrawing(text, source) : readMarkdown(text, source);
  return { ...reading, problems: [...problems, ...reading.problems] };
}

function readBareDrawing(text: string, { id, title }: Source): Reading<IGame> {
  const { value: drawing, problems } = readDrawing(text);
  return { value: drawing && makeMaze(drawing, { id, title: drawing.title ?? title }), problems };
}
