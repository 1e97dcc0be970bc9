import type { ReadResult } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import type { Course } from "../quests/quest.js";

/** A course, with the games that it names: only a catalogue can tell whether those exist. */
export interface ParsedCourse extends Course {
  readonly namedGames: readonly { readonly id: string; readonly line: number }[];
}

/** What a file can hold. */
export type GameOrCourse = IGame | ParsedCourse;

/** One of the things in a file. It has its id whether or not it can be read. */
export interface GameFileEntry extends ReadResult<GameOrCourse> {
  readonly id: string;
}

export function isCourse(content: GameOrCourse): content is ParsedCourse {
  return "namedGames" in content;
}
