import type { IGame } from "../../engine/game.js";
import { isCourse } from "../../formats/content.js";
import { error } from "../../formats/problem.js";
import { BUILT_IN_GAMES, BUILT_IN_IDS } from "./built-in.js";
import { type FileProblem, idOfFile, listGameFiles } from "./game-file.js";
import { readInCompany } from "./gather.js";

const FOR_TWO = "This is a game for two. Only a game for one can be checked or drawn.";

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
    else if (BUILT_IN_IDS.includes(name))
      yield { id: name, file: null, game, problems: [{ file: name, ...error(null, FOR_TWO) }] };
    for (const file of BUILT_IN_IDS.includes(name) ? [] : await listGameFiles(name)) {
      const { content, problems } = await readInCompany(file);
      const game = content && !isCourse(content) ? content : undefined;
      yield { id: idOfFile(file), file, game, problems };
    }
  }
}
