import type { IGame } from "../../engine/game.js";
import { error } from "../../formats/problem.js";
import { type FileProblem, type GameFile, listGameFiles, readGameFile } from "./game-file.js";

export interface Loaded {
  readonly games: readonly IGame[];
  readonly problems: readonly FileProblem[];
}

/** Reads a game file, or every one in a folder. A file that gives no game says why in `problems`. */
export async function loadGames(path: string): Promise<Loaded> {
  const files: GameFile[] = [];
  for (const file of await listGameFiles(path)) files.push(await readGameFile(file));
  const { games, problems: clashes } = gather([], files);
  return { games, problems: [...files.flatMap(({ problems }) => problems), ...clashes] };
}

/** Puts games together. Of two with one id the first is kept, and the second is the problem. */
export function gather(builtIn: readonly IGame[], files: readonly GameFile[]): Loaded {
  const games = [...builtIn];
  const problems: FileProblem[] = [];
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
