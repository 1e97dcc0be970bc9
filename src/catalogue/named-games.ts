import { error } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import { isCourse } from "../formats/content.js";
import { BUILT_IN_GAMES, BUILT_IN_IDS } from "./built-in.js";
import type { GameFile } from "./game-file.js";
import { listGamesAt } from "./game-paths.js";
import { readInCompany } from "./gather.js";

const FOR_TWO = "This is a game for two. Only a game for one can be checked or drawn.";

/** A game that was asked for by name, or why there is none. A course gives no game, and no error. */
export interface NamedGame extends Pick<GameFile, "id" | "problems" | "parts"> {
  readonly file: string | null;
  readonly game: IGame | undefined;
  /** Its file has other stories too. */
  readonly isArchived?: boolean;
}

/** Reads one at a time. A name is the id of a built-in game, a file, or a folder. */
export async function* readNamedGames(names: readonly string[]): AsyncGenerator<NamedGame> {
  for (const name of names) {
    if (BUILT_IN_IDS.includes(name)) yield builtIn(name);
    else for (const path of await listGamesAt(name)) yield* await gamesIn(path);
  }
}

function builtIn(id: string): NamedGame {
  const game = BUILT_IN_GAMES.find((one) => one.id === id);
  return { id, file: null, game, problems: game ? [] : [{ file: id, ...error(null, FOR_TWO) }] };
}

async function gamesIn(path: string): Promise<NamedGame[]> {
  const files = await readInCompany(path);
  return files.map(({ content, ...file }) => {
    const game = content && !isCourse(content) ? content : undefined;
    return { ...file, game, isArchived: files.length > 1 };
  });
}
