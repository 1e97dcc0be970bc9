import { plainText } from "../../engine/node.js";
import { decimalMarkOf } from "../../games/adventure/question/question.js";
import { Book } from "../../games/book/book.js";
import { Choice, Page } from "../../games/book/page.js";
import { quote } from "../../text/format.js";
import { readInlineMarkdown } from "./inline.js";
import { type MarkdownFile, NameMap } from "./markdown-file.js";
import { type ParsedPlace, readPlaceSection, registerFormerNames } from "./place.js";
import type { MarkdownSection } from "./sections.js";
import { readKeyword } from "./settings.js";
import type { TitleSection } from "./title-section.js";

interface ParsedPage extends ParsedPlace {
  readonly id: string;
  readonly line: number;
}

export function readBook(
  sections: readonly MarkdownSection[],
  titleSection: TitleSection,
  file: MarkdownFile,
): Book {
  const decimalMark = decimalMarkOf(titleSection.options.language);
  const written = sections.map((section) => ({
    id: plainText(readInlineMarkdown(section.heading, section.line, file)).normalize(),
    line: section.line,
    ...readPlaceSection(section, "page", decimalMark, file),
  }));
  const findPage = indexPages(written, titleSection.options.title, file);
  warnAboutUnmarkedEndings(written, file);

  const start = titleSection.settings.one("start");
  const first = start && findPage(start.value);
  if (start && !first) {
    file.error(start.line, `No page is called ${quote(start.value)}. Name one that is.`);
  }
  const goal = titleSection.settings.one("goal");
  if (goal) file.error(goal.line, '"goal" is for mazes. In a book, give a page "ending: win".');

  const book = new Book({ ...titleSection.options, start: first });
  for (const { id, options, choices, settings } of written) {
    const page = new Page(id, options.text, options);
    for (const { target, label, when, line } of choices) {
      // A choice that names no page is kept, for the checker to report. Play leaves it out.
      page.withChoice(new Choice(findPage(target) ?? target, label, { when, line }));
    }
    const marked = settings.one("ending");
    const ending = readKeyword(marked, { win: "win", lose: "lose" } as const, file);
    if (ending) page.ends(ending);
    if (marked && choices.length > 0) {
      file.error(marked.line, "An ending cannot have choices. Remove them, or this line.");
    }
    registerFormerNames(id, settings, file);
    book.addPage(page);
  }
  return book;
}

/** Where an author marks endings, a page without a mark has more likely lost its choices. */
function warnAboutUnmarkedEndings(pages: readonly ParsedPage[], file: MarkdownFile): void {
  if (!pages.some(({ settings }) => settings.one("ending"))) return;
  for (const { id, line, choices, settings } of pages) {
    if (choices.length > 0 || settings.one("ending")) continue;
    const fix = 'Give it a choice, or "ending: win" or "ending: lose".';
    file.warning(line, `${quote(id)} has no choices, so the game ends there. ${fix}`);
  }
}

interface Heading {
  readonly id: string;
  readonly line: number;
}

/** Gives a way to find a page's id by its name, or else by the anchor that GitHub gives it. */
function indexPages(pages: readonly Heading[], title: string, file: MarkdownFile) {
  const names = indexByName(pages, file);
  const anchors = indexByAnchor(pages, title);
  const find = (name: string) => (names.get(name) ?? anchors.get(name))?.id;
  // Authors copy the heading, hashes and all.
  return (name: string) => find(name) ?? find(name.replace(/^#+/, ""));
}

function indexByName(pages: readonly Heading[], file: MarkdownFile): NameMap<Heading> {
  const names = new NameMap<Heading>();
  for (const page of pages) {
    const { id, line } = page;
    const owner = names.claim(id, page);
    if (id === "") {
      file.error(line, "This heading has no name. Write one after it.");
    } else if (owner !== page) {
      const fault = `The page on line ${owner.line} is called ${quote(owner.id)} too.`;
      file.error(line, `${fault} Rename one.`);
    }
    file.places.claim(id, id);
  }
  return names;
}

function indexByAnchor(pages: readonly Heading[], title: string): NameMap<Heading> {
  const anchors = new NameMap<Heading>();
  const uses = new Map([[gitHubAnchorOf(title), 1]]);
  for (const page of pages) {
    const anchor = gitHubAnchorOf(page.id);
    const earlier = uses.get(anchor) ?? 0;
    uses.set(anchor, earlier + 1);
    anchors.claim(earlier > 0 ? `${anchor}-${earlier}` : anchor, page);
  }
  // Nobody types the hyphen that GitHub keeps for the space in "🔔 Bell" or "Qui vive ?".
  for (const page of pages) anchors.claim(gitHubAnchorOf(page.id).replaceAll("-", " "), page);
  return anchors;
}

function gitHubAnchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}
