import { plainText } from "../../engine/node.js";
import { decimalMarkOf } from "../../games/adventure/number.js";
import { Book } from "../../games/book/book.js";
import { Choice } from "../../games/book/choice.js";
import { Page } from "../../games/book/page.js";
import { quote } from "../../text/format.js";
import type { WrittenCover } from "./cover.js";
import type { Draft } from "./draft.js";
import { readInline } from "./inline.js";
import { indexPages } from "./page-index.js";
import { claimEarlierNames, readPlace, type WrittenPlace } from "./place.js";
import type { Section } from "./sections.js";
import { oneOf } from "./settings.js";

interface WrittenPage extends WrittenPlace {
  readonly id: string;
  readonly line: number;
}

export function readBook(sections: readonly Section[], cover: WrittenCover, draft: Draft): Book {
  const decimalMark = decimalMarkOf(cover.options.language);
  const written = sections.map((section) => ({
    id: plainText(readInline(section.heading, section.line, draft)).normalize(),
    line: section.line,
    ...readPlace(section, "page", decimalMark, draft),
  }));
  const findPage = indexPages(written, cover.options.title, draft);
  warnOfUnmarkedEndings(written, draft);

  const start = cover.settings.one("start");
  const first = start && findPage(start.value);
  if (start && !first) {
    draft.error(start.line, `No page is called ${quote(start.value)}. Name one that is.`);
  }
  const goal = cover.settings.one("goal");
  if (goal) draft.error(goal.line, '"goal" is for mazes. In a book, give a page "ending: win".');

  const book = new Book({ ...cover.options, start: first });
  for (const { id, options, choices, settings } of written) {
    const page = new Page(id, options.text, options);
    for (const { target, label, when, line } of choices) {
      // A choice that names no page is kept, for the checker to report. Play leaves it out.
      page.withChoice(new Choice(findPage(target) ?? target, label, { when, line }));
    }
    const marked = settings.one("ending");
    const ending = oneOf(marked, { win: "win", lose: "lose" } as const, draft);
    if (ending) page.ends(ending);
    if (marked && choices.length > 0) {
      draft.error(marked.line, "An ending cannot have choices. Remove them, or this line.");
    }
    claimEarlierNames(id, settings, draft);
    book.addPage(page);
  }
  return book;
}

/** Where an author marks endings, a page without a mark has more likely lost its choices. */
function warnOfUnmarkedEndings(pages: readonly WrittenPage[], draft: Draft): void {
  if (!pages.some(({ settings }) => settings.one("ending"))) return;
  for (const { id, line, choices, settings } of pages) {
    if (choices.length > 0 || settings.one("ending")) continue;
    const mend = 'Give it a choice, or "ending: win" or "ending: lose".';
    draft.warning(line, `${quote(id)} has no choices, so the game ends there. ${mend}`);
  }
}
