import { dirname } from "node:path";
import { error, warning } from "../engine/problem.js";
import type { GameInfo, IGame } from "../engine/state.js";
import { isCourse } from "../formats/content.js";
import type { Quest } from "../quests/quest.js";
import { quote } from "../text/format.js";
import { BUILT_IN_IDS, SAMPLES } from "./built-in.js";
import { type FileProblem, type GameFile, idOfFile, placed, readGameFiles } from "./game-file.js";
import { listGamesAt, listGamesIn } from "./game-paths.js";

export interface Loaded {
  /** Each with its own quests. */
  readonly games: readonly IGame[];
  /** The quests of the courses. */
  readonly quests: readonly Quest[];
  readonly problems: readonly FileProblem[];
}

interface Gathered extends Omit<Loaded, "problems"> {
  /** Those whose id was taken, each with the problem that says so. */
  readonly losers: ReadonlyMap<GameFile, readonly FileProblem[]>;
}

/** Reads a game file, or every one in a folder. A file that gives nothing says why in `problems`. */
export async function loadGames(path: string): Promise<Loaded> {
  const files: GameFile[] = [];
  for (const file of await listGamesAt(path)) files.push(...(await readInCompany(file)));
  const { losers, ...loaded } = gather([], files);
  return { ...loaded, problems: [...files.flatMap(placed), ...[...losers.values()].flat()] };
}

/** Reads a file on its own. A course is held to the games that a server would have beside it. */
export async function readInCompany(path: string): Promise<GameFile[]> {
  const files = await readGameFiles(path);
  const [file] = files;
  if (!file?.content || !isCourse(file.content)) return files;
  const ids = [...BUILT_IN_IDS];
  for (const other of [...(await listGamesIn(dirname(path))), ...(await listGamesIn(SAMPLES))]) {
    // The ids of an archive's stories begin with its own, and only reading it gives the rest.
    const own = idOfFile(other);
    const mayHold = file.content.namedGames.some(({ id }) => id.startsWith(`${own}-`));
    ids.push(...(mayHold ? (await readGameFiles(other)).map(({ id }) => id) : [own]));
  }
  return [{ ...file, problems: [...file.problems, ...missingGames(file, ids)] }];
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
  reserved: readonly GameInfo[] = [],
): Gathered {
  const games = [...builtIn];
  const quests: Quest[] = [];
  const losers = new Map<GameFile, FileProblem[]>();
  const owners = new Map(
    [...builtIn, ...reserved].map(({ id, title }) => [id, `the built-in game "${title}"`]),
  );
  for (const entry of files) {
    const { file, content } = entry;
    if (!content) continue;
    const owner = owners.get(content.id);
    if (owner) {
      const message = `Its id "${content.id}" already belongs to ${owner}. Rename this file.`;
      losers.set(entry, [{ file, ...error(null, message) }]);
      continue;
    }
    owners.set(content.id, file);
    if (isCourse(content)) quests.push(...content.quests);
    else games.push(content);
  }
  return { games, quests, losers };
}
