import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { isRefusal, type Refusal } from "../../engine/outcome.js";
import { isCourse } from "../../formats/content.js";
import { readGames } from "../../formats/game-file.js";
import type { Problem } from "../../formats/problem.js";
import { type Store, StoreError } from "../../store/store.js";
import { inTurn } from "../admin/turns.js";
import type { Catalogue, Listing } from "../catalogue/catalogue.js";
import { idOfFile, sourceAt } from "../catalogue/game-file.js";
import type { Log } from "../log.js";
import { withAnswer } from "./accept-answer.js";
import { Editions } from "./editions.js";
import { encodeTyped } from "./encoding.js";
import { fileNameFor } from "./file-name.js";
import { GamesFolder } from "./games-folder.js";
import { type Manuscript, readManuscript } from "./manuscript.js";
import { type Picture, placePictures } from "./pictures.js";
import { UnsafePathError } from "./replace-file.js";
import { faultsOf } from "./vetting.js";

export interface Saved {
  readonly id: string;
}

/** A save that wrote nothing. */
export interface Unsaved extends Refusal {
  /** Why the text cannot be read. */
  readonly problems?: readonly Problem[];
  /** What the save would have overwritten unseen. Quote its version to go ahead. */
  readonly rival?: Manuscript;
}

/** Where a game is written to, and what it holds now. A sample is read from its own file. */
interface Desk {
  readonly file: string;
  readonly now: Manuscript | undefined;
  readonly sample?: Listing;
  /** Which game is meant, where the file may hold several. */
  readonly id?: string | undefined;
}

const NAMED_ONLY: Refusal = {
  refusal:
    "This server was started with named games, so it takes no new games or pictures. " +
    "Start it without naming any.",
};

const NO_FILE: Refusal = { refusal: "This game has no file that can be changed." };

export const IN_A_FOLDER: Refusal = {
  refusal: "This story is a folder of files. Edit them there, and it is read again as you save.",
};

/** Changes the games' files. A change is durable, and is being served, by the time it resolves. */
export class Workshop {
  readonly #catalogue: Catalogue;
  readonly #folder: GamesFolder;
  readonly #log: Log;
  readonly #store: Store;
  readonly #editions: Editions;

  constructor(catalogue: Catalogue, folder: string, store: Store, log: Log) {
    this.#catalogue = catalogue;
    this.#folder = new GamesFolder(folder);
    this.#log = log;
    this.#store = store;
    this.#editions = new Editions(catalogue, store, log);
  }

  /** Takes in what has been saved through other servers. */
  catchUp(): Promise<void> {
    return this.#editions.catchUp();
  }

  get listings(): readonly Listing[] {
    return this.#catalogue.listings;
  }

  /** Why no game or picture can be added, if none can. */
  get closed(): Refusal | undefined {
    return this.#catalogue.watches(this.#folder.path) ? undefined : NAMED_ONLY;
  }

  /** The file that this id stands for. Of the user's own, one that gives a game comes first. */
  find(id: string): Listing | undefined {
    if (id === "" || this.#catalogue.isBuiltIn(id)) return undefined;
    const named = this.listings.filter((listing) => listing.id === id);
    return named.find(({ content, isSample }) => content && !isSample) ?? named[0];
  }

  async open(listing: Listing): Promise<Manuscript | undefined> {
    return (await this.#deskOf(listing)).now;
  }

  async previous({ file, isSample }: Listing): Promise<Manuscript | undefined> {
    return isSample ? undefined : readManuscript(this.#folder.previousOf(file));
  }

  /** Saves a text that was made from this version of the game. */
  save(id: string, text: string, version: string): Promise<Saved | Unsaved> {
    return this.#change(id, async (desk) =>
      this.find(id)?.parts ? IN_A_FOLDER : this.#writeText(desk, text, version),
    );
  }

  /** Adds a game. One that has its id is replaced only if its version is quoted. */
  add(name: string, text: string, version?: string): Promise<Saved | Unsaved> {
    return this.#inTurn(async () => {
      if (this.closed) return this.closed;
      const fileName = fileNameFor(name, text);
      if (!fileName) return { refusal: "Give the game a name with a letter in it.", field: "name" };
      const id = idOfFile(fileName);
      if (this.#catalogue.isBuiltIn(id)) {
        return { refusal: "A built-in game has that name. Choose another.", field: "name" };
      }
      const holder = this.find(id) ?? this.listings.find(({ file }) => idOfFile(file) === id);
      const file = holder?.file ?? join(this.#folder.path, fileName);
      const desk = await this.#deskOf(holder ?? { file, isSample: false });
      if (desk.now || !existsSync(desk.file)) return this.#writeText(desk, text, version);
      const what = holder?.parts ? "a story's folder" : "no game";
      const refusal = `That name belongs to “${basename(file)}”, which is ${what}. Choose another.`;
      return { refusal, field: "name" };
    });
  }

  /** From now on, the question at this place takes this answer too. */
  accept(id: string, place: string, answer: string): Promise<Saved | Unsaved> {
    return this.#change(id, async (desk) => {
      const bytes = desk.now
        ? withAnswer(desk.now.bytes, sourceAt(desk.file), place, answer)
        : NO_FILE;
      return isRefusal(bytes) ? bytes : this.#write(desk, bytes);
    });
  }

  /** Puts each picture where the game's text expects it. If one will not do, none is written. */
  addPictures(id: string, uploads: readonly Picture[]): Promise<Saved | Unsaved> {
    return this.#change(id, async (desk) => {
      const pictures = this.closed ?? placePictures(uploads, [...picturesOf(this.find(id)).keys()]);
      if (isRefusal(pictures)) return pictures;
      const inside = this.find(id)?.parts ? `${basename(desk.file)}/` : "";
      for (const { name, bytes } of pictures) {
        await this.#folder.writePicture({ name: inside + name, bytes });
      }
      // A sample becomes the user's own, since only then does it look here for its pictures.
      return desk.sample && desk.now ? this.#write(desk, desk.now.bytes) : this.#serve(desk);
    });
  }

  #change(id: string, change: (desk: Desk) => Promise<Saved | Unsaved>) {
    return this.#inTurn(async () => {
      const listing = this.find(id);
      return listing ? change({ ...(await this.#deskOf(listing)), id }) : NO_FILE;
    });
  }

  /** One change at a time. A disk that fails is a refusal too, so that what was typed comes back. */
  async #inTurn(change: () => Promise<Saved | Unsaved>): Promise<Saved | Unsaved> {
    try {
      return await inTurn(this.#store, "games", () => this.catchUp().then(change));
    } catch (error) {
      if (error instanceof StoreError) {
        this.#log.error(error.message);
        return { refusal: "The database cannot be reached. Try again in a moment." };
      }
      if (error instanceof UnsafePathError) return { refusal: error.message };
      if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
      this.#log.error({ err: error }, "A game's file could not be written");
      const mend = "Check that the disk has room, and that the folder may be written to.";
      return { refusal: `The file could not be written (${error.code}). ${mend}` };
    }
  }

  async #deskOf(listing: Listing | Pick<Listing, "file" | "isSample">): Promise<Desk> {
    const file = listing.isSample ? join(this.#folder.path, basename(listing.file)) : listing.file;
    // The catalogue may not yet have seen a copy that was made a moment ago.
    if (!listing.isSample || existsSync(file)) return { file, now: await readManuscript(file) };
    return { file, now: await readManuscript(listing.file), sample: this.find(idOfFile(file)) };
  }

  async #writeText(desk: Desk, text: string, version?: string): Promise<Saved | Unsaved> {
    const bytes = encodeTyped(text, desk.now?.bytes);
    const entries = readGames(bytes, sourceAt(desk.sample?.file ?? desk.file));
    const problems = faultsOf(entries, (id) => this.#catalogue.find(id) !== undefined);
    if (problems)
      return { refusal: "This text cannot be read, so it has not been saved.", problems };
    // Saving the same text twice, as a double click does, must not push out the previous version.
    if (desk.now && Buffer.compare(bytes, desk.now.bytes) === 0) return this.#serve(desk);
    if (desk.now && desk.now.version !== version) {
      return { refusal: "The file holds a text that you have not seen.", rival: desk.now };
    }
    return this.#write(desk, bytes);
  }

  async #write(desk: Desk, bytes: Uint8Array): Promise<Saved> {
    const { file, now, sample } = desk;
    await this.#folder.copyPictures(picturesOf(sample));
    await this.#folder.writeGame(file, bytes, now?.bytes);
    this.#log.info({ file }, "Saved by the admin");
    return this.#serve(desk);
  }

  async #serve({ file, id }: Desk): Promise<Saved> {
    await this.#editions.publish(file);
    const held = this.listings.filter((listing) => listing.file === file);
    const meant = held.find((listing) => listing.id === id) ?? held.find(({ content }) => content);
    return { id: meant?.id ?? idOfFile(file) };
  }
}

function picturesOf(listing: Listing | undefined): ReadonlyMap<string, string> {
  const content = listing?.content;
  return (content && !isCourse(content) && content.pictures) || new Map();
}
