import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { basename, join, posix } from "node:path";
import type { CatalogueEntry } from "../catalogue/catalogue.js";
import { type FileReading, readUnsaved } from "../catalogue/game-file.js";
import { gameIdOfFile } from "../catalogue/game-source.js";
import { ownPicturesFolder } from "../catalogue/picture-files.js";
import { readFileWithinLimit } from "../catalogue/read-file.js";
import { asAdventure } from "../catalogue/registry.js";
import { readStoryFolder } from "../catalogue/story-folder.js";
import type { Problem } from "../engine/problem.js";
import { isRefusal, type Refusal, refuse } from "../engine/state.js";
import { type GameFileEntry, type GameOrCourse, isCourse } from "../formats/source.js";
import { decodeText } from "../formats/text.js";
import { Book } from "../games/book/book.js";
import type { Log } from "../runtime/log.js";
import { StoreError } from "../store/store.js";
import { msg } from "../text/message.js";
import { withAcceptedAnswer } from "./accept-answer.js";
import { type GamesFolder, UnsafePathError } from "./games-folder.js";
import { matchPictures, type PictureFile } from "./pictures.js";
import type { QuestionChange } from "./questions/change-questions.js";
import { withFormerNames, withQuestionsChanged } from "./questions/question-threads.js";
import type { RenameOptions, UnclearRenames } from "./renames.js";
import { ASK_NOTHING, findRenames, isSameButForFormerNames } from "./renames.js";
import { hasChoiceBrokenByTitle, withTitle } from "./retitle.js";

/** A game's file as it is on disk at this moment. */
export interface FileSnapshot {
  readonly bytes: Uint8Array;
  readonly text: string;
  /** Changes with the file, so that a form can say which text it was made from. */
  readonly version: string;
}

/** Gives nothing for a file that is missing, too large, or not text. */
export async function readFileSnapshot(file: string): Promise<FileSnapshot | undefined> {
  const bytes = await readFileWithinLimit(file);
  if (typeof bytes === "string") return undefined;
  const text = decodeText(bytes).value;
  return text === undefined ? undefined : { bytes, text, version: hash("sha256", bytes) };
}

/** The files of a story's folder as one Twee text, whose lines are numbered as its findings are. */
export async function joinStoryFolder(folder: string): Promise<string | undefined> {
  const { value: files } = await readStoryFolder(folder);
  return files?.map(({ text }) => text).join("");
}

/** Why a game was not saved. */
export interface SaveRefusal extends Refusal {
  /** Why the text cannot be read. */
  readonly problems?: readonly Problem[];
  /** A text that someone else saved meanwhile. Save again with its version to overwrite it. */
  readonly conflict?: FileSnapshot;
  /** Pages that may have been renamed. Save again with the author's answers. */
  readonly renames?: UnclearRenames;
}

/** Turns a failure of the disk or the database into a refusal, so that the typed text is not lost. */
export function refusalFromError(error: unknown, log: Log): SaveRefusal {
  if (error instanceof StoreError) {
    log.error(error.message);
    return refuse(msg("editor.noDatabase"));
  }
  if (error instanceof UnsafePathError) return refuse(error.wording);
  if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
  log.error({ err: error }, "A game's file could not be written");
  return refuse(msg("editor.notWritten", { code: String(error.code) }));
}

export const NO_FILE = refuse(msg("editor.noFile"));

/** A file that the catalogue lists, or just the path of a new one. */
type EditTarget = Pick<CatalogueEntry, "file"> & Partial<CatalogueEntry>;

/** What a change did to the game's own file. */
export type EditResult = "written" | "unchanged" | SaveRefusal;

/** One game's file, opened for one change. A change to a sample is written as a copy. */
export class GameFileEdit {
  /** Where the game is written to. */
  readonly file: string;
  readonly current: FileSnapshot | undefined;
  readonly #folder: GamesFolder;
  readonly #target: EditTarget;
  /** The file that `current` was read from. */
  readonly #origin: string;
  #reading: FileReading | undefined;

  private constructor(
    folder: GamesFolder,
    target: EditTarget,
    { file, origin }: { file: string; origin: string },
    current: FileSnapshot | undefined,
  ) {
    this.file = file;
    this.current = current;
    this.#folder = folder;
    this.#target = target;
    this.#origin = origin;
  }

  static async open(folder: GamesFolder, target: EditTarget): Promise<GameFileEdit> {
    const file = target.isSample ? join(folder.path, basename(target.file)) : target.file;
    // The catalogue may not yet have seen a copy that was made a moment ago.
    const origin = existsSync(file) ? file : target.file;
    return new GameFileEdit(folder, target, { file, origin }, await readFileSnapshot(origin));
  }

  /** An archive is saved if any of its stories can be read, and none that is served would break. */
  async saveText(
    text: string,
    version: string | undefined,
    isServed: (id: string) => boolean,
    renameOptions: RenameOptions,
  ): Promise<EditResult> {
    const { current } = this;
    const bytes = encodeTypedText(text, current?.bytes);
    const entries = await this.#read(bytes);
    const broken = entries.filter(({ value }) => !value);
    const lost = broken.filter(({ id }) => broken.length === entries.length || isServed(id));
    if (lost.length > 0) {
      const problems = lost.flatMap((entry) => entry.problems);
      return { ...refuse(msg("editor.unreadable")), problems };
    }
    // Saving the same text twice, as a double click does, must not push out the previous version.
    if (current && Buffer.compare(bytes, current.bytes) === 0) return "unchanged";
    if (current && current.version !== version) {
      // The first click of a double click may have saved this text with `was:` lines added.
      if (isSameButForFormerNames(current.text, text)) return "unchanged";
      return { ...refuse(msg("editor.unseen")), conflict: current };
    }

    return this.#writeWithRenames(bytes, entries[0]?.value, renameOptions);
  }

  async setTitle(title: string): Promise<EditResult> {
    if (!this.current) return NO_FILE;
    const bytes = encodeTypedText(withTitle(this.current.text, title), this.current.bytes);
    const [{ value } = {}, ...others] = await this.#read(bytes);
    const [before, after] = [this.#target.content, value].map(asBook);
    const breaksChoice = before && after && hasChoiceBrokenByTitle(before, after);
    if (value?.title !== title || others.length > 0 || breaksChoice)
      return refuse(msg("editor.notRenamed"));
    // A first page that stands under the title is named after it.
    const answers = new Map([[before?.title ?? "", title]]);
    return this.#writeWithRenames(bytes, value, { ...ASK_NOTHING, answers });
  }

  /** Takes the file away, and keeps its text as the previous version. */
  async delete(): Promise<EditResult> {
    if (!this.current) return NO_FILE;
    await this.#folder.deleteGame(this.file, this.current.bytes);
    return "written";
  }

  async addAnswer(place: string, answer: string): Promise<EditResult> {
    if (!this.current) return NO_FILE;
    const bytes = await withAcceptedAnswer(
      this.current.bytes,
      (text) => this.#read(text),
      place,
      answer,
    );
    return isRefusal(bytes) ? bytes : this.#write(bytes);
  }

  /** Makes a change that a form asked for, if the file is still the `version` that it showed. */
  async changeQuestions(change: QuestionChange, version: string): Promise<EditResult> {
    const { current } = this;
    if (!current) return NO_FILE;
    if (current.version !== version) {
      // The first click of a double click has made this very change to the previous version.
      const previous = await readFileSnapshot(this.#folder.previousOf(this.file));
      const again =
        previous?.version === version && (await withQuestionsChanged(previous.bytes, change));
      const isDone = again && !isRefusal(again) && Buffer.compare(again, current.bytes) === 0;
      return isDone ? "unchanged" : { ...refuse(msg("questionForm.conflict")), conflict: current };
    }
    const bytes = await withQuestionsChanged(current.bytes, change);
    if (isRefusal(bytes)) return bytes;
    if (Buffer.compare(bytes, current.bytes) === 0) return "unchanged";
    const [{ value, problems = [] } = {}] = await this.#read(bytes);
    if (value) return this.#write(bytes);
    const reason = problems.find(({ severity }) => severity === "error")?.message ?? "";
    return refuse(msg("questionForm.breaksGame", { reason }));
  }

  async addPictures(uploads: readonly PictureFile[]): Promise<EditResult> {
    const pictures = await matchPictures(uploads, [...this.#pictures.keys()]);
    if (isRefusal(pictures)) return pictures;
    for (const { name, bytes } of pictures) {
      await this.#folder.writePicture({ name: this.#ownPictureName(name), bytes });
    }
    // A sample becomes the user's own, since only then does it look here for its pictures.
    if (this.#isSample && this.current) return this.#write(this.current.bytes);
    // Other servers look for a game's pictures again only when its file has changed.
    await utimes(this.file, new Date(), new Date());
    return "unchanged";
  }

  /** Where this game's picture goes, from the games folder. Each story of an archive has its own. */
  #ownPictureName(name: string): string {
    const { parts, id = "" } = this.#target;
    if (parts) return posix.join(basename(this.file), name);
    const story = id.slice(gameIdOfFile(this.file).length + 1);
    return posix.join(basename(ownPicturesFolder(this.file)), story, name);
  }

  /** What was last made of a text for this file, so that the catalogue need not parse it again. */
  get reading(): FileReading | undefined {
    // A sample's copy finds its pictures elsewhere than the sample did.
    return this.#isSample ? undefined : this.#reading;
  }

  async #read(bytes: Uint8Array): Promise<GameFileEntry[]> {
    this.#reading = await readUnsaved(this.#origin, bytes);
    return this.#reading.entries;
  }

  /** Writes a text that gives `edited`, with a `was:` line for each page that it renames. */
  async #writeWithRenames(
    bytes: Uint8Array,
    edited: GameOrCourse | undefined,
    options: RenameOptions,
  ): Promise<EditResult> {
    const [before, after] = [this.#target.content, edited].map(asBook);
    const renames = before && after ? await findRenames(before, after, options) : [];
    if (!Array.isArray(renames))
      return { ...refuse(msg("renames.unclear")), field: "renames", renames };
    return this.#write(renames.length > 0 ? await withFormerNames(bytes, renames) : bytes);
  }

  async #write(bytes: Uint8Array): Promise<EditResult> {
    if (this.#isSample) {
      const copies = [...this.#pictures].map(
        ([name, path]) => [this.#ownPictureName(name), path] as const,
      );
      await this.#folder.copyPictures(copies);
    }
    await this.#folder.writeGame(this.file, bytes, this.current?.bytes);
    return "written";
  }

  get #isSample(): boolean {
    return this.#origin !== this.file;
  }

  get #pictures(): ReadonlyMap<string, string> {
    const { content } = this.#target;
    return (content && !isCourse(content) && content.pictures) || new Map();
  }
}

function asBook(content: GameOrCourse | undefined): Book | undefined {
  const adventure = content && !isCourse(content) ? asAdventure(content) : undefined;
  return adventure instanceof Book ? adventure : undefined;
}

/** A browser ends every line with CRLF. The file keeps the ends that it had. */
function encodeTypedText(typed: string, before: Uint8Array | undefined): Uint8Array {
  const end = before && Buffer.from(before).includes("\r\n") ? "\r\n" : "\n";
  return Buffer.from(typed.replace(/\r\n?|\n/g, end));
}
