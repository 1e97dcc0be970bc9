import { readFileSync, statSync } from "node:fs";
import { basename, posix, resolve } from "node:path";
import type { CatalogueEntry } from "../catalogue/catalogue.js";
import { gameIdOfFile } from "../catalogue/game-source.js";
import { isCourse } from "../formats/source.js";
import { joinStoryFolder, readFileSnapshot } from "./file-edit.js";

/** All that a copy of a game needs. */
interface Original {
  /** The name of its file. A story that is a folder becomes one Twee file. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Where each picture goes among the copy's own, and where it is now. */
  readonly pictures: readonly (readonly [name: string, path: string])[];
  /** What a story of an archive adds to the id of the file. The archive is copied whole. */
  readonly storySuffix: string;
}

/** Undefined if the game's file cannot be read. */
export async function readOriginal(
  { id, file, parts }: CatalogueEntry,
  entries: readonly CatalogueEntry[],
): Promise<Original | undefined> {
  const body = parts ? await joinStoryFolder(file) : (await readFileSnapshot(file))?.bytes;
  if (body === undefined) return undefined;
  const suffixOf = (story: string) => (parts ? "" : story.slice(gameIdOfFile(file).length));
  const pictures = entries.flatMap(({ content, ...story }) => {
    if (story.file !== file || !content || isCourse(content)) return [];
    const folder = suffixOf(story.id).slice(1);
    return Array.from(
      content.pictures ?? [],
      ([name, path]) => [posix.join(folder, name), path] as const,
    );
  });
  const name = basename(resolve(file)) + (parts ? ".twee" : "");
  return { name, bytes: Buffer.from(body), pictures, storySuffix: suffixOf(id) };
}

export function holdsBytes(file: string, bytes: Uint8Array): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return (
    stats?.isFile() === true && stats.size === bytes.length && readFileSync(file).equals(bytes)
  );
}
