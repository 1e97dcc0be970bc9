import { basename, dirname, join, parse, resolve } from "node:path";
import { type Problem, unreadable } from "../engine/problem.js";
import { readGames } from "../formats/game-file.js";
import type { GameFileEntry, GameOrCourse, GameSource } from "../formats/source.js";
import { readTweeStory } from "../formats/twine/read-twine.js";
import { slugify } from "../text/names.js";
import { createPictureLocator, ownPicturesFolder } from "./picture-files.js";
import {
  listStoryFiles,
  locateStoryLine,
  readFileWithinLimit,
  readStoryFolder,
  type StoryFileStart,
} from "./story-folder.js";

export interface FileProblem extends Problem {
  readonly file: string;
}

/** One game as it is kept: in a file, in an archive with others, or in a folder. */
export interface GameFile {
  readonly id: string;
  readonly file: string;
  readonly content: GameOrCourse | undefined;
  /** Their lines are those of the game's whole text. `locateProblems` gives those of a folder's files. */
  readonly problems: readonly FileProblem[];
  /** The files of a story that is a folder. */
  readonly parts?: readonly StoryFileStart[] | undefined;
}

const NAMELESS = "A game is named after its file. Put a letter in the name.";

/** Reads a file or a story's folder. Only an archive gives more than one. */
export async function readGameFiles(file: string): Promise<GameFile[]> {
  return (await readEntries(file)).map(({ value, problems, ...rest }) => {
    return { ...rest, file, content: value, problems: problems.map((one) => ({ file, ...one })) };
  });
}

export function gameIdOfFile(file: string): string {
  return slugify(parse(file).name);
}

/** Where a line of a game's text is: in its file, or in one of its folder's files. */
export function locateLine({ file, parts }: Pick<GameFile, "file" | "parts">, line: number | null) {
  const place = locateStoryLine(parts, line);
  return place ? { file: join(file, place.name), line: place.line } : { file, line };
}

/** A game's problems, each with the file and the line that an author would open. */
export function locateProblems({
  problems,
  parts,
}: Pick<GameFile, "problems" | "parts">): FileProblem[] {
  return problems.map((one) => ({ ...one, ...locateLine({ ...one, parts }, one.line) }));
}

export function formatLocation({ file, line }: Pick<FileProblem, "file" | "line">): string {
  return line === null ? file : `${file}:${line}`;
}

export function formatProblem(problem: FileProblem): string {
  const { severity, message } = problem;
  return `${formatLocation(problem)}: ${severity === "warning" ? "warning: " : ""}${message}`;
}

/** The id, default title and picture folder that a game gets from its file's path. */
export function sourceOfFile(file: string): GameSource {
  return sourceIn(dirname(file), parse(file).name, ownPicturesFolder(file));
}

function sourceIn(folder: string, name: string, ownPictures?: string): GameSource {
  return { id: slugify(name), title: name, locate: createPictureLocator(folder, ownPictures) };
}

async function readEntries(path: string): Promise<GameFileEntry[]> {
  const { names, failure } = await listStoryFiles(path);
  if (names.length > 0) return [await readFolder(path)];
  return failure ? [{ id: gameIdOfFile(path), ...unreadable(null, failure) }] : readFile(path);
}

async function readFile(file: string): Promise<GameFileEntry[]> {
  const bytes = await readFileWithinLimit(file);
  const source = sourceOfFile(file);
  if (typeof bytes === "string") return [{ id: source.id, ...unreadable(null, bytes) }];
  return source.id === "" ? [{ id: "", ...unreadable(null, NAMELESS) }] : readGames(bytes, source);
}

async function readFolder(folder: string): Promise<GameFileEntry & Pick<GameFile, "parts">> {
  const source = sourceIn(folder, basename(resolve(folder)));
  const { id } = source;
  if (id === "") return { id, ...unreadable(null, NAMELESS) };
  const { value: files, problems, parts } = await readStoryFolder(folder);
  const story = files && readTweeStory(files, source);
  return { id, value: story?.value, problems: [...problems, ...(story?.problems ?? [])], parts };
}
