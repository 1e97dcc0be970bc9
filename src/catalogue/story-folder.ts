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
import { listStoryFiles, readFileWithinLimit, TWEE_FILE } from "./source-files.js";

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
  const { names, isWhole } = await listStoryFiles(folder);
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
