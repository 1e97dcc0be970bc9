import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Catalogue, CatalogueEntry } from "../catalogue/catalogue.js";
import { gameIdOfFile } from "../catalogue/game-source.js";
import { ownPicturesFolder } from "../catalogue/picture-files.js";
import { type Refusal, refuse } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { CatalogueSync } from "./catalogue-sync.js";
import type { EditResult, FileSnapshot, SaveRefusal } from "./file-edit.js";
import { GameFileEdit, NO_FILE, readFileSnapshot, refusalFromError } from "./file-edit.js";
import { GamesFolder, safeGameFileName } from "./games-folder.js";
import type { PictureFile } from "./pictures.js";
import type { QuestionChange } from "./questions/change-questions.js";
import type { RenameOptions } from "./renames.js";

export interface SavedGame {
  readonly id: string;
}

const NAMED_ONLY = refuse(msg("editor.namedOnly"));

const NO_RENAMES: RenameOptions = { answers: new Map(), countSeekers: async () => [] };

export const FOLDER_NOT_EDITABLE = refuse(msg("editor.isFolder"));

/** Changes the games' files. A change is durable, and is being served, by the time it resolves. */
export class GameEditor {
  readonly #catalogue: Catalogue;
  readonly #folder: GamesFolder;
  readonly #log: Log;
  readonly #store: Store;
  readonly #sync: CatalogueSync;

  constructor(catalogue: Catalogue, folder: string, store: Store, log: Log) {
    this.#catalogue = catalogue;
    this.#folder = new GamesFolder(folder);
    this.#log = log;
    this.#store = store;
    this.#sync = new CatalogueSync(catalogue, store, log);
  }

  /** Loads the games that other servers have saved. */
  catchUp(): Promise<void> {
    return this.#sync.catchUp();
  }

  get entries(): readonly CatalogueEntry[] {
    return this.#catalogue.entries;
  }

  /** Why no game or picture can be added, if none can. */
  get whyClosed(): Refusal | undefined {
    return this.#catalogue.watches(this.#folder.path) ? undefined : NAMED_ONLY;
  }

  /** The file that this id stands for. Of the user's own, one that gives a game comes first. */
  find(id: string): CatalogueEntry | undefined {
    if (id === "" || this.#catalogue.isBuiltIn(id)) return undefined;
    const named = this.entries.filter((entry) => entry.id === id);
    return named.find(({ content, isSample }) => content && !isSample) ?? named[0];
  }

  async open(entry: CatalogueEntry): Promise<FileSnapshot | undefined> {
    return (await GameFileEdit.open(this.#folder, entry)).current;
  }

  async previous({ file, isSample }: CatalogueEntry): Promise<FileSnapshot | undefined> {
    return isSample ? undefined : readFileSnapshot(this.#folder.previousOf(file));
  }

  /** Saves a text that was made from this version of the game. */
  save(
    id: string,
    text: string,
    version: string,
    renames: RenameOptions,
  ): Promise<SavedGame | SaveRefusal> {
    return this.#change(id, (edit, { parts }) =>
      parts ? FOLDER_NOT_EDITABLE : edit.saveText(text, version, this.#isServed, renames),
    );
  }

  /** Adds a game. An existing game with the same id is replaced only if `version` is its own. */
  add(
    name: string,
    text: string,
    version: string | undefined,
    renames: RenameOptions,
  ): Promise<SavedGame | SaveRefusal> {
    return this.#withLock(async () => {
      if (this.whyClosed) return this.whyClosed;
      const fileName = safeGameFileName(name, text);
      if (!fileName) return { ...refuse(msg("editor.needsName")), field: "name" };
      const id = gameIdOfFile(fileName);
      if (this.#catalogue.isBuiltIn(id)) {
        return { ...refuse(msg("editor.builtInName")), field: "name" };
      }
      const holder = this.find(id) ?? this.entries.find(({ file }) => gameIdOfFile(file) === id);
      const file = holder?.file ?? join(this.#folder.path, fileName);
      const edit = await GameFileEdit.open(this.#folder, holder ?? { file });
      if (edit.current || !existsSync(edit.file)) {
        return this.#serve(edit, await edit.saveText(text, version, this.#isServed, renames));
      }
      const key = holder?.parts ? "editor.nameOfFolder" : "editor.nameOfOther";
      return { ...refuse(msg(key, { file: basename(file) })), field: "name" };
    });
  }

  /** Adds a game with its pictures, under a name that is like its title and that no game has had. */
  addNew(
    title: string,
    text: string,
    pictures: readonly PictureFile[],
  ): Promise<SavedGame | SaveRefusal> {
    return this.#withLock(async () => {
      if (this.whyClosed) return this.whyClosed;
      const file = this.#findUnusedFile(title);
      const folder = basename(ownPicturesFolder(file));
      for (const { name, bytes } of pictures)
        await this.#folder.writePicture({ name: `${folder}/${name}`, bytes });
      const edit = await GameFileEdit.open(this.#folder, { file });
      return this.#serve(edit, await edit.saveText(text, undefined, this.#isServed, NO_RENAMES));
    });
  }

  /** Adds, changes, moves or removes a question, in a file that is still at this version. */
  changeQuestions(
    id: string,
    change: QuestionChange,
    version: string,
  ): Promise<SavedGame | SaveRefusal> {
    return this.#change(id, (edit) => edit.changeQuestions(change, version));
  }

  setTitle(id: string, title: string): Promise<SavedGame | SaveRefusal> {
    return this.#change(id, (edit, { parts }) =>
      parts ? FOLDER_NOT_EDITABLE : edit.setTitle(title),
    );
  }

  /** Only a file of the games folder can be deleted. Seekers' progress in it is kept. */
  canDelete({ file, parts }: CatalogueEntry): boolean {
    return !parts && this.#folder.holds(file);
  }

  delete(id: string): Promise<SavedGame | SaveRefusal> {
    return this.#change(id, (edit, entry) => (this.canDelete(entry) ? edit.delete() : NO_FILE));
  }

  /** Adds an answer to those that the question at this place accepts. */
  acceptAnswer(id: string, place: string, answer: string): Promise<SavedGame | SaveRefusal> {
    return this.#change(id, (edit) => edit.addAnswer(place, answer));
  }

  /** Puts each picture where the game's text expects it. If one is refused, none is written. */
  addPictures(id: string, uploads: readonly PictureFile[]): Promise<SavedGame | SaveRefusal> {
    return this.#change(id, (edit) => this.whyClosed ?? edit.addPictures(uploads));
  }

  /** A deleted game's name is not used again, because its seekers' marks are still kept under it. */
  #findUnusedFile(title: string): string {
    const stem = basename(safeGameFileName(`${title}.md`, "") ?? "maze.md", ".md");
    const ids = new Set(this.entries.flatMap(({ id, file }) => [id, gameIdOfFile(file)]));
    for (let copy = 1; ; copy++) {
      const id = copy === 1 ? stem : `${stem}-${copy}`;
      const file = join(this.#folder.path, `${id}.md`);
      const isOnDisk = existsSync(file) || existsSync(this.#folder.previousOf(file));
      if (!isOnDisk && !ids.has(id) && !this.#catalogue.isBuiltIn(id)) return file;
    }
  }

  #change(
    id: string,
    change: (edit: GameFileEdit, entry: CatalogueEntry) => Promise<EditResult> | Refusal,
  ) {
    return this.#withLock(async () => {
      const entry = this.find(id);
      if (!entry) return NO_FILE;
      const edit = await GameFileEdit.open(this.#folder, entry);
      return this.#serve(edit, await change(edit, entry), id);
    });
  }

  /** Runs one change at a time across all servers, each on the latest files. */
  #withLock(change: () => Promise<SavedGame | SaveRefusal>): Promise<SavedGame | SaveRefusal> {
    const changing = withLock(this.#store, "games", () => this.catchUp().then(change));
    return changing.catch((error) => refusalFromError(error, this.#log));
  }

  /** `id` says which game is meant, where the file may hold several. */
  async #serve({ file, reading }: GameFileEdit, result: EditResult, id?: string) {
    if (typeof result !== "string") return result;
    if (result === "written") this.#log.info({ file }, "Saved by the admin");
    await this.#sync.publish(file, reading);
    const held = this.entries.filter((entry) => entry.file === file);
    const meant = held.find((entry) => entry.id === id) ?? held.find(({ content }) => content);
    return { id: meant?.id ?? gameIdOfFile(file) };
  }

  readonly #isServed = (id: string) => this.#catalogue.find(id) !== undefined;
}
