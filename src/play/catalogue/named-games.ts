import type { IGame } from "../../engine/game.js";
import { isCourse } from "../../formats/content.js";
import { BUILT_IN_GAMES } from "./built-in.js";
import { type FileProblem, idOfFile, listGameFiles } from "./game-file.js";
import { readInCompany } from "./gather.js";

/** A game that was asked for by name, or why there is none. A course gives no game, and no error. */
export interface NamedGame {
  readonly id: string;
  readonly file: string | null;
  readonly game: IGame | undefined;
  readonly problems: readonly FileProblem[];
}

/** Reads one at a time. A name is the id of a built-in game, a file, or a folder of files. */
export async function* readNamedGames(names: readonly string[]): AsyncGenerator<NamedGame> {
  for (const name of names) {
    const game = BUILT_IN_GAMES.find(({ id }) => id === name);
    if (game) yield { id: name, file: null, game, problems: [] };
    for (const file of game ? [] : await listGameFiles(name)) {
      const { content, problems } = await readInCompany(file);
      const game = content && !isCourse(content) ? content : undefined;
      yield { id: idOfFile(file), file, game, problems };
    }
  }
}
