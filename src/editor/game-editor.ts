import { existsSync } from "node:fs";
import { basename, join, parse } from "node:path";
import type { Catalogue, CatalogueEntry } from "../catalogue/catalogue.js";
import { gameIdOfFile } from "../catalogue/game-source.js";
import { ownPicturesFolder } from "../catalogue/picture-files.js";
import { teacherFolderOf, teachersFolderIn } from "../catalogue/teacher-folders.js";
import { type Refusal, refuse } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { CatalogueSync } from "./catalogue-sync.js";
import { holdsBytes, readOriginal } from "./copies.js";
import type { EditResult, FileSnapshot, SaveRefusal } from "./file-edit.js";
import { GameFileEdit, NO_FILE, readFileSnapshot, refusalFromError } from "./file-edit.js";
import { GamesFolder, safeGameFileName } from "./games-folder.js";
import type { PictureFile } from "./pictures.js";
import type { QuestionChange } from "./questions/change-questions.js";
import { ASK_NOTHING, type RenameOptions } from "./renames.js";

export interface SavedGame {
  readonly id: string;
}

const NAMED_ONLY = refuse(msg("editor.namedOnly"));

export const FOLDER_NOT_EDITABLE = refuse(msg("editor.isFolder"));

/** Which files an editor may touch. */
export interface EditorAccess {
  /** The name of the teacher's folder that new games go to. Without one, they are the site's. */
  readonly folder: string | undefined;
  maySee(id: string): boolean;
  mayEdit(id: string): boolean;
}

const FULL_ACCESS: EditorAccess = { folder: undefined, maySee: () => true, mayEdit: () => true };

/** Changes the games' files. A change is durable, and is being served, by the time it resolves. */
export class GameEditor {
  readonly #catalogue: Catalogue;
  readonly #gamesPath: string;
  /** Where new games go. */
  readonly #folder: GamesFolder;
  readonly #log: Log;
  readonly #store: Store;
  readonly #access: EditorAccess;
  readonly #sync: CatalogueSync;

  constructor(
    catalogue: Catalogue,
    gamesPath: string,
    store: Store,
    log: Log,
    access = FULL_ACCESS,
    sync = new CatalogueSync(catalogue, store, log),
  ) {
    this.#catalogue = catalogue;
    this.#gamesPath = gamesPath;
    this.#folder = this.#openFolder(access.folder);
    this.#log = log;
    this.#store = store;
    this.#access = access;
    this.#sync = sync;
  }

  /** An editor of the same site, for someone who may touch only some of its files. */
  restrictedTo(access: EditorAccess): GameEditor {
    return new GameEditor(
      this.#catalogue,
      this.#gamesPath,
      this.#store,
      this.#log,
      access,
      this.#sync,
    );
  }

  /** Loads the games that other servers have saved. */
  catchUp(): Promise<void> {
    return this.#sync.catchUp();
  }

  get entries(): readonly CatalogueEntry[] {
    return this.#catalogue.entries.filter(({ id }) => this.#access.maySee(id));
  }

  /** Why no game or picture can be added, if none can. */
  get whyClosed(): Refusal | undefined {
    return this.#catalogue.watches(this.#gamesPath) ? undefined : NAMED_ONLY;
  }

  /** The file that this id stands for. Of the user's own, one that gives a game comes first. */
  find(id: string): CatalogueEntry | undefined {
    if (id === "" || this.#catalogue.isBuiltIn(id) || !this.#access.maySee(id)) return undefined;
    const named = this.#catalogue.entries.filter((entry) => entry.id === id);
    return named.find(({ content, isSample }) => content && !isSample) ?? named[0];
  }

  async open(entry: CatalogueEntry): Promise<FileSnapshot | undefined> {
    return (await GameFileEdit.open(this.#folderOf(entry), entry)).current;
  }

  async previous(entry: CatalogueEntry): Promise<FileSnapshot | undefined> {
    if (entry.isSample) return undefined;
    return readFileSnapshot(this.#folderOf(entry).previousOf(entry.file));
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
      const id = gameIdOfFile(join(this.#folder.path, fileName));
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
      const file = this.#findUnusedFile(`${title}.md`);
      const folder = basename(ownPicturesFolder(file));
      for (const { name, bytes } of pictures)
        await this.#folder.writePicture({ name: `${folder}/${name}`, bytes });
      const edit = await GameFileEdit.open(this.#folder, { file });
      return this.#serve(edit, await edit.saveText(text, undefined, this.#isServed, ASK_NOTHING));
    });
  }

  /** Copies a game and its pictures to where new games go, unless the same text is there already. */
  copy(id: string): Promise<SavedGame | SaveRefusal> {
    return this.#withLock(async () => {
      if (this.whyClosed) return this.whyClosed;
      const entry = this.find(id);
      const original = entry && (await readOriginal(entry, this.#catalogue.entries));
      if (!original) return NO_FILE;

      const file = this.#findUnusedFile(original.name, (other) =>
        holdsBytes(other, original.bytes),
      );
      if (!existsSync(file)) {
        const folder = basename(ownPicturesFolder(file));
        await this.#folder.copyPictures(
          original.pictures.map(([name, path]) => [`${folder}/${name}`, path]),
        );
        await this.#folder.writeGame(file, original.bytes, undefined);
      }
      const copyId = gameIdOfFile(file) + original.storySuffix;
      return this.#serve({ file, reading: undefined }, "written", copyId);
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
  canDelete(entry: CatalogueEntry): boolean {
    const { id, file, parts } = entry;
    return !parts && this.#access.mayEdit(id) && this.#folderOf(entry).holds(file);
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
  #findUnusedFile(wanted: string, isReusable = (_file: string) => false): string {
    const { name, ext } = parse(safeGameFileName(wanted, "") ?? "maze.md");
    const ids = new Set(this.entries.flatMap(({ id, file }) => [id, gameIdOfFile(file)]));
    for (let copy = 1; ; copy++) {
      const file = join(this.#folder.path, copy === 1 ? name + ext : `${name}-${copy}${ext}`);
      const id = gameIdOfFile(file);
      const isOnDisk = existsSync(file) || existsSync(this.#folder.previousOf(file));
      if (isReusable(file) || !(isOnDisk || ids.has(id) || this.#catalogue.isBuiltIn(id)))
        return file;
    }
  }

  #folderOf({ id }: CatalogueEntry): GamesFolder {
    return this.#openFolder(teacherFolderOf(id));
  }

  #openFolder(teacherFolder: string | undefined): GamesFolder {
    const path = this.#gamesPath;
    return new GamesFolder(teacherFolder ? join(teachersFolderIn(path), teacherFolder) : path);
  }

  #change(
    id: string,
    change: (edit: GameFileEdit, entry: CatalogueEntry) => Promise<EditResult> | Refusal,
  ) {
    return this.#withLock(async () => {
      const entry = this.find(id);
      if (!entry || !this.#access.mayEdit(id)) return NO_FILE;
      const edit = await GameFileEdit.open(this.#folderOf(entry), entry);
      return this.#serve(edit, await change(edit, entry), id);
    });
  }

  /** Runs one change at a time across all servers, each on the latest files. */
  #withLock(change: () => Promise<SavedGame | SaveRefusal>): Promise<SavedGame | SaveRefusal> {
    const changing = withLock(this.#store, "games", () => this.catchUp().then(change));
    return changing.catch((error) => refusalFromError(error, this.#log));
  }

  /** `id` says which game is meant, where the file may hold several. */
  async #serve(
    { file, reading }: Pick<GameFileEdit, "file" | "reading">,
    result: EditResult,
    id?: string,
  ) {
    if (typeof result !== "string") return result;
    if (result === "written") this.#log.info({ file }, "Saved by the admin");
    await this.#sync.publish(file, reading);
    const held = this.entries.filter((entry) => entry.file === file);
    const meant = held.find((entry) => entry.id === id) ?? held.find(({ content }) => content);
    return { id: meant?.id ?? gameIdOfFile(file) };
  }

  readonly #isServed = (id: string) => this.#catalogue.find(id) !== undefined;
}
