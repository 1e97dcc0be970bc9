import { MAX_CELLS } from "../limits.js";
import { type Line, widthOf } from "./lines.js";

const TAB_WIDTHS = [8, 4, 2];
const MAX_TABS = 4 * MAX_CELLS;

/**
 * A file does not say how wide its tabs were, so this takes the width that squares the drawing
 * best. It gives nothing if the tabs are too many for any maze.
 */
export function expandTabs(lines: readonly Line[]): readonly Line[] | undefined {
  const tabs = lines.reduce((sum, { text }) => sum + text.split("\t", MAX_TABS + 2).length - 1, 0);
  if (tabs === 0) return lines;
  if (tabs > MAX_TABS) return undefined;
  return TAB_WIDTHS.map((width) =>
    lines.map((line) => ({ ...line, text: expand(line.text, width) })),
  ).reduce((best, next) => (countFull(next) > countFull(best) ? next : best));
}

function expand(text: string, width: number): string {
  let added = 0;
  return text.replaceAll("\t", (_, index: number) => {
    const spaces = width - ((index + added) % width);
    added += spaces - 1;
    return " ".repeat(spaces);
  });
}

function countFull(lines: readonly Line[]): number {
  const width = widthOf(lines);
  return lines.filter(({ text }) => text.length === width).length;
}
