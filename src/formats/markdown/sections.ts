import { MAX_CELLS, MAX_PAGES } from "../limits.js";
import { isChoiceLine } from "./body.js";
import { type CodeFence, closesFence, type MarkdownLine, scanLines } from "./lines.js";
import type { MarkdownFile } from "./markdown-file.js";

/** A heading and the lines under it. */
export interface MarkdownSection {
  /** As written, with any inline Markdown. */
  readonly heading: string;
  /** The heading with its anchors. Saves from when those were read as words have it as their place. */
  readonly fullHeading: string;
  readonly line: number;
  /** The names that its author gave it for links, as in `## Roof {#top}`. */
  readonly anchors: string[];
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
  let front = startSection("", 1, []);
  let current = front;
  const places: MarkdownSection[] = [];
  const quests: MarkdownSection[] = [];
  /** The sections after the title that have a single #. */
  const topLevel: MarkdownSection[] = [];
  const mazes = new Map<CodeFence, string[]>();
  /** Anchors on lines of their own. They name the heading that follows, if one does. */
  const anchors: string[] = [];

  for (const line of scanLines(text, file)) {
    const { fence, number } = line;
    const [, hashes, space, words = ""] = (!fence && HEADING.exec(line.text)) || [];
    const isUntitled = current === front && front.heading === "";
    const anchor = fence ? undefined : ANCHOR_LINE.exec(line.text)?.[1];

    if (fence?.language === "maze") {
      const rows = mazes.get(fence);
      rows?.push(outdent(line.text, fence.indent));
      if (rows) continue;
      mazes.set(fence, []);
      // The fence is lifted out, but still ends the paragraph above it.
      current.lines.push({ number, text: "" });
    } else if (anchor) {
      anchors.push(anchor);
    } else if (hashes === "#" && isUntitled && (space || front.lines.length === 0)) {
      warnAboutTextAboveTitle(front.lines, file);
      front = startSection(words, number, anchors.splice(0));
      current = front;
    } else if (hashes === "##" || (hashes && space)) {
      const isQuest = QUEST_PREFIX.test(words.trimStart());
      current = startSection(
        words.trimStart().replace(QUEST_PREFIX, ""),
        number,
        anchors.splice(0),
      );
      (isQuest ? quests : hashes === "##" ? places : topLevel).push(current);
      const [max, noun] = mazes.size > 0 ? [MAX_CELLS, "cells"] : [MAX_PAGES, "pages"];
      if (places.length + topLevel.length > max) return refuse(max, noun, number, file);
    } else {
      if (line.text !== "") for (const name of anchors.splice(0)) current.anchors.push(name);
      current.lines.push(line);
    }
  }
  for (const name of anchors) current.anchors.push(name);

  const hasTopLevelPages = places.length + mazes.size === 0 && hasChoices([front, ...topLevel]);
  for (const { line } of hasTopLevelPages ? [] : topLevel) {
    const fix = "Write ## to start a page, or ### for a heading inside one.";
    file.error(line, `Only the title, at the top of the file, has a single #. ${fix}`);
  }
  if ([...mazes].some(([fence, rows]) => !closesFence(rows.at(-1) ?? "", fence))) return undefined;
  const maze = pickMazeFence(mazes, file);
  return { front, places: hasTopLevelPages ? topLevel : places, quests, maze };
}

export function hasChoices(sections: readonly MarkdownSection[]): boolean {
  return sections.some(({ lines }) => lines.some(isChoiceLine));
}

/** GitHub's way to name a place in a text. */
const HTML_ANCHOR = /<a (?:name|id)=["']([^"'<>]{1,200})["'] ?(?:\/>|><\/a>)/i;
const ANCHOR_LINE = new RegExp(`^\\s*${HTML_ANCHOR.source}$`, "i");

/** The same in a heading, where Google Docs and Pandoc write `{#name}`. */
const HEADING_ANCHOR = new RegExp(`${HTML_ANCHOR.source}|\\{#([^\\s{}]{1,200})\\}$`, "gi");

function startSection(words: string, line: number, anchors: string[]): MarkdownSection {
  const fullHeading = trimHeading(words);
  const heading = fullHeading.replace(HEADING_ANCHOR, (_, tagged, braced) => {
    anchors.push(tagged ?? braced);
    return "";
  });
  return { heading: heading.trim(), fullHeading, line, anchors, lines: [] };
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
