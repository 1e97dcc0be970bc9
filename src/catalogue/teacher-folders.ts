/*
 * Each teacher's game files are in `DATA/games/.teachers/ID/`. So whatever shares or backs up the
 * games folder takes them along, while its own list of games, and its games' pictures, skip them.
 *
 * The id of such a game is `ID_NAME`. No other file's id has an underscore, so two teachers can each
 * have a `quiz.md`, and the id alone says whose a game is.
 */

import { basename, dirname, join } from "node:path";

const TEACHERS_FOLDER = ".teachers";

/** A teacher's id is ten hexadecimal digits. A game made in code may have any other underscore. */
const ID_PREFIX = /^([0-9a-f]{10})_/;

/** The folder that holds all the teachers' folders. */
export function teachersFolderIn(gamesFolder: string): string {
  return join(gamesFolder, TEACHERS_FOLDER);
}

/** The name of the teacher's folder that a game is in. Undefined for a game of the whole site. */
export function teacherFolderOf(gameId: string): string | undefined {
  return ID_PREFIX.exec(gameId)?.[1];
}

/** What the ids of the games in this folder begin with. It is empty unless that is a teacher's. */
export function idPrefixOf(folder: string): string {
  const prefix = `${basename(folder)}_`;
  return basename(dirname(folder)) === TEACHERS_FOLDER && ID_PREFIX.test(prefix) ? prefix : "";
}
