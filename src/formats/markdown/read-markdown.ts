import type { IGame } from "../../engine/game.js";
import { type Reading, unreadable } from "../problem.js";
import type { Source } from "../source.js";
import { MAX_PIECES, OverdrawnError } from "./allowance.js";
import { gatherLinkDefinitions } from "./blocks.js";
import { readBook } from "./book.js";
import { readCover } from "./cover.js";
import { Draft } from "./draft.js";
import { readMaze } from "./maze.js";
import { type Outline, outlineOf } from "./sections.js";
import { findUnmarkedMaze } from "./unmarked-maze.js";

/** Reads a book, or a maze with its descriptions. Lines must end in "\n". */
export function readMarkdown(text: string, source: Source): Reading<IGame> {
  const draft = new Draft(source);
  try {
    const outline = outlineOf(text, draft);
    const game = outline && readOutline(outline, draft);
    return { value: draft.failed ? undefined : game, problems: draft.problems };
  } catch (error) {
    if (!(error instanceof OverdrawnError)) throw error;
    const limit = `${MAX_PIECES.toLocaleString("en")} lines and Markdown marks`;
    return unreadable(null, `This file is over the limit of ${limit}. Split the game in two.`);
  }
}

function readOutline(outline: Outline, draft: Draft): IGame | undefined {
  const { front, places, quests, maze } = outline;
  const unmarked = findUnmarkedMaze(outline);
  if (unmarked !== undefined) {
    const mend = "Put it in a fence that opens with ```maze and closes with ```.";
    return draft.error(unmarked, `This looks like a maze, but is not marked as one. ${mend}`);
  }

  for (const { lines } of [front, ...places]) gatherLinkDefinitions(lines, draft);
  const cover = readCover(front, draft);
  if (!maze && places.length === 0) {
    if (quests.length > 0) return undefined;
    const mend = 'Start a page with "## Its name", or draw a maze.';
    return draft.error(1, `There is no game here. ${mend}`);
  }
  const game = maze ? readMaze(maze, places, cover, draft) : readBook(places, cover, draft);
  draft.items.warnOfRunTogetherNames();
  return game;
}
