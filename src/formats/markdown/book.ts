import { plainText } from "../../engine/node.js";
import { quote } from "../../text/format.js";
import { nameKey } from "../../text/names.js";
import type { BookData, PageData } from "../game-data.js";
import { readInlineMarkdown } from "./inline.js";
import { type MarkdownFile, NameMap } from "./markdown-file.js";
import { type ParsedPlace, readPlaceSection, registerFormerNames } from "./place.js";
import type { MarkdownSection } from "./sections.js";
import { readKeyword } from "./settings.js";
import type { TitleSection } from "./title-section.js";

interface Heading extends Pick<MarkdownSection, "line" | "anchors" | "fullHeading"> {
  readonly id: string;
}

interface ParsedPage extends ParsedPlace, Heading {}

export function readBook(
  sections: readonly MarkdownSection[],
  titleSection: TitleSection,
  file: MarkdownFile,
): BookData {
  const { title, language } = titleSection.options;
  const written: ParsedPage[] = sections.map((section) => ({
    ...section,
    id: plainText(readInlineMarkdown(section.heading, section.line, file)).normalize(),
    ...readPlaceSection(section, "page", language, file),
  }));
  const front = titleSection.page;
  if (front) {
    warnAboutContents(front.choices, written, file);
    written.unshift({
      ...front,
      id: title.normalize(),
    });
  }
  const findPage = indexPages(written, front ? undefined : title, file);
  warnAboutUnmarkedEndings(written, file);

  const start = titleSection.settings.one("start");
  const first = start && findPage(start.value);
  if (start && !first) {
    file.error(start.line, `No page is called ${quote(start.value)}. Name one that is.`);
  }
  const goal = titleSection.settings.one("goal");
  if (goal) file.error(goal.line, '"goal" is for mazes. In a book, give a page "ending: win".');

  const parts = written.map(({ id, options, choices, settings }): PageData => {
    const marked = settings.one("ending");
    const ending = readKeyword(marked, { win: "win", lose: "lose" } as const, file);
    if (marked && choices.length > 0) {
      file.error(marked.line, "An ending cannot have choices. Remove them, or this line.");
    }
    registerFormerNames(id, settings, file);
    // A choice that names no page is kept, for the checker to report. Play leaves it out.
    const linked = choices.map(({ target, ...choice }) => ({
      to: findPage(target) ?? target,
      ...choice,
    }));
    return { id, options, choices: linked, ending };
  });
  return { kind: "book", info: titleSection.options, start: first, parts, quests: [] };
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

/** A table of contents under the title is written just as a first page is, and names every page. */
function warnAboutContents(
  choices: ParsedPlace["choices"],
  pages: readonly ParsedPage[],
  file: MarkdownFile,
): void {
  const labels = new Set(choices.map(({ label }) => nameKey(label)));
  const [first, second] = choices;
  if (!first || !second || !pages.every(({ id }) => labels.has(nameKey(id)))) return;
  if (pages.every((page) => page.choices.length === 0)) return;
  const fault = "This looks like a table of contents, but its links are the first page's choices.";
  file.warning(first.line, `${fault} Remove it, or seekers can skip to any page.`);
}

/**
 * Gives a way to find a page's id by its own anchor, by its name, or else by the anchor that GitHub
 * gives it. A title that is no page takes up an anchor too.
 */
function indexPages(pages: readonly Heading[], title: string | undefined, file: MarkdownFile) {
  const own = indexByOwnAnchor(pages, file);
  const names = indexByName(pages, file);
  const anchors = indexByAnchor(pages, title);
  const find = (name: string) => (own.get(name) ?? names.get(name) ?? anchors.get(name))?.id;
  // Authors copy the heading, hashes and all.
  return (name: string) => find(name) ?? find(name.replace(/^#+/, ""));
}

function indexByOwnAnchor(pages: readonly Heading[], file: MarkdownFile): Map<string, Heading> {
  const owners = new Map<string, Heading>();
  for (const page of pages) {
    for (const anchor of page.anchors) {
      const owner = owners.get(anchor) ?? page;
      owners.set(anchor, owner);
      if (owner === page) continue;
      const fault = `The page on line ${owner.line} has the anchor ${quote(anchor)} too.`;
      file.error(page.line, `${fault} Change one.`);
    }
  }
  return owners;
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
  for (const page of pages.filter(({ anchors }) => anchors.length > 0)) {
    for (const name of [...page.anchors, page.fullHeading]) names.claim(name, page);
    file.places.claim(page.fullHeading, page.id);
  }
  return names;
}

function indexByAnchor(pages: readonly Heading[], title: string | undefined): NameMap<Heading> {
  const anchors = new NameMap<Heading>();
  const uses = new Map(title === undefined ? [] : [[gitHubAnchorOf(title), 1]]);
  for (const page of pages) {
    const anchor = gitHubAnchorOf(page.id);
    const earlier = uses.get(anchor) ?? 0;
    uses.set(anchor, earlier + 1);
    anchors.claim(earlier > 0 ? `${anchor}-${earlier}` : anchor, page);
  }
  // Nobody types the hyphen that GitHub keeps for the space in "🔔 Bell" or "Qui vive ?".
  for (const page of pages) anchors.claim(gitHubAnchorOf(page.id).replaceAll("-", " "), page);
  // GitHub takes `{#name}` for words of the heading.
  for (const page of pages) anchors.claim(gitHubAnchorOf(page.fullHeading), page);
  return anchors;
}

function gitHubAnchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}
