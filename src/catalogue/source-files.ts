import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { MAX_FILE_BYTES, MAX_STORY_FILES, MAX_STORY_FOLDERS } from "../formats/limits.js";

/** What editors and operating systems leave lying in a folder. */
export const JUNK_FILE =
  /^[.#~]|~$|^(thumbs\.db|desktop\.ini)$|\.(bak|tmp|sw[op]|part|crdownload)$/i;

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
}

/** The Twee files in and below a folder, with its scripts and stylesheets. No link is followed. */
export async function listStoryFiles(folder: string): Promise<StoryFiles> {
  const names: string[] = [];
  const folders = [""];
  const isWithinLimits = () =>
    folders.length <= MAX_STORY_FOLDERS && names.length <= MAX_STORY_FILES;
  for (const inside of folders) {
    const entries = await readdir(join(folder, inside), { withFileTypes: true }).catch(() => []);
    for (const entry of entries.filter(({ name }) => !JUNK_FILE.test(name) && !TOOLS.test(name))) {
      const name = inside + entry.name;
      if (entry.isDirectory()) folders.push(`${name}/`);
      else if (TWEE_FILE.test(name) || SCRIPT_OR_STYLESHEET.test(name)) names.push(name);
    }
    if (!isWithinLimits()) break;
  }
  const hasTwee = names.some((name) => TWEE_FILE.test(name));
  return { names: hasTwee ? names.sort() : [], isWhole: isWithinLimits() };
}

/** Returns the file's bytes, or a sentence on why they cannot be read. */
export async function readFileWithinLimit(file: string): Promise<Uint8Array | string> {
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
