import { MAX_CELLS, MAX_PAGES } from "../limits.js";
import type { Draft } from "./draft.js";
import { closes, type Fence, type Line, linesOf } from "./lines.js";

/** A heading and the lines under it. */
export interface Section {
  /** As written, with any inline Markdown. */
  readonly heading: string;
  readonly line: number;
  readonly lines: Line[];
}

export interface Outline {
  /** The title's section. Its heading is empty if the file has no title. */
  readonly front: Section;
  readonly places: readonly Section[];
  readonly quests: readonly Section[];
  /** The inside of the maze's fence. */
  readonly maze: { readonly line: number; readonly text: string } | undefined;
}

/** An indented `#` may be a comment in code, but an indented `##` is far more likely a page. */
const HEADING = /^(?:\s*(?=##)| {0,3})(##?)(?!#)(\s?)(.*)/s;
export const QUEST = /^quest\s*:\s*/i;

/** Cuts a text at its headings. Gives nothing if it has too many, or if its maze never ends. */
export function outlineOf(text: string, draft: Draft): Outline | undefined {
  let front: Section = { heading: "", line: 1, lines: [] };
  let current = front;
  const places: Section[] = [];
  const quests: Section[] = [];
  const mazes = new Map<Fence, string[]>();

  for (const line of linesOf(text, draft)) {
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
      const heading = headingOf(words);
      current = { heading: heading.replace(QUEST, ""), line: number, lines: [] };
      (QUEST.test(heading) ? quests : places).push(current);
      const [most, noun] = mazes.size > 0 ? [MAX_CELLS, "cells"] : [MAX_PAGES, "pages"];
      if (places.length > most) return refuse(most, noun, number, draft);
    } else if (hashes && isUntitled && (space || front.lines.length === 0)) {
      warnOfTextAboveTitle(front.lines, draft);
      front = { heading: headingOf(words), line: number, lines: [] };
      current = front;
    } else if (hashes && space) {
      const mend = "Write ## to start a page, or ### for a heading inside one.";
      draft.error(number, `Only the title, at the top of the file, has a single #. ${mend}`);
    } else {
      current.lines.push(line);
    }
  }
  if ([...mazes].some(([fence, rows]) => !closes(rows.at(-1) ?? "", fence))) return undefined;
  return { front, places, quests, maze: mazeOf(mazes, draft) };
}

/** Without the closing hashes of "## Quay ##". */
function headingOf(words: string): string {
  return words.replace(/\s#{1,6}$/, "").trim();
}

function outdent(text: string, indent: number): string {
  return text.slice(Math.min(indent, text.length - text.trimStart().length));
}

function warnOfTextAboveTitle(lines: readonly Line[], draft: Draft): void {
  const above = lines.find(({ text }) => text !== "");
  if (!above) return;
  const mend = "Move it below, with any settings first and no --- around them.";
  draft.warning(above.number, `Text above the title is left out. ${mend}`);
}

function mazeOf(mazes: ReadonlyMap<Fence, string[]>, draft: Draft): Outline["maze"] {
  const [first, ...others] = mazes;
  if (!first) return undefined;
  for (const [{ line }] of others) draft.error(line, "A game has one maze. Remove this one.");
  const [{ line }, rows] = first;
  return { line: line + 1, text: rows.slice(0, -1).join("\n") };
}

function refuse(most: number, noun: string, line: number, draft: Draft): undefined {
  const limit = `${most.toLocaleString("en")} ${noun}`;
  return draft.error(line, `This game is over the limit of ${limit}. Split it in two.`);
}
