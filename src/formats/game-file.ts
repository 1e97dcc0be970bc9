import { type ReadResult, unreadable } from "../engine/problem.js";
import { looksLikeProse } from "./drawing/layout.js";
import { looksLikeDrawing, readDrawing } from "./drawing/read-drawing.js";
import { buildEntry, type GameData, type GameDataEntry, mazeDataOf } from "./game-data.js";
import { readMarkdown } from "./markdown/read-markdown.js";
import { looksLikeQuiz } from "./quiz/detect-format.js";
import type { GameFileEntry, GameOrCourse, GameSource } from "./source.js";
import { decodeText } from "./text.js";
import { detectTwineContainer, readTwine } from "./twine/read-twine.js";

/** What no bare drawing holds: a choice, or a fence marked `maze`. */
const CHOICE_OR_FENCE = /\] ?\( ?<?#|\[\[#|(?:```|~~~)\s{0,9}maze\b/i;

/** Rows of walls begin with `##` too, but a heading goes on in words, a number or a cell's name. */
const HEADING = /^[ \t]*##([^#\n]+)(?:$|(?<=\{)#)/gm;
const NUMBER_OR_CELL = /^\s*[a-z]{1,4}\d+\b|^ §?\d/i;

const IS_A_QUIZ =
  'This looks like a quiz, and not a game. To make a game of it, press "Make a maze from a quiz" in the admin\'s pages, or run: statemaze new maze my-game.md --from THIS-FILE';

/**
 * Parses any kind of game file. Kinds are told apart by content, never by name.
 * There is one entry, but for a Twine archive, which has one for each story.
 */
export function parseGames(bytes: Uint8Array, source: GameSource): GameDataEntry[] {
  const { value: text, problems } = decodeText(bytes);
  const entries =
    text === undefined
      ? [{ id: source.id, value: undefined, problems: [] }]
      : readAnyFormat(text, source);
  if (!entries.some(({ value }) => value) && isQuiz(bytes, text))
    return [{ id: source.id, ...unreadable(1, IS_A_QUIZ) }];
  return entries.map((entry, index) =>
    index > 0 ? entry : { ...entry, problems: [...problems, ...entry.problems] },
  );
}

/** Parses a file and builds its games, all at once on this thread. */
export function readGames(bytes: Uint8Array, source: GameSource): GameFileEntry[] {
  return parseGames(bytes, source).map(buildEntry);
}

/** Reads a file that should hold one game or one course. */
export function readGame(bytes: Uint8Array, source: GameSource): ReadResult<GameOrCourse> {
  const [only, ...others] = readGames(bytes, source);
  if (only && others.length === 0) return { value: only.value, problems: only.problems };
  return unreadable(null, `This is an archive of ${others.length + 1} stories, and not one game.`);
}

/** Whether a file that gives no game is a quiz. A game with a mistake is none, however like one it looks. */
export function isQuiz(bytes: Uint8Array, text = ""): boolean {
  return !hasMarkdown(text) && !detectTwineContainer(text)?.isCertain && looksLikeQuiz(bytes);
}

function readAnyFormat(text: string, source: GameSource): GameDataEntry[] {
  const twine = detectTwineContainer(text);
  if (twine?.isCertain) return readTwine(text, twine.kind, source);
  const isDrawing = looksLikeDrawing(text) && !hasMarkdown(text);
  const reading = isDrawing ? readBareDrawing(text, source) : readMarkdown(text, source);
  if (twine && !reading.value) return readTwine(text, twine.kind, source);
  return [{ id: source.id, ...reading }];
}

function hasMarkdown(text: string): boolean {
  if (CHOICE_OR_FENCE.test(text)) return true;
  for (const [, words = ""] of text.matchAll(HEADING)) {
    if (looksLikeProse(words) || NUMBER_OR_CELL.test(words)) return true;
  }
  return false;
}

function readBareDrawing(text: string, { id, title }: GameSource): ReadResult<GameData> {
  const { value: drawing, problems } = readDrawing(text);
  return { value: drawing && mazeDataOf(drawing, { id, title: drawing.title ?? title }), problems };
}
