import { dirname } from "node:path";
import type { Cover, IGame } from "../../engine/game.js";
import { quote } from "../../engine/quote.js";
import { isCourse } from "../../formats/content.js";
import { error, warning } from "../../formats/problem.js";
import type { Quest } from "../../quests/quest.js";
import { BUILT_IN_IDS, SAMPLES } from "./built-in.js";
import {
  type FileProblem,
  type GameFile,
  idOfFile,
  listGameFiles,
  readGameFile,
} from "./game-file.js";

export interface Loaded {
  /** Each with its own quests. */
  readonly games: readonly IGame[];
  /** The quests of the courses. */
  readonly quests: readonly Quest[];
  readonly problems: readonly FileProblem[];
}

/** Reads a game file, or every one in a folder. A file that gives nothing says why in `problems`. */
export async function loadGames(path: string): Promise<Loaded> {
  const files: GameFile[] = [];
  for (const file of await listGameFiles(path)) files.push(await readInCompany(file));
  const { problems: clashes, ...loaded } = gather([], files);
  return { ...loaded, problems: [...files.flatMap(({ problems }) => problems), ...clashes] };
}

/** Reads a file on its own. A course is held to the games that a server would have beside it. */
export async function readInCompany(path: string): Promise<GameFile> {
  const file = await readGameFile(path);
  if (!file.content || !isCourse(file.content)) return file;
  const company = [...(await listGameFiles(dirname(path))), ...(await listGameFiles(SAMPLES))];
  const ids = [...BUILT_IN_IDS, ...company.map(idOfFile)];
  return { ...file, problems: [...file.problems, ...missingGames(file, ids)] };
}

export function missingGames({ file, content }: GameFile, ids: readonly string[]): FileProblem[] {
  const named = content && isCourse(content) ? content.namedGames : [];
  const mend = "A game's id is its file's name, in lower case with hyphens.";
  return named
    .filter(({ id }) => !ids.includes(id))
    .map(({ id, line }) => ({
      file,
      ...warning(line, `There is no game ${quote(id)}, so nobody can meet this. ${mend}`),
    }));
}

/** Puts games and courses together. Of two with one id the first is kept, and the second is the problem. */
export function gather(
  builtIn: readonly IGame[],
  files: readonly GameFile[],
  reserved: readonly Cover[] = [],
): Loaded {
  const games = [...builtIn];
  const quests: Quest[] = [];
  const problems: FileProblem[] = [];
  const owners = new Map(
    [...builtIn, ...reserved].map(({ id, title }) => [id, `the built-in game "${title}"`]),
  );
  for (const { file, content } of files) {
    if (!content) continue;
    const owner = owners.get(content.id);
    if (owner) {
      const message = `Its id "${content.id}" already belongs to ${owner}. Rename this file.`;
      problems.push({ file, ...error(null, message) });
      continue;
    }
    owners.set(content.id, file);
    if (isCourse(content)) quests.push(...content.quests);
    else games.push(content);
  }
  return { games, quests, problems };
}
