import { basename, dirname, parse, resolve } from "node:path";
import type { GameSource } from "../formats/source.js";
import { slugify } from "../text/names.js";
import { createPictureLocator, ownPicturesFolder } from "./picture-files.js";
import { idPrefixOf } from "./teacher-folders.js";

export function gameIdOfFile(file: string): string {
  return gameIdAt(file, parse(file).name);
}

/** The id, default title and picture folder that a game gets from its file's path. */
export function sourceOfFile(file: string): GameSource {
  return {
    id: gameIdOfFile(file),
    title: parse(file).name,
    locate: createPictureLocator(dirname(file), ownPicturesFolder(file)),
  };
}

/** The same for a story that is a folder. */
export function sourceOfFolder(folder: string): GameSource {
  const name = basename(resolve(folder));
  return { id: gameIdAt(folder, name), title: name, locate: createPictureLocator(folder) };
}

/** Empty if the name has no letter. */
function gameIdAt(path: string, name: string): string {
  const slug = slugify(name);
  return slug && idPrefixOf(dirname(path)) + slug;
}
