import type { IGame } from "../../engine/game.js";
import { error } from "../../formats/problem.js";
import { type FileProblem, type GameFile, listGameFiles, readGameFile } from "./game-file.js";

export interface Loaded {
  readonly games: readonly IGame[];
  readonly problems: readonly FileProblem[];
}

/** Reads a game file, or every one in a folder. A file that gives no game says why in `problems`. */
export async function loadGames(path: string): Promise<Loaded> {
  return gather([], await readGameFiles([path]));
}

export async function readGameFiles(paths: readonly string[]): Promise<GameFile[]> {
  const files: GameFile[] = [];
  for (const path of paths) {
    for (const file of await listGameFiles(path)) files.push(await readGameFile(file));
  }
  return files;
}

/** Puts games together. Of two with one id the first is kept, and the second is an error. */
export function gather(builtIn: readonly IGame[], files: readonly GameFile[]): Loaded {
  const games = [...builtIn];
  const problems = files.flatMap((file) => file.problems);
  const owners = new Map(builtIn.map(({ id, title }) => [id, `the built-in game "${title}"`]));
  for (const { file, game } of files) {
    if (!game) continue;
    const owner = owners.get(game.id);
    if (owner) {
      const message = `Its id "${game.id}" already belongs to ${owner}. Rename this file.`;
      problems.push({ file, ...error(null, message) });
    } else {
      owners.set(game.id, file);
      games.push(game);
    }
  }
  return { games, problems };
}
