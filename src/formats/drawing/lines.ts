import { MAX_CELLS } from "../limits.js";

export interface DrawingLine {
  /** In the file, counted from 1. */
  readonly number: number;
  /** With plain spaces only, and none at the end. */
  readonly text: string;
}

/** The tallest drawing is one column of a wall drawing, at two lines a cell, under a heading. */
export const MAX_DRAWING_LINES = 2 * MAX_CELLS + 100;

const INVISIBLE = /[\u200B\u2060\uFEFF]/g;
const SPECIAL_SPACE = /[\u00A0\u2000-\u200A\u202F]/g;

/** The lines from the first that shows anything to the last, but no more than `limit`. */
export function splitDrawingLines(text: string, firstLine: number, limit: number): DrawingLine[] {
  const top = text.lastIndexOf("\n", text.length - text.trimStart().length) + 1;
  let number = firstLine;
  for (let index = 0; index < top; index++) if (text[index] === "\n") number++;
  const rest = text.slice(top).trimEnd();
  if (rest === "") return [];
  return rest.split("\n", limit).map((line, index) => ({
    number: number + index,
    text: line.replace(INVISIBLE, "").replace(SPECIAL_SPACE, " ").trimEnd(),
  }));
}

export function isBlankLine(line: DrawingLine): boolean {
  return line.text === "";
}

export function longestLineLength(lines: readonly DrawingLine[]): number {
  return lines.reduce((width, line) => Math.max(width, line.text.length), 0);
}

/** Text pasted from a web page, or saved with doubled line ends, has a blank after every line. */
export function removeDoubleSpacing(lines: readonly DrawingLine[]): readonly DrawingLine[] {
  const doubled = lines.length > 3 && lines.every((line, i) => i % 2 === 0 || isBlankLine(line));
  return doubled ? lines.filter((_, index) => index % 2 === 0) : lines;
}

const TAB_WIDTHS = [8, 4, 2];
const MAX_TABS = 4 * MAX_CELLS;

/**
 * A file does not say how wide its tabs were, so this takes the width that squares the drawing
 * best. It gives nothing if the tabs are too many for any maze.
 */
export function expandTabs(lines: readonly DrawingLine[]): readonly DrawingLine[] | undefined {
  const tabs = lines.reduce((sum, { text }) => sum + text.split("\t", MAX_TABS + 2).length - 1, 0);
  if (tabs === 0) return lines;
  if (tabs > MAX_TABS) return undefined;
  return TAB_WIDTHS.map((width) =>
    lines.map((line) => ({ ...line, text: expandLine(line.text, width) })),
  ).reduce((best, next) => (countFullWidthLines(next) > countFullWidthLines(best) ? next : best));
}

function expandLine(text: string, width: number): string {
  let added = 0;
  return text.replaceAll("\t", (_, index: number) => {
    const spaces = width - ((index + added) % width);
    added += spaces - 1;
    return " ".repeat(spaces);
  });
}

function countFullWidthLines(lines: readonly DrawingLine[]): number {
  const width = longestLineLength(lines);
  return lines.filter(({ text }) => text.length === width).length;
}
