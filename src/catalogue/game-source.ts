import { basename, dirname, parse, resolve } from "node:path";
import type { GameSource } from "../formats/source.js";
import { slugify } from "../text/names.js";
import { createPictureLocator, ownPicturesFolder } from "./picture-files.js";

export function gameIdOfFile(file: string): string {
  return slugify(parse(file).name);
}

/** The id, default title and picture folder that a game gets from its file's path. */
export function sourceOfFile(file: string): GameSource {
  return sourceIn(dirname(file), parse(file).name, ownPicturesFolder(file));
}

/** The same for a story that is a folder. */
export function sourceOfFolder(folder: string): GameSource {
  return sourceIn(folder, basename(resolve(folder)));
}

function sourceIn(folder: string, name: string, ownPictures?: string): GameSource {
  return { id: slugify(name), title: name, locate: createPictureLocator(folder, ownPictures) };
}
