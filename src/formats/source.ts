import type { ReadResult } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import type { Course } from "../quests/quest.js";

/** What a game takes from where its text is kept. */
export interface GameSource {
  readonly id: string;
  /** Stands in where the text gives no title. */
  readonly title: string;
  /**
   * Looks for a picture beside the text. Without this, every picture is missing.
   * `story` tells apart the stories of an archive: it is what each adds to the file's id.
   */
  locate?(name: string, story?: string): { readonly path: string; readonly exists: boolean };
}

export const PICTURE_FILE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;

const AUDIO_FILE = /\.(mp3|m4a|aac|wav|ogg|oga|opus|flac)$/i;
const VIDEO_FILE = /\.(mp4|m4v|webm|ogv|mov)$/i;

/** Whether a file's name or address is that of sound or of video. */
export function mediaKindOf(address: string): "audio" | "video" | undefined {
  const name = address.replace(/^(https:[^?#]*)[?#].*/is, "$1");
  if (AUDIO_FILE.test(name)) return "audio";
  return VIDEO_FILE.test(name) ? "video" : undefined;
}

/** Whether a file is of a kind that a game may show or play. */
export function isServable(name: string): boolean {
  return PICTURE_FILE.test(name) || mediaKindOf(name) !== undefined;
}

export const EMBEDDED_PICTURE = /^data:image\/(?:png|jpe?g|gif|webp|avif|svg\+xml)[;,]/i;

const DISK_PATH = /^(file:\/{0,3}|[a-z]:[\\/]|~?\/(?!\/)|\\\\).{24,}([\\/][^\\/]+)$/is;

/** Leaves out the folders of a long path on the author's disk, so that a message has room for its name. */
export function shortenDiskPath(address: string): string {
  return address.replace(DISK_PATH, "$1…$2");
}

export const PICTURE_ADVICE =
  "Use a PNG, JPEG, GIF, WebP, AVIF or SVG file in or below the game's folder, or an https: address.";

/** The name of the picture in or below the game's folder that an address means, if it means one. */
export function parsePictureName(address: string): string | undefined {
  const name = parseFileName(address);
  return name !== undefined && PICTURE_FILE.test(name) ? name : undefined;
}

/** The same for any kind of file. */
export function parseFileName(address: string): string | undefined {
  const name = percentDecode(address).replaceAll("\\", "/").replace(/^\.\//, "").normalize();
  const isBeside = name
    .split("/")
    .every((part) => /^[^.:\p{Cc}\p{Cs}][^:\p{Cc}\p{Cs}]*$/u.test(part));
  return isBeside ? name : undefined;
}

/** Undoes %20 and its kind. A lone percent sign is just that. */
export function percentDecode(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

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
