import { hash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { lstat, readFile, realpath, stat, unlink } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { detectTwineContainer } from "../formats/twine/read-twine.js";
import { makeFolder, replaceFile, syncFolder } from "../store/disk.js";
import { ignoreErrorCodes } from "../store/errors.js";
import { WINDOWS_DEVICE_NAME } from "../store/lowdb/file-name.js";
import { ENGLISH } from "../text/language.js";
import { type Message, msg } from "../text/message.js";
import { slugify } from "../text/names.js";
import type { PictureFile } from "./pictures.js";

const PREVIOUS = ".previous";

/** `DATA/games` or a teacher's folder: games, their pictures, and each one's previous version. */
export class GamesFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** The previous text is written first, so that a crash cannot lose it. */
  async writeGame(file: string, bytes: Uint8Array, previous: Uint8Array | undefined) {
    if (previous) await writeInside(this.path, this.#previousName(file), previous);
    if (this.holds(file)) await writeInside(this.path, basename(file), bytes);
    // A file outside the folder was named on the command line, so a link to it is followed.
    else await writeInPlace(await realpath(file), bytes);
  }

  async deleteGame(file: string, bytes: Uint8Array): Promise<void> {
    await writeInside(this.path, this.#previousName(file), bytes);
    await unlink(file);
    await syncFolder(this.path);
  }

  previousOf(file: string): string {
    return join(this.path, this.#previousName(file));
  }

  writePicture({ name, bytes }: PictureFile): Promise<void> {
    return writeInside(this.path, name, bytes);
  }

  /** Brings a sample's pictures here. One of the user's with the same name is left alone. */
  async copyPictures(pictures: Iterable<readonly [name: string, path: string]>): Promise<void> {
    for (const [name, path] of pictures) {
      if (!existsSync(path) || existsSync(join(this.path, name))) continue;
      await this.writePicture({ name, bytes: await readFile(path) });
    }
  }

  holds(file: string): boolean {
    return dirname(file) === this.path;
  }

  /** A file from elsewhere may share its name with one here, and must not share its previous version. */
  #previousName(file: string): string {
    const origin = this.holds(file) ? "" : `${hash("sha256", resolve(file)).slice(0, 8)}/`;
    return `${PREVIOUS}/${origin}${basename(file)}`;
  }
}

/** Even at four bytes a letter, this is well inside every file system's limit. */
const MAX_NAME_LETTERS = 48;

const EXTENSION = /\.(md|markdown|txt|csv|tsv|twee|tw|html?)$/i;

/** A file name that is safe on every system, from any words. Undefined if `wanted` has no letter. */
export function safeGameFileName(wanted: string, text: string): string | undefined {
  const name = wanted.trim();
  const id = slugify([...slugify(name.replace(EXTENSION, ""))].slice(0, MAX_NAME_LETTERS).join(""));
  if (id === "") return undefined;
  const extension = EXTENSION.exec(name)?.[0].toLowerCase() ?? extensionFor(text);
  return `${id}${WINDOWS_DEVICE_NAME.test(id) ? "-game" : ""}${extension}`;
}

function extensionFor(text: string): string {
  const twine = detectTwineContainer(text);
  return twine?.isCertain ? `.${twine.kind}` : ".md";
}

/** A write that would not be safe. */
export class UnsafePathError extends Error {
  override readonly name = "UnsafePathError";

  constructor(readonly wording: Message) {
    super(ENGLISH.format(wording));
  }
}

async function writeInPlace(file: string, bytes: Uint8Array): Promise<void> {
  // The catalogue skips a name that starts with a dot.
  const temp = join(dirname(file), `.${randomUUID()}.tmp`);
  const before = await stat(file).catch(ignoreErrorCodes("ENOENT"));
  await replaceFile(file, [bytes], temp, before?.mode);
  await syncFolder(dirname(file));
}

/** Writes to a name such as `pictures/key.png`, and refuses one that leads out of the folder. */
async function writeInside(folder: string, name: string, bytes: Uint8Array): Promise<void> {
  const parts = name.split("/");
  let path = folder;
  for (const [index, part] of parts.entries()) {
    path = join(path, part);
    const found = await lstat(path).catch(ignoreErrorCodes("ENOENT"));
    const fits = !found || (index === parts.length - 1 ? found.isFile() : found.isDirectory());
    if (!fits || part === "..") {
      throw new UnsafePathError(msg("editor.inTheWay", { part }));
    }
  }
  await makeFolder(dirname(path));
  await writeInPlace(path, bytes);
}
