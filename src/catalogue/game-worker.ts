import { check } from "../checker/check.js";
import type { Report } from "../checker/report.js";
import { type ReadResult, unreadable } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import { buildGame, type GameDataEntry } from "../formats/game-data.js";
import { parseGames } from "../formats/game-file.js";
import { readTweeStory } from "../formats/twine/read-twine.js";
import type { TweeFile } from "../formats/twine/twee.js";
import { runSync } from "../runtime/time-slicer.js";
import { sourceOfFile, sourceOfFolder } from "./game-source.js";
import { type PackedGame, packGame, unpackGame } from "./packed-game.js";
import { teacherFolderOf } from "./teacher-folders.js";

/* The tasks that `game-threads.ts` runs in worker threads. */

/** A file's bytes, or the texts of a story that is a folder. */
export type ParseRequest = { readonly path: string } & (
  | { readonly bytes: Uint8Array }
  | { readonly twee: readonly TweeFile[] }
);

export interface PackedEntry extends ReadResult<PackedGame> {
  readonly id: string;
}

/** The most that a file's games may take when packed. Built, they take up to three times as much. */
const MAX_PACKED_MEGABYTES = 64;

const NO_COURSES =
  "This is a course, which counts for every seeker on the site. Only the site's owner can add one.";

export function parseRequest(request: ParseRequest): GameDataEntry[] {
  if ("twee" in request) return [readTweeStory(request.twee, sourceOfFolder(request.path))];
  return parseGames(request.bytes, sourceOfFile(request.path)).map(({ id, ...read }) =>
    read.value?.kind === "course" && teacherFolderOf(id)
      ? { id, ...unreadable(null, NO_COURSES) }
      : { id, ...read },
  );
}

/** Gives nothing if the games would take too much of the main thread's memory. */
export function parseAndPack(request: ParseRequest): PackedEntry[] | undefined {
  let room = MAX_PACKED_MEGABYTES * 2 ** 20;
  const packed: PackedEntry[] = [];
  for (const { value, ...entry } of parseRequest(request)) {
    const game = value && packGame(value);
    room -= game?.bytes.length ?? 0;
    if (room < 0) return undefined;
    packed.push({ ...entry, value: game });
  }
  return packed;
}

export function checkPacked({
  packed,
  limit,
}: {
  packed: PackedGame;
  limit: number;
}): Promise<Report> {
  return check(runSync(buildGame(unpackGame(packed))) as IGame, { limit });
}
