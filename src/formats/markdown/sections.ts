import { MAX_CELLS, MAX_PAGES } from "../limits.js";
import { type CodeFence, closesFence, type MarkdownLine, scanLines } from "./lines.js";
import type { MarkdownFile } from "./markdown-file.js";

/** A heading and the lines under it. */
export interface MarkdownSection {
  /** As written, with any inline Markdown. */
  readonly heading: string;
  readonly line: number;
  readonly lines: MarkdownLine[];
}

export interface MarkdownSections {
  /** The title's section. Its heading is empty if the file has no title. */
  readonly front: MarkdownSection;
  readonly places: readonly MarkdownSection[];
  readonly quests: readonly MarkdownSection[];
  /** The inside of the maze's fence. */
  readonly maze: { readonly line: number; readonly text: string } | undefined;
}

/** An indented `#` may be a comment in code, but an indented `##` is far more likely a page. */
const HEADING = /^(?:\s*(?=##)| {0,3})(##?)(?!#)(\s?)(.*)/s;
export const QUEST_PREFIX = /^quest\s*:\s*/i;

/** Cuts a text at its headings. Gives nothing if it has too many, or if its maze never ends. */
export function splitSections(text: string, file: MarkdownFile): MarkdownSections | undefined {
  let front: MarkdownSection = { heading: "", line: 1, lines: [] };
  let current = front;
  const places: MarkdownSection[] = [];
  const quests: MarkdownSection[] = [];
  const mazes = new Map<CodeFence, string[]>();

  for (const line of scanLines(text, file)) {
    const { fence, number } = line;
    const [, hashes, space, words = ""] = (!fence && HEADING.exec(line.text)) || [];
    const isUntitled = current === front && front.heading === "";

    if (fence?.language === "maze") {
      const rows = mazes.get(fence);
      rows?.push(outdent(line.text, fence.indent));
      if (rows) continue;
      mazes.set(fence, []);
      // The fence is lifted out, but still ends the paragraph above it.
      current.lines.push({ number, text: "" });
    } else if (hashes === "##") {
      const heading = trimHeading(words);
      current = { heading: heading.replace(QUEST_PREFIX, ""), line: number, lines: [] };
      (QUEST_PREFIX.test(heading) ? quests : places).push(current);
      const [max, noun] = mazes.size > 0 ? [MAX_CELLS, "cells"] : [MAX_PAGES, "pages"];
      if (places.length > max) return refuse(max, noun, number, file);
    } else if (hashes && isUntitled && (space || front.lines.length === 0)) {
      warnAboutTextAboveTitle(front.lines, file);
      front = { heading: trimHeading(words), line: number, lines: [] };
      current = front;
    } else if (hashes && space) {
      const fix = "Write ## to start a page, or ### for a heading inside one.";
      file.error(number, `Only the title, at the top of the file, has a single #. ${fix}`);
    } else {
      current.lines.push(line);
    }
  }
  if ([...mazes].some(([fence, rows]) => !closesFence(rows.at(-1) ?? "", fence))) return undefined;
  return { front, places, quests, maze: pickMazeFence(mazes, file) };
}

/** Without the closing hashes of "## Quay ##". */
function trimHeading(words: string): string {
  return words.replace(/\s#{1,6}$/, "").trim();
}

function outdent(text: string, indent: number): string {
  return text.slice(Math.min(indent, text.length - text.trimStart().length));
}

function warnAboutTextAboveTitle(lines: readonly MarkdownLine[], file: MarkdownFile): void {
  const above = lines.find(({ text }) => text !== "");
  if (!above) return;
  const fix = "Move it below, with any settings first and no --- around them.";
  file.warning(above.number, `Text above the title is left out. ${fix}`);
}

function pickMazeFence(mazes: ReadonlyMap<CodeFence, string[]>, file: MarkdownFile) {
  const [first, ...others] = mazes;
  if (!first) return undefined;
  for (const [{ line }] of others) file.error(line, "A game has one maze. Remove this one.");
  const [{ line }, rows] = first;
  return { line: line + 1, text: rows.slice(0, -1).join("\n") };
}

function refuse(max: number, noun: string, line: number, file: MarkdownFile): undefined {
  const limit = `${max.toLocaleString("en")} ${noun}`;
  return file.error(line, `This game is over the limit of ${limit}. Split it in two.`);
}

/** The top of a block grid or a spreadsheet, or of a wall drawing. */
const MAZE_TOP_BORDER = /^\s*(?:[#█xw][#█xwsa., \t;]{2,}[#█xw]$|[+o][ -]*-[+o])/i;
const LINK_TO_PAGE = /\] ?\( ?<?#/;

/**
 * The line of a drawing that lacks its `maze` fence. Such a file would pass for a book whose pages
 * lead nowhere. In a book that has choices, a drawing is an illustration.
 */
export function findUnmarkedMaze({ front, places, maze }: MarkdownSections): number | undefined {
  if (maze) return undefined;
  const sections = [front, ...places];
  const hasChoices = sections.some(({ lines }) =>
    lines.some(({ text }) => LINK_TO_PAGE.test(text)),
  );
  if (hasChoices) return undefined;
  const border = sections
    .flatMap(({ lines }) => lines)
    .find(({ text }) => MAZE_TOP_BORDER.test(text));
  return border?.fence?.line ?? border?.number;
}
