import { error, type Problem } from "../../engine/problem.js";
import { quote } from "../../text/format.js";
import type { MarkdownLine } from "./lines.js";
import type { MarkdownSection, MarkdownSections } from "./sections.js";

const LINK_TO_PAGE = /\] ?\( ?<?#|\[\[#|^\[[^\]]+\]: *#\S/;

/**
 * The one thing to mend in a file that has neither a maze nor a choice, and was most likely meant
 * to. Such a file would pass for a book whose pages lead nowhere.
 */
export function findWrongLayout({
  front,
  places,
  quests,
  maze,
}: MarkdownSections): Problem | undefined {
  const lines = [front, ...places].flatMap((section) => section.lines);
  if (maze || lines.some(({ text }) => LINK_TO_PAGE.test(text))) return undefined;
  const isCourse = places.length === 0 && quests.length > 0;
  return (
    findUnmarkedMaze(lines, places) ?? (isCourse ? undefined : findPageInOtherFile(lines, places))
  );
}

/** The top of a block grid or a spreadsheet, or of a wall drawing. */
const MAZE_TOP_BORDER = /^\s*(?:[#█xw][#█xwsa., \t;]{2,}[#█xw]$|[+o][ -]*-[+o]|[┌╔┏╭][─═━])/i;

/** A cell's name, or a row of a block grid that was taken for a heading. */
const MAZE_HEADING = /^[a-z]{1,4}\d+\b|#|^[.sg ]*$/i;

/** Among the pages of a book, a drawing is an illustration. */
function findUnmarkedMaze(lines: readonly MarkdownLine[], places: readonly MarkdownSection[]) {
  const isBook = places.length > 1 && !places.some(({ heading }) => MAZE_HEADING.test(heading));
  const border = lines.find(({ text }) => MAZE_TOP_BORDER.test(text));
  if (isBook || !border) return undefined;
  const fix = "Put it in a fence that opens with ```maze and closes with ```.";
  const line = border.fence?.line ?? border.number;
  return error(line, `This looks like a maze, but is not marked as one. ${fix}`);
}

const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;

/** A link to a Markdown file that is not on the web. */
const LINK_TO_FILE = /\]\(<?([^():<>]{1,200}\.(?:md|markdown))[#>)]/i;

/** Obsidian's link to a note. In a file that has several pages, it may mean one of those. */
const LINK_TO_NOTE = /(?<!!)\[\[([^[\]|<>]{1,200})[|\]]/;

function findPageInOtherFile(lines: readonly MarkdownLine[], places: readonly MarkdownSection[]) {
  for (const { text, number, fence } of lines) {
    const link = LINK_TO_FILE.exec(text) ?? (places.length > 1 ? null : LINK_TO_NOTE.exec(text));
    if (fence || !link?.[1] || !LIST_ITEM.test(text)) continue;
    const fault = `This leads to the file ${quote(link[1])}, but a book's pages must share one file.`;
    const fix = 'Copy each page here under "## Its name", and link to it: - [Go on](#its-name)';
    return error(number, `${fault} ${fix}`);
  }
  return undefined;
}
