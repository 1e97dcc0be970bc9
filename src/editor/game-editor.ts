import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Catalogue, CatalogueEntry } from "../catalogue/catalogue.js";
import { gameIdOfFile } from "../catalogue/game-file.js";
import type { Refusal } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";
import { Desk, type Edit, NO_FILE } from "./desk.js";
import { Editions } from "./editions.js";
import { fileNameFor } from "./file-name.js";
import { GamesFolder } from "./games-folder.js";
import { type Manuscript, readManuscript } from "./manuscript.js";
import type { Picture } from "./pictures.js";
import { type Unsaved, unsavedBy } from "./unsaved.js";

export interface Saved {
  readonly id: string;
}

const NAMED_ONLY: Refusal = {
  refusal:
    "This server was started with named games, so it takes no new games or pictures. " +
    "Start it without naming any.",
};

export const IN_A_FOLDER: Refusal = {
  refusal: "This story is a folder of files. Edit them there, and it is read again as you save.",
};

/** Changes the games' files. A change is durable, and is being served, by the time it resolves. */
export class GameEditor {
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

  get listings(): readonly CatalogueEntry[] {
    return this.#catalogue.listings;
  }

  /** Why no game or picture can be added, if none can. */
  get closed(): Refusal | undefined {
    return this.#catalogue.watches(this.#folder.path) ? undefined : NAMED_ONLY;
  }

  /** The file that this id stands for. Of the user's own, one that gives a game comes first. */
  find(id: string): CatalogueEntry | undefined {
    if (id === "" || this.#catalogue.isBuiltIn(id)) return undefined;
    const named = this.listings.filter((listing) => listing.id === id);
    return named.find(({ content, isSample }) => content && !isSample) ?? named[0];
  }

  async open(listing: CatalogueEntry): Promise<Manuscript | undefined> {
    return (await Desk.open(this.#folder, listing)).now;
  }

  async previous({ file, isSample }: CatalogueEntry): Promise<Manuscript | undefined> {
    return isSample ? undefined : readManuscript(this.#folder.previousOf(file));
  }

  /** Saves a text that was made from this version of the game. */
  save(id: string, text: string, version: string): Promise<Saved | Unsaved> {
    return this.#change(id, (desk, { parts }) =>
      parts ? IN_A_FOLDER : desk.saveText(text, version, this.#isServed),
    );
  }

  /** Adds a game. One that has its id is replaced only if its version is quoted. */
  add(name: string, text: string, version?: string): Promise<Saved | Unsaved> {
    return this.#inTurn(async () => {
      if (this.closed) return this.closed;
      const fileName = fileNameFor(name, text);
      if (!fileName) return { refusal: "Give the game a name with a letter in it.", field: "name" };
      const id = gameIdOfFile(fileName);
      if (this.#catalogue.isBuiltIn(id)) {
        return { refusal: "A built-in game has that name. Choose another.", field: "name" };
      }
      const holder = this.find(id) ?? this.listings.find(({ file }) => gameIdOfFile(file) === id);
      const file = holder?.file ?? join(this.#folder.path, fileName);
      const desk = await Desk.open(this.#folder, holder ?? { file });
      if (desk.now || !existsSync(desk.file)) {
        return this.#serve(desk, await desk.saveText(text, version, this.#isServed));
      }
      const what = holder?.parts ? "a story's folder" : "no game";
      const refusal = `That name belongs to “${basename(file)}”, which is ${what}. Choose another.`;
      return { refusal, field: "name" };
    });
  }

  /** From now on, the question at this place takes this answer too. */
  accept(id: string, place: string, answer: string): Promise<Saved | Unsaved> {
    return this.#change(id, (desk) => desk.addAnswer(place, answer));
  }

  /** Puts each picture where the game's text expects it. If one will not do, none is written. */
  addPictures(id: string, uploads: readonly Picture[]): Promise<Saved | Unsaved> {
    return this.#change(id, (desk) => this.closed ?? desk.addPictures(uploads));
  }

  #change(id: string, change: (desk: Desk, listing: CatalogueEntry) => Promise<Edit> | Refusal) {
    return this.#inTurn(async () => {
      const listing = this.find(id);
      if (!listing) return NO_FILE;
      const desk = await Desk.open(this.#folder, listing);
      return this.#serve(desk, await change(desk, listing), id);
    });
  }

  /** One change at a time, each made to the files as the last one left them. */
  #inTurn(change: () => Promise<Saved | Unsaved>): Promise<Saved | Unsaved> {
    const changing = withLock(this.#store, "games", () => this.catchUp().then(change));
    return changing.catch((error) => unsavedBy(error, this.#log));
  }

  /** `id` says which game is meant, where the file may hold several. */
  async #serve({ file }: Desk, edit: Edit, id?: string): Promise<Saved | Unsaved> {
    if (typeof edit !== "string") return edit;
    if (edit === "written") this.#log.info({ file }, "Saved by the admin");
    await this.#editions.publish(file);
    const held = this.listings.filter((listing) => listing.file === file);
    const meant = held.find((listing) => listing.id === id) ?? held.find(({ content }) => content);
    return { id: meant?.id ?? gameIdOfFile(file) };
  }

  readonly #isServed = (id: string) => this.#catalogue.find(id) !== undefined;
}
