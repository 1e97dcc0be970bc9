import { type ReadResult, unreadable } from "../../engine/problem.js";
import { withQuests } from "../../quests/quest-game.js";
import type { Content } from "../content.js";
import type { Source } from "../source.js";
import { MAX_PIECES, OverdrawnError } from "./allowance.js";
import { gatherLinkDefinitions } from "./blocks.js";
import { readBook } from "./book.js";
import { readCover } from "./cover.js";
import { Draft } from "./draft.js";
import { readMaze } from "./maze.js";
import { readQuests } from "./quests.js";
import { type Outline, outlineOf } from "./sections.js";
import { findUnmarkedMaze } from "./unmarked-maze.js";

/** Reads a book, a maze with its descriptions, or a course. Lines must end in "\n". */
export function readMarkdown(text: string, source: Source): ReadResult<Content> {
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

function readOutline(outline: Outline, draft: Draft): Content | undefined {
  const { front, places, quests, maze } = outline;
  const unmarked = findUnmarkedMaze(outline);
  if (unmarked !== undefined) {
    const mend = "Put it in a fence that opens with ```maze and closes with ```.";
    return draft.error(unmarked, `This looks like a maze, but is not marked as one. ${mend}`);
  }

  for (const { lines } of [front, ...places, ...quests]) gatherLinkDefinitions(lines, draft);
  const cover = readCover(front, draft);
  if (!maze && places.length === 0 && quests.length > 0) {
    const { id, title, language, pictures } = cover.options;
    const course = { id, title, language, pictures };
    return {
      ...course,
      quests: readQuests(quests, { course }, draft),
      namedGames: draft.namedGames,
    };
  }
  if (!maze && places.length === 0) {
    const mend = 'Start a page with "## Its name", or draw a maze.';
    return draft.error(1, `There is no game here. ${mend}`);
  }
  const game = maze ? readMaze(maze, places, cover, draft) : readBook(places, cover, draft);
  const own = game ? readQuests(quests, { game }, draft) : [];
  draft.items.warnOfRunTogetherNames();
  return game && own.length > 0 ? withQuests(game, own) : game;
}
