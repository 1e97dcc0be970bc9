import type { IGame } from "../../engine/game.js";
import { looksLikeDrawing } from "../drawing/read-drawing.js";
import type { Reading } from "../problem.js";
import type { Source } from "../source.js";
import { readBook } from "./book.js";
import { readCover } from "./cover.js";
import { Draft } from "./draft.js";
import { readMaze } from "./maze.js";
import { parseBlocks } from "./parser.js";
import { type Outline, outlineOf } from "./sections.js";

const LINK_DEFINITION = /^ {0,3}\[[^\]]+\]:/;

/** Reads a book, or a maze with its descriptions. Lines must end in "\n". */
export function readMarkdown(text: string, source: Source): Reading<IGame> {
  const draft = new Draft(source);
  const outline = outlineOf(text, draft);
  const game = outline && readOutline(outline, draft);
  return { value: draft.failed ? undefined : game, problems: draft.problems };
}

function readOutline(outline: Outline, draft: Draft): IGame | undefined {
  const { front, places, quests, maze } = outline;
  gatherLinkDefinitions(outline, draft);
  const cover = readCover(front, draft);
  if (!maze && isUnmarkedMaze(outline)) {
    const line = front.lines.find(({ fence }) => fence)?.number ?? 1;
    return draft.error(line, "This fence holds a maze, but is not marked. Open it with ```maze.");
  }
  if (!maze && places.length === 0) {
    if (quests.length > 0) return undefined;
    return draft.error(
      1,
      'There is no game here. Start a page with "## Its name", or draw a maze.',
    );
  }
  const game = maze ? readMaze(maze, places, cover, draft) : readBook(places, cover, draft);
  draft.items.warnOfRunTogetherNames();
  return game;
}

/** A link may be defined far below the page that uses it. */
function gatherLinkDefinitions({ front, places }: Outline, draft: Draft): void {
  for (const { lines } of [front, ...places]) {
    for (const { text, fence } of lines) {
      if (!fence && LINK_DEFINITION.test(text)) parseBlocks(text, draft.env);
    }
  }
}

/** A drawing under the title, with no section that is named like a page. */
function isUnmarkedMaze({ front, places }: Outline): boolean {
  const fenced = front.lines.filter(({ fence }) => fence).map(({ text }) => text);
  const describesCells = places.every(({ heading }) => /^[a-z]{1,4}\d+\b/i.test(heading));
  return describesCells && looksLikeDrawing(fenced.join("\n"));
}
