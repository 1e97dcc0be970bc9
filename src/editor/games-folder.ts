import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { replaceFile, replaceInside } from "../store/replace-file.js";
import type { Picture } from "./pictures.js";

const PREVIOUS = ".previous";

/** `DATA/games`: the user's games, their pictures, and the version before each game's last save. */
export class GamesFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** The old text is made safe first, so that no moment comes when it is nowhere. */
  async writeGame(
    file: string,
    bytes: Uint8Array,
    previous: Uint8Array | undefined,
  ): Promise<void> {
    if (previous) await replaceInside(this.path, this.#previousName(file), previous);
    if (this.#holds(file)) await replaceInside(this.path, basename(file), bytes);
    // Any other was named on the command line, by someone who meant wherever it leads.
    else await replaceFile(await realpath(file), bytes);
  }

  previousOf(file: string): string {
    return join(this.path, this.#previousName(file));
  }

  writePicture({ name, bytes }: Picture): Promise<void> {
    return replaceInside(this.path, name, bytes);
  }

  /** Brings a sample's pictures here. One of the user's with the same name is left alone. */
  async copyPictures(pictures: Iterable<readonly [name: string, path: string]>): Promise<void> {
    for (const [name, path] of pictures) {
      if (!existsSync(path) || existsSync(join(this.path, name))) continue;
      await this.writePicture({ name, bytes: await readFile(path) });
    }
  }

  #holds(file: string): boolean {
    return dirname(file) === this.path;
  }

  /** A file from elsewhere may share its name with one here, and must not share its past. */
  #previousName(file: string): string {
    const origin = this.#holds(file) ? "" : `${hash("sha256", resolve(file)).slice(0, 8)}/`;
    return `${PREVIOUS}/${origin}${basename(file)}`;
  }
}
