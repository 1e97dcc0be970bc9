import type { IGame } from "../engine/game.js";
import { readDrawing } from "./drawing/read-drawing.js";
import { makeMaze } from "./maze.js";
import type { Reading } from "./problem.js";
import { decodeText } from "./text.js";

/** What a game takes from the name of its file. */
export interface Naming {
  readonly id: string;
  /** Stands in where the text gives no title. */
  readonly title: string;
}

/** Reads any kind of game file. Kinds are told apart by content, never by name. */
export function readGame(bytes: Uint8Array, naming: Naming): Reading<IGame> {
  const { value: text, problems } = decodeText(bytes);
  if (text === undefined) return { value: undefined, problems };
  const drawing = readDrawing(text);
  return { ...drawing, value: drawing.value && makeMaze(drawing.value, naming) };
}
