import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import { slug } from "../../engine/slug.js";
import type { Content } from "../../formats/content.js";
import { readGame } from "../../formats/game-file.js";
import { MAX_FILE_BYTES } from "../../formats/limits.js";
import { type Problem, type Reading, unreadable } from "../../formats/problem.js";
import { PICTURE_FILE, type Source } from "../../formats/source.js";

export interface FileProblem extends Problem {
  readonly file: string;
}

export interface GameFile {
  readonly file: string;
  readonly content: Content | undefined;
  readonly problems: readonly FileProblem[];
}

/** What editors and operating systems leave lying in a folder. */
const NOT_A_GAME = /^[.#~]|~$|^(thumbs\.db|desktop\.ini)$|\.(bak|tmp|sw[op]|part|crdownload)$/i;

/** The game files in a folder, or the path itself if it is no folder. */
export async function listGameFiles(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [path];
  return entries
    .filter((entry) => !entry.isDirectory())
    .filter(({ name }) => !NOT_A_GAME.test(name) && !PICTURE_FILE.test(name))
    .map(({ name }) => join(path, name))
    .sort();
}

export async function readGameFile(file: string): Promise<GameFile> {
  const { value, problems } = await read(file);
  return { file, content: value, problems: problems.map((problem) => ({ file, ...problem })) };
}

export function idOfFile(file: string): string {
  return slug(parse(file).name);
}

export function formatProblem({ file, line, severity, message }: FileProblem): string {
  const place = line === null ? file : `${file}:${line}`;
  return `${place}: ${severity === "warning" ? "warning: " : ""}${message}`;
}

/** What a text takes from being kept in this file. */
export function sourceAt(file: string): Source {
  const { dir, name } = parse(file);
  const locate = (picture: string) => {
    const path = resolve(dir, picture);
    return { path, exists: existsSync(path) };
  };
  return { id: idOfFile(file), title: name, locate };
}

async function read(file: string): Promise<Reading<Content>> {
  const bytes = await readBounded(file);
  if (typeof bytes === "string") return unreadable(null, bytes);
  const source = sourceAt(file);
  if (source.id === "")
    return unreadable(null, "A game is named after its file. Put a letter in the name.");
  return readGame(bytes, source);
}

/** The file's bytes, or why not. */
export async function readBounded(file: string): Promise<Uint8Array | string> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) return "This is not a file that can be read.";
    if (stats.size <= MAX_FILE_BYTES) return await readFile(file);
    return `This file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Split the game in two.`;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "There is no such file. Check its name and its folder.";
    return `This file cannot be opened (${code}). Check that it may be read.`;
  }
}
