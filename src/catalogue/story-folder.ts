import { join } from "node:path";
import { error, hasError, type Problem, type ReadResult, unreadable } from "../engine/problem.js";
import {
  formatOverLimit,
  MAX_FILE_BYTES,
  MAX_STORY_FILES,
  MAX_STORY_FOLDERS,
} from "../formats/limits.js";
import { createLineCounter, decodeText } from "../formats/text.js";
import { areOneStory, type TweeFile } from "../formats/twine/twee.js";
import { hasErrorCode } from "../store/errors.js";
import { explainReadFailure, JUNK_FILE, listFolder, readFileWithinLimit } from "./read-file.js";

/** In a folder, as for any Twee compiler, it is the name that makes a file part of the story. */
export const TWEE_FILE = /\.tw(?:ee)?$/i;
const SCRIPT_OR_STYLESHEET = /\.(?:js|css)$/i;

/** Where a compiler keeps its own scripts. */
const TOOLS = /^(?:node_modules|story-?formats)$/i;

export interface StoryFiles {
  /** From the folder, with "/" between the parts. There are none unless one of them is Twee. */
  readonly names: readonly string[];
  /** False if the folder is over the limits, and so `names` is incomplete. */
  readonly isWhole: boolean;
  /** Why `names` may be incomplete, if the system failed to list a folder. */
  readonly failure: string | undefined;
}

/** A folder that gives one of these is no part of a story: it is a file, is gone or is private. */
const NOT_LISTABLE = ["ENOTDIR", "ENOENT", "EACCES", "EPERM"];

/** The Twee files in and below a folder, with its scripts and stylesheets. No link is followed. */
export async function listStoryFiles(folder: string): Promise<StoryFiles> {
  const names: string[] = [];
  const folders = [""];
  let failure: string | undefined;
  const isWithinLimits = () =>
    folders.length <= MAX_STORY_FOLDERS && names.length <= MAX_STORY_FILES;
  for (const inside of folders) {
    const entries = await listFolder(join(folder, inside)).catch((error) => {
      if (!hasErrorCode(error, ...NOT_LISTABLE)) failure = explainReadFailure(error);
      return [];
    });
    for (const entry of entries.filter(({ name }) => !JUNK_FILE.test(name) && !TOOLS.test(name))) {
      const name = inside + entry.name;
      if (entry.isDirectory()) folders.push(`${name}/`);
      else if (TWEE_FILE.test(name) || SCRIPT_OR_STYLESHEET.test(name)) names.push(name);
    }
    if (!isWithinLimits()) break;
  }
  const hasTwee = names.some((name) => TWEE_FILE.test(name));
  return { names: hasTwee ? names.sort() : [], isWhole: isWithinLimits(), failure };
}

/** One file of a folder. The story's line numbers run on from one file to the next. */
export interface StoryFileStart {
  readonly name: string;
  readonly firstLine: number;
}

export interface StoryFolder extends ReadResult<readonly TweeFile[]> {
  readonly parts: readonly StoryFileStart[];
}

const SEVERAL = error(
  null,
  "This folder holds several stories, since more than one file has a title, StoryData or a start. " +
    "Give each story a file or a folder of its own, directly in the games folder.",
);

/** The texts of a folder's story. Joined end to end, they are the same story as one file. */
export async function readStoryFolder(folder: string): Promise<StoryFolder> {
  const { names, isWhole, failure } = await listStoryFiles(folder);
  if (failure) return { ...unreadable(null, failure), parts: [] };
  if (!isWhole)
    return refused(
      formatOverLimit("This folder", MAX_STORY_FILES, `files in ${MAX_STORY_FOLDERS} folders`),
    );

  const files: (StoryFileStart & TweeFile)[] = [];
  const problems: Problem[] = [];
  let [firstLine, room] = [1, MAX_FILE_BYTES];
  for (const name of names) {
    const bytes = await readFileWithinLimit(join(folder, name));
    room -= bytes.length;
    if (room < 0)
      return refused(formatOverLimit("This folder", MAX_FILE_BYTES / 2 ** 20, "MB of text"));
    const read = typeof bytes === "string" ? unreadable(null, bytes) : decodeText(bytes);
    const text = `${asTwee(name, read.value ?? "").trimEnd()}\n\n`;
    problems.push(
      ...read.problems.map((one) => ({ ...one, line: firstLine + (one.line ?? 1) - 1 })),
    );
    files.push({ name, text, firstLine });
    firstLine = createLineCounter(text, firstLine)(text.length);
  }
  if (!areOneStory(files.map(({ text }) => text))) problems.push(SEVERAL);
  const parts = files.map(({ name, firstLine }) => ({ name, firstLine }));
  return { value: hasError(problems) ? undefined : files, problems, parts };
}

export async function holdsSeveralStories(folder: string): Promise<boolean> {
  return (await readStoryFolder(folder)).problems.includes(SEVERAL);
}

/** The file that has this line of a folder's story, and its own number for the line. */
export function locateStoryLine(parts: readonly StoryFileStart[] | undefined, line: number | null) {
  if (line === null) return undefined;
  const part = parts?.findLast(({ firstLine }) => firstLine <= line);
  return part && { name: part.name, line: line - part.firstLine + 1 };
}

/** A script or a stylesheet joins the story as the passage that a compiler would make of it. */
function asTwee(name: string, text: string): string {
  if (TWEE_FILE.test(name)) return text;
  const header = name.replace(/[\\[\]{}\s]/g, "_");
  const tag = /\.js$/i.test(name) ? "script" : "stylesheet";
  return `:: ${header} [${tag}]\n${text.replace(/^::/gm, "\\::")}`;
}

function refused(fault: string): StoryFolder {
  return { ...unreadable(null, `${fault} Move out what is no part of the story.`), parts: [] };
}
