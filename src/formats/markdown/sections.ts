import { MAX_CELLS, MAX_PAGES } from "../limits.js";
import type { Draft } from "./draft.js";
import { type Fence, type Line, linesOf } from "./lines.js";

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

const HEADING = /^ {0,3}(##?)(?!#)(\s?)(.*)/s;
const QUEST = /^quest\s*:\s*/i;

/** Cuts a text at its headings. Gives nothing if it has too many. */
export function outlineOf(text: string, draft: Draft): Outline | undefined {
  let front: Section = { heading: "", line: 1, lines: [] };
  let current = front;
  const places: Section[] = [];
  const quests: Section[] = [];
  const fences = new Map<Fence, string[]>();

  for (const line of linesOf(text, draft)) {
    const { fence, number } = line;
    const [, hashes, space, words = ""] = (!fence && HEADING.exec(line.text)) || [];
    const isUntitled = current === front && front.heading === "";

    if (fence?.language === "maze") {
      if (!fences.has(fence)) current.lines.push({ number, text: "" });
      const rows = fences.get(fence) ?? [];
      fences.set(fence, rows);
      rows.push(line.text);
    } else if (hashes === "##") {
      const heading = headingOf(words);
      current = { heading: heading.replace(QUEST, ""), line: number, lines: [] };
      (QUEST.test(heading) ? quests : places).push(current);
      if (current.heading === "")
        draft.error(number, "This heading has no name. Write one after it.");
      if (places.length > (fences.size > 0 ? MAX_CELLS : MAX_PAGES)) return tooMany(number, draft);
    } else if (hashes && isUntitled && (space || front.lines.length === 0)) {
      const above = front.lines.find(({ text }) => text !== "");
      if (above) draft.warning(above.number, "Text above the title is left out. Move it below.");
      front = { heading: headingOf(words), line: number, lines: [] };
      current = front;
    } else if (hashes && space) {
      const mend = "Write ## to start a page, or ### for a heading inside one.";
      draft.error(number, `Only the title, at the top of the file, has a single #. ${mend}`);
    } else {
      current.lines.push(line);
    }
  }
  return { front, places, quests, maze: mazeOf(fences, draft) };
}

/** Without the closing hashes of "## Quay ##". */
function headingOf(words: string): string {
  return words.replace(/ #{1,6}$/, "").trim();
}

function mazeOf(fences: ReadonlyMap<Fence, string[]>, draft: Draft): Outline["maze"] {
  const [first, ...others] = fences;
  for (const [{ line }] of others)
    draft.error(line, "A game has one maze. Remove this second one.");
  if (!first) return undefined;
  const [{ line }, rows] = first;
  return { line: line + 1, text: rows.slice(1, -1).join("\n") };
}

function tooMany(line: number, draft: Draft): undefined {
  const limit = `${MAX_PAGES.toLocaleString("en")} pages`;
  return draft.error(line, `This game is over the limit of ${limit}. Split it in two.`);
}
