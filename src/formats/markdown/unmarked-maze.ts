import type { Outline } from "./sections.js";

/** The top of a block grid or a spreadsheet, or of a wall drawing. */
const BORDER = /^\s*(?:[#█xw][#█xwsa., \t;]{2,}[#█xw]$|[+o][ -]*-[+o])/i;
const LINK_TO_PAGE = /\] ?\( ?<?#/;

/**
 * The line of a drawing that lacks its `maze` fence. Such a file would pass for a book whose pages
 * lead nowhere. In a book that has choices, a drawing is an illustration.
 */
export function findUnmarkedMaze({ front, places, maze }: Outline): number | undefined {
  if (maze) return undefined;
  const sections = [front, ...places];
  const hasChoices = sections.some(({ lines }) =>
    lines.some(({ text }) => LINK_TO_PAGE.test(text)),
  );
  if (hasChoices) return undefined;
  const border = sections.flatMap(({ lines }) => lines).find(({ text }) => BORDER.test(text));
  return border?.fence?.line ?? border?.number;
}
