import { MAX_CELLS } from "../limits.js";

export interface Line {
  /** In the file, counted from 1. */
  readonly number: number;
  /** With plain spaces only, and none at the end. */
  readonly text: string;
}

/** The tallest drawing is one column of a wall drawing, at two lines a cell, under a heading. */
export const MAX_LINES = 2 * MAX_CELLS + 100;

const INVISIBLE = /[\u200B\u2060\uFEFF]/g;
const ODD_SPACE = /[\u00A0\u2000-\u200A\u202F]/g;

/** The lines from the first that shows anything to the last, but no more than `limit`. */
export function splitLines(text: string, firstLine: number, limit: number): Line[] {
  const top = text.lastIndexOf("\n", text.length - text.trimStart().length) + 1;
  let number = firstLine;
  for (let index = 0; index < top; index++) if (text[index] === "\n") number++;
  const rest = text.slice(top).trimEnd();
  if (rest === "") return [];
  return rest.split("\n", limit).map((line, index) => ({
    number: number + index,
    text: line.replace(INVISIBLE, "").replace(ODD_SPACE, " ").trimEnd(),
  }));
}

export function isBlank(line: Line): boolean {
  return line.text === "";
}

export function widthOf(lines: readonly Line[]): number {
  return lines.reduce((width, line) => Math.max(width, line.text.length), 0);
}

/** Text pasted from a web page, or saved with doubled line ends, has a blank after every line. */
export function singleSpaced(lines: readonly Line[]): readonly Line[] {
  const doubled = lines.length > 3 && lines.every((line, i) => i % 2 === 0 || isBlank(line));
  return doubled ? lines.filter((_, index) => index % 2 === 0) : lines;
}
