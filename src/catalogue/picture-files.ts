import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { GameSource } from "../formats/source.js";

/**
 * The folder of the pictures that were uploaded for one game's file, such as `tale.md.pictures`.
 * It may not exist. A story that is a folder keeps its pictures inside itself.
 */
export function ownPicturesFolder(file: string): string {
  return `${file}.pictures`;
}

/**
 * Makes a function that finds a picture: among the game's own, and then in the folder that it may
 * share with other games. A missing one has the path where its author would put it.
 */
export function createPictureLocator(shared: string, own?: string): Required<GameSource>["locate"] {
  const findFile = createFileFinder();
  return (name, story = "") => {
    const path = (own && findFile(resolve(own, story), name)) ?? findFile(resolve(shared), name);
    return { path: path ?? resolve(shared, name), exists: path !== undefined };
  };
}

/** Windows and macOS ignore case in a file's name, and macOS writes accents apart from letters. */
export function foldFileName(name: string): string {
  return name.normalize().toLowerCase();
}

/** Finds a file as its author's system would. Each folder is listed once. */
function createFileFinder() {
  const listings = new Map<string, Map<string, string>>();
  const findEntry = (folder: string, name: string) => {
    if (existsSync(join(folder, name))) return join(folder, name);
    const listing = listings.get(folder) ?? listByFoldedName(folder);
    listings.set(folder, listing);
    const found = listing.get(foldFileName(name));
    return found && join(folder, found);
  };
  return (folder: string, name: string) =>
    name
      .split("/")
      .reduce<string | undefined>((path, part) => path && findEntry(path, part), folder);
}

function listByFoldedName(folder: string): Map<string, string> {
  try {
    return new Map(
      readdirSync(folder)
        .sort()
        .map((name) => [foldFileName(name), name]),
    );
  } catch {
    // The picture is then reported as missing.
    return new Map();
  }
}
