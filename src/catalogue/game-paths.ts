import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { PICTURE_FILE } from "../formats/source.js";
import { readGameFiles } from "./game-file.js";
import { LITTER, storyFilesIn, TWEE_FILE } from "./story-files.js";
import { holdsSeveralStories } from "./story-folder.js";

/** What a story's own folder has beside its Twee. `index.html` is the same story, compiled. */
const COMPANION = /^(?:readme|index|licen[cs]e|changelog|notes|todo)\b/i;

/** The games in a folder of games: its files, and each folder in it that has Twee files. */
export async function listGamesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [folder];
  const paths: string[] = [];
  for (const entry of entries.filter(({ name }) => !LITTER.test(name))) {
    const path = join(folder, entry.name);
    const isGame = entry.isDirectory()
      ? (await storyFilesIn(path)).names.length > 0
      : !PICTURE_FILE.test(entry.name);
    if (isGame) paths.push(path);
  }
  return paths.sort();
}

/** The games at a path that someone has named: a file, a story's folder, or a folder of games. */
export async function listGamesAt(path: string): Promise<string[]> {
  return (await isStoryFolder(path)) ? [path] : listGamesIn(path);
}

/** The same for paths that are looked at again and again. Each stays the kind that it first was. */
export function steadyLister(): (path: string) => Promise<string[]> {
  const areStories = new Map<string, boolean>();
  return async (path) => {
    if (!areStories.has(path)) areStories.set(path, await isStoryFolder(path));
    return areStories.get(path) ? [path] : listGamesIn(path);
  };
}

/** Whether a folder's Twee files need joining into one story, with no other game beside them. */
async function isStoryFolder(path: string): Promise<boolean> {
  const twee = (await storyFilesIn(path)).names.filter((name) => TWEE_FILE.test(name));
  const holders = new Set(twee.map((name) => name.split("/")[0]));
  if (holders.size < 2 || (await holdsSeveralStories(path))) return false;
  for (const other of await listGamesIn(path)) {
    if (holders.has(basename(other)) || COMPANION.test(basename(other))) continue;
    if ((await readGameFiles(other)).some(({ content }) => content)) return false;
  }
  return true;
}
