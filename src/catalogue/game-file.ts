import { join } from "node:path";
import { type Problem, unreadable } from "../engine/problem.js";
import { buildEntry } from "../formats/game-data.js";
import type { GameFileEntry, GameOrCourse } from "../formats/source.js";
import { gameIdOfFile, sourceOfFolder } from "./game-source.js";
import { readInThread } from "./game-threads.js";
import { type ParseRequest, parseRequest } from "./game-worker.js";
import { readFileWithinLimit } from "./read-file.js";
import {
  listStoryFiles,
  locateStoryLine,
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

/** Some bytes, and the games that they gave. */
export interface FileReading {
  readonly bytes: Uint8Array;
  readonly entries: GameFileEntry[];
}

interface ReadOptions {
  /** Others are waiting on this thread, so even a small file is read in another. */
  readonly isServing?: boolean;
  /** If the file holds these bytes, they are not parsed again. */
  readonly known?: FileReading | undefined;
}

/** Reads a file or a story's folder. Only an archive gives more than one. */
export async function readGameFiles(file: string, options: ReadOptions = {}): Promise<GameFile[]> {
  return (await readEntries(file, options)).map(({ value, problems, ...rest }) => {
    return { ...rest, file, content: value, problems: problems.map((one) => ({ file, ...one })) };
  });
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

async function readEntries(path: string, options: ReadOptions): Promise<GameFileEntry[]> {
  const { names, failure } = await listStoryFiles(path);
  if (names.length > 0) return readFolder(path, options);
  const id = gameIdOfFile(path);
  const bytes = failure ?? (await readFileWithinLimit(path));
  if (typeof bytes === "string") return [{ id, ...unreadable(null, bytes) }];
  if (id === "") return [{ id, ...unreadable(null, NAMELESS) }];
  const { known } = options;
  if (known && Buffer.compare(known.bytes, bytes) === 0) return known.entries;
  return parseAndBuild(id, { path, bytes }, bytes.length, options);
}

async function readFolder(path: string, options: ReadOptions) {
  const { id } = sourceOfFolder(path);
  if (id === "") return [{ id, ...unreadable(null, NAMELESS) }];
  const { value: twee, problems, parts } = await readStoryFolder(path);
  const size = twee?.reduce((sum, { text }) => sum + text.length, 0) ?? 0;
  const [story] = twee ? await parseAndBuild(id, { path, twee }, size, options) : [];
  return [{ id, value: story?.value, problems: [...problems, ...(story?.problems ?? [])], parts }];
}

/** For a smaller file, starting a thread would take longer than reading it. */
const MIN_BYTES_FOR_THREAD = 2 ** 20;

async function parseAndBuild(
  id: string,
  request: ParseRequest,
  size: number,
  { isServing }: ReadOptions,
) {
  if (isServing || size >= MIN_BYTES_FOR_THREAD) return readInThread(id, request);
  return parseRequest(request).map(buildEntry);
}

/** Reads bytes that are not on the disk yet, as if they were this file. */
export async function readUnsaved(path: string, bytes: Uint8Array): Promise<FileReading> {
  return { bytes, entries: await readInThread(gameIdOfFile(path), { path, bytes }) };
}
