import { basename, dirname, join } from "node:path";
import { error, type Problem, warning } from "../engine/problem.js";
import type { GameInfo, IGame } from "../engine/state.js";
import { isCourse, isServable } from "../formats/source.js";
import type { Quest } from "../quests/quest.js";
import { quote } from "../text/format.js";
import type { FileProblem, GameFile } from "./game-file.js";
import { locateProblems, readGameFiles } from "./game-file.js";
import { gameIdOfFile } from "./game-source.js";
import { JUNK_FILE, listFolder } from "./read-file.js";
import { BUILT_IN_IDS, SAMPLES_FOLDER } from "./registry.js";
import { holdsSeveralStories, listStoryFiles, TWEE_FILE } from "./story-folder.js";
import { idPrefixOf } from "./teacher-folders.js";

export interface LoadedGames {
  /** Each with its own quests. */
  readonly games: readonly IGame[];
  /** The quests of the courses. */
  readonly quests: readonly Quest[];
  readonly problems: readonly FileProblem[];
}

interface CombinedGames extends Omit<LoadedGames, "problems"> {
  /** The files whose id belongs to an earlier game, each with the problem that says so. */
  readonly duplicates: ReadonlyMap<GameFile, readonly FileProblem[]>;
}

/** Reads a game file, or every one in a folder. A file that gives nothing says why in `problems`. */
export async function loadGames(path: string): Promise<LoadedGames> {
  const files: GameFile[] = [];
  for await (const games of readGamesAtPath(path)) files.push(...games);
  const { duplicates, ...loaded } = combineGames([], files);
  return {
    ...loaded,
    problems: [...files.flatMap(locateProblems), ...[...duplicates.values()].flat()],
  };
}

/** Reads the games at a path that someone has named, and gives those of one file at a time. */
export async function* readGamesAtPath(path: string): AsyncGenerator<GameFile[]> {
  // Files that give no game are held back, since a later one may show them to be pages of a book.
  const held: GameFile[][] = [];
  for (const file of await listGamesAtPath(path)) {
    const games = await readWithSiblings(file);
    held.push(games);
    if (games.some(({ content }) => content)) yield* held.splice(0);
  }
  const problemsOf = (games: GameFile[]) => games.flatMap(({ problems }) => problems);
  const all = held.flatMap(problemsOf);
  yield* held.filter((games) => !problemsOf(games).some((one) => isNeedlessProblem(one, all)));
}

/**
 * Whether a problem says only that a page is no game, where a book was written as a file for each
 * page. The file that links to it is told what to do, and that is the one thing to mend.
 */
export function isNeedlessProblem({ message }: Problem, all: readonly Problem[]): boolean {
  return (
    message.startsWith("There is no game here.") &&
    all.some((other) => other.message.includes("pages must share one file"))
  );
}

/** Reads one file. If it is a course, the games that it names are looked for beside it. */
async function readWithSiblings(path: string): Promise<GameFile[]> {
  const files = await readGameFiles(path);
  const [file] = files;
  if (!file?.content || !isCourse(file.content)) return files;
  const ids = [...BUILT_IN_IDS];
  for (const other of [
    ...(await listGameFiles(dirname(path))),
    ...(await listGameFiles(SAMPLES_FOLDER)),
  ]) {
    // The ids of an archive's stories begin with its own, and only reading it gives the rest.
    const own = gameIdOfFile(other);
    const mayHold = file.content.namedGames.some(({ id }) => id.startsWith(`${own}-`));
    ids.push(...(mayHold ? (await readGameFiles(other)).map(({ id }) => id) : [own]));
  }
  return [{ ...file, problems: [...file.problems, ...findMissingGames(file, ids)] }];
}

export function findMissingGames(
  { file, content }: GameFile,
  ids: readonly string[],
): FileProblem[] {
  const named = content && isCourse(content) ? content.namedGames : [];
  const advice = "A game's id is its file's name, in lower case with hyphens.";
  return named
    .filter(({ id }) => !ids.includes(id))
    .map(({ id, line }) => ({
      file,
      ...warning(line, `There is no game ${quote(id)}, so nobody can meet this. ${advice}`),
    }));
}

/** Combines games and courses. If two have the same id, the first is kept. */
export function combineGames(
  builtIn: readonly IGame[],
  files: readonly GameFile[],
  reserved: readonly GameInfo[] = [],
): CombinedGames {
  const games = [...builtIn];
  const quests: Quest[] = [];
  const duplicates = new Map<GameFile, FileProblem[]>();
  const owners = new Map(
    [...builtIn, ...reserved].map(({ id, title }) => [id, `the built-in game "${title}"`]),
  );
  for (const entry of files) {
    const { file, content } = entry;
    if (!content) continue;
    const owner = owners.get(content.id);
    if (owner) {
      const message = `Its id "${content.id}" already belongs to ${owner}. Rename this file.`;
      duplicates.set(entry, [{ file, ...error(null, message) }]);
      continue;
    }
    owners.set(content.id, file);
    if (isCourse(content)) quests.push(...content.quests);
    else games.push(content);
  }
  return { games, quests, duplicates };
}

/** What a story's own folder has beside its Twee. `index.html` is the same story, compiled. */
const COMPANION = /^(?:readme|index|licen[cs]e|changelog|notes|todo)\b/i;

/** The games in a folder of games: its files, and each folder in it that has Twee files. */
export async function listGameFiles(folder: string): Promise<string[]> {
  const entries = await listFolder(folder).catch(() => undefined);
  if (!entries) return [folder];
  const paths: string[] = [];
  for (const entry of entries.filter(({ name }) => !JUNK_FILE.test(name))) {
    const path = join(folder, entry.name);
    const isGame = entry.isDirectory()
      ? (await listStoryFiles(path)).names.length > 0
      : !isServable(entry.name);
    if (isGame) paths.push(path);
  }
  return paths.sort();
}

/** The games in every teacher's folder. There is none until a teacher saves a game. */
export async function listTeachersGameFiles(teachersFolder: string): Promise<string[]> {
  const entries = await listFolder(teachersFolder).catch(() => []);
  const folders = entries.map(({ name }) => join(teachersFolder, name)).filter(idPrefixOf);
  return (await Promise.all(folders.sort().map(listGameFiles))).flat();
}

/** The games at a path that someone has named: a file, a story's folder, or a folder of games. */
async function listGamesAtPath(path: string): Promise<string[]> {
  return (await isStoryFolder(path)) ? [path] : listGameFiles(path);
}

/** Like `listGamesAtPath`, for polling. A story's folder stays one, whatever is added to it. */
export function createStableLister(): (path: string) => Promise<string[]> {
  const areStories = new Map<string, boolean>();
  return async (path) => {
    if (!areStories.has(path)) areStories.set(path, await isStoryFolder(path));
    return areStories.get(path) ? [path] : listGameFiles(path);
  };
}

/** Whether a folder's Twee files need joining into one story, with no other game beside them. */
async function isStoryFolder(path: string): Promise<boolean> {
  const twee = (await listStoryFiles(path)).names.filter((name) => TWEE_FILE.test(name));
  const holders = new Set(twee.map((name) => name.split("/")[0]));
  if (holders.size < 2 || (await holdsSeveralStories(path))) return false;
  for (const other of await listGameFiles(path)) {
    if (holders.has(basename(other)) || COMPANION.test(basename(other))) continue;
    if ((await readGameFiles(other)).some(({ content }) => content)) return false;
  }
  return true;
}
