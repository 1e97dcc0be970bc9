import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { CatalogueEntry } from "../catalogue/catalogue.js";
import { sourceOfFile } from "../catalogue/game-file.js";
import { isRefusal, type Refusal } from "../engine/state.js";
import { isCourse } from "../formats/content.js";
import { readGames } from "../formats/game-file.js";
import { withAnswer } from "./accept-answer.js";
import { encodeTyped } from "./encoding.js";
import type { GamesFolder } from "./games-folder.js";
import { type Manuscript, readManuscript } from "./manuscript.js";
import { type Picture, placePictures } from "./pictures.js";
import type { Unsaved } from "./unsaved.js";

export const NO_FILE: Refusal = { refusal: "This game has no file that can be changed." };

/** A file that the catalogue lists, or just the path of a new one. */
type Subject = Pick<CatalogueEntry, "file"> & Partial<CatalogueEntry>;

/** What a change did to the game's own file. */
export type Edit = "written" | "unchanged" | Unsaved;

/** One game's file, opened for one change. A sample is read from its own, and written as a copy. */
export class Desk {
  /** Where the game is written to. */
  readonly file: string;
  readonly now: Manuscript | undefined;
  readonly #folder: GamesFolder;
  readonly #subject: Subject;
  /** The file that `now` was read from. */
  readonly #origin: string;

  private constructor(
    folder: GamesFolder,
    subject: Subject,
    { file, origin }: { file: string; origin: string },
    now: Manuscript | undefined,
  ) {
    this.file = file;
    this.now = now;
    this.#folder = folder;
    this.#subject = subject;
    this.#origin = origin;
  }

  static async open(folder: GamesFolder, subject: Subject): Promise<Desk> {
    const file = subject.isSample ? join(folder.path, basename(subject.file)) : subject.file;
    // The catalogue may not yet have seen a copy that was made a moment ago.
    const origin = existsSync(file) ? file : subject.file;
    return new Desk(folder, subject, { file, origin }, await readManuscript(origin));
  }

  /** An archive may hold stories that cannot be played, if one can and none that is served breaks. */
  async saveText(
    text: string,
    version: string | undefined,
    isServed: (id: string) => boolean,
  ): Promise<Edit> {
    const { now } = this;
    const bytes = encodeTyped(text, now?.bytes);
    const entries = readGames(bytes, sourceOfFile(this.#origin));
    const broken = entries.filter(({ value }) => !value);
    const lost = broken.filter(({ id }) => broken.length === entries.length || isServed(id));
    if (lost.length > 0) {
      const problems = lost.flatMap((entry) => entry.problems);
      return { refusal: "This text cannot be read, so it has not been saved.", problems };
    }
    // Saving the same text twice, as a double click does, must not push out the previous version.
    if (now && Buffer.compare(bytes, now.bytes) === 0) return "unchanged";
    if (now && now.version !== version) {
      return { refusal: "The file holds a text that you have not seen.", rival: now };
    }
    return this.#write(bytes);
  }

  async addAnswer(place: string, answer: string): Promise<Edit> {
    if (!this.now) return NO_FILE;
    const bytes = withAnswer(this.now.bytes, sourceOfFile(this.file), place, answer);
    return isRefusal(bytes) ? bytes : this.#write(bytes);
  }

  async addPictures(uploads: readonly Picture[]): Promise<Edit> {
    const pictures = placePictures(uploads, [...this.#pictures.keys()]);
    if (isRefusal(pictures)) return pictures;
    const inside = this.#subject.parts ? `${basename(this.file)}/` : "";
    for (const { name, bytes } of pictures) {
      await this.#folder.writePicture({ name: inside + name, bytes });
    }
    // A sample becomes the user's own, since only then does it look here for its pictures.
    return this.#isSample && this.now ? this.#write(this.now.bytes) : "unchanged";
  }

  async #write(bytes: Uint8Array): Promise<Edit> {
    if (this.#isSample) await this.#folder.copyPictures(this.#pictures);
    await this.#folder.writeGame(this.file, bytes, this.now?.bytes);
    return "written";
  }

  get #isSample(): boolean {
    return this.#origin !== this.file;
  }

  get #pictures(): ReadonlyMap<string, string> {
    const { content } = this.#subject;
    return (content && !isCourse(content) && content.pictures) || new Map();
  }
}
