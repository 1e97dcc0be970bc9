import { type ReadResult, unreadable } from "../../engine/problem.js";
import type { GameData } from "../game-data.js";
import type { GameSource } from "../source.js";
import { collectLinkDefinitions } from "./body.js";
import { readBook } from "./book.js";
import { MarkdownFile } from "./markdown-file.js";
import { readMarkdownMaze } from "./maze.js";
import { TokenLimitError } from "./parser.js";
import { questTargetsOf, readQuestSections } from "./quests.js";
import { hasChoices, type MarkdownSections, splitSections } from "./sections.js";
import { findFormat } from "./settings.js";
import { readTitleSection } from "./title-section.js";
import { findWrongLayout } from "./wrong-layout.js";

/** Reads a book, a maze with its descriptions, or a course. Lines must end in "\n". */
export function readMarkdown(text: string, source: GameSource): ReadResult<GameData> {
  const file = new MarkdownFile(source);
  try {
    const outline = splitSections(text, file);
    const game = outline && readSections(outline, file);
    return { value: file.failed ? undefined : game, problems: file.problems };
  } catch (error) {
    if (!(error instanceof TokenLimitError)) throw error;
    return unreadable(error.line, error.message);
  }
}

function readSections(outline: MarkdownSections, file: MarkdownFile): GameData | undefined {
  const { front, places, quests, maze } = outline;
  file.format = findFormat(front.lines);
  const wrongLayout = findWrongLayout(outline);
  if (wrongLayout) return file.error(wrongLayout.line, wrongLayout.message);

  for (const { lines } of [front, ...places, ...quests]) collectLinkDefinitions(lines, file);
  const isFirstPage = !maze && places.length > 0 && hasChoices([front]);
  const titleSection = readTitleSection(front, isFirstPage ? "first page" : "title", file);
  if (!maze && places.length === 0 && quests.length > 0) {
    const { id, title, language, pictures } = titleSection.options;
    const course = { id, title, language, pictures };
    const { namedGames } = file;
    return {
      kind: "course",
      info: course,
      parts: readQuestSections(quests, { course }, file),
      namedGames,
    };
  }
  if (!maze && places.length === 0) {
    const fix = 'Start a page with "## Its name", or draw a maze.';
    return file.error(1, `There is no game here. ${fix}`);
  }
  const game = maze
    ? readMarkdownMaze(maze, places, titleSection, file)
    : readBook(places, titleSection, file);
  const own =
    game && quests.length > 0
      ? readQuestSections(quests, { game: questTargetsOf(game) }, file)
      : [];
  file.items.warnAboutJoinedNames();
  file.counters.finish();
  return (
    game && {
      ...game,
      info: { ...game.info, milestones: [...file.counters.milestones] },
      quests: own,
    }
  );
}
