import { randomUUID } from "node:crypto";
import { z } from "zod";
import { THEMES } from "../engine/state.js";
import { WrittenQuestion } from "../formats/questions/written-question.js";
import { QUESTION_ORDERS } from "../formats/quiz/maker/floor-plan.js";
import type { QuizAmbiguity, QuizNote, SheetPreview } from "../formats/quiz/quiz.js";
import { ExpiringRecords } from "../store/expiring-records.js";
import { withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";

export const DRAFT_KEPT_HOURS = 12;

/** The oldest drafts are dropped past either of these. */
const MAX_DRAFTS = 100;
const MAX_TOTAL_BYTES = 150 * 2 ** 20;

const QuizDraft = z.object({
  /** The tag of the language that its questions were written for. */
  language: z.string(),
  title: z.string(),
  theme: z.enum(THEMES),
  order: z.enum(QUESTION_ORDERS),
  /** The indexes of the questions to leave out. */
  unticked: z.array(z.int()),
  /** How a sheet was read, or the ways in which it could be. */
  sheet: z.custom<SheetPreview & Partial<QuizAmbiguity>>().optional(),
  /** What the teacher has settled about the sheet, as in `--columns`. */
  columns: z.string().optional(),
  /** The form that the teacher came from and should go back to: "assignment", or a link's id. */
  purpose: z.string().optional(),
  /** The id of the game, once it is made. */
  game: z.string().optional(),
});

/** A teacher's quiz on its way to being a maze. */
export type QuizDraft = z.infer<typeof QuizDraft>;

const DraftContent = z.object({
  questions: z.array(WrittenQuestion).readonly(),
  notes: z.array(z.custom<QuizNote>()).readonly(),
});

export type DraftContent = z.infer<typeof DraftContent>;

/** The name under which a draft keeps the sheet that it was read from. No picture has it. */
export const SOURCE_FILE = "source";

const MINUTES = DRAFT_KEPT_HOURS * 60;

/* A draft is several records, so that a page reads and writes only the part that it needs. */
const drafts = new ExpiringRecords("quiz-drafts", QuizDraft, MINUTES);
const contents = new ExpiringRecords("quiz-questions", DraftContent, MINUTES);
const files = new ExpiringRecords("quiz-files", z.string(), MINUTES);

/** The names of a draft's files, and its size. This is never renewed, so a draft expires with its files. */
const manifests = new ExpiringRecords(
  "quiz-manifests",
  z.object({ names: z.array(z.string()), size: z.number() }),
  MINUTES,
);

/** One teacher's drafts. Any server that shares the store can go on with one. */
export class QuizDrafts {
  readonly #store: Store;
  readonly #teacher: string;

  constructor(store: Store, teacher: string) {
    this.#teacher = teacher;
    this.#store = store;
  }

  /** Returns the new draft's id. */
  async begin(
    draft: QuizDraft,
    content: DraftContent,
    kept: ReadonlyMap<string, Uint8Array>,
  ): Promise<string> {
    const [id, store] = [randomUUID(), this.#store];
    const size = [...kept.values()].reduce(
      (sum, { length }) => sum + length,
      JSON.stringify(content).length,
    );
    const key = this.#keyOf(id);
    await this.#makeRoom(size);
    await manifests.update(store, key, () => ({ names: [...kept.keys()], size }));
    for (const [name, bytes] of kept)
      await files.update(store, `${key}/${name}`, () => Buffer.from(bytes).toString("base64"));
    await contents.update(store, key, () => content);
    await drafts.update(store, key, () => draft);
    return id;
  }

  async find(id: string): Promise<(QuizDraft & DraftContent & { files: string[] }) | undefined> {
    const [store, key] = [this.#store, this.#keyOf(id)];
    const [manifest, draft, content] = await Promise.all([
      manifests.read(store, key),
      drafts.read(store, key),
      contents.read(store, key),
    ]);
    return manifest && draft && content && { ...draft, ...content, files: manifest.names };
  }

  async readFile(id: string, name: string): Promise<Buffer | undefined> {
    const encoded = await files.read(this.#store, `${this.#keyOf(id)}/${name}`);
    return encoded === undefined ? undefined : Buffer.from(encoded, "base64");
  }

  async update(id: string, change: (draft: QuizDraft) => Partial<QuizDraft>): Promise<void> {
    await drafts.update(
      this.#store,
      this.#keyOf(id),
      (draft) => draft && { ...draft, ...change(draft) },
    );
  }

  async setQuestion(id: string, index: number, question: WrittenQuestion): Promise<void> {
    await contents.update(
      this.#store,
      this.#keyOf(id),
      (content) => content && { ...content, questions: content.questions.with(index, question) },
    );
  }

  /** Runs one task at a time for a draft, on all servers, so that a double click makes one game. */
  withLock<T>(id: string, task: () => Promise<T>): Promise<T> {
    return withLock(this.#store, `quiz ${id}`, task);
  }

  /** No id that a request gives can lead to another teacher's draft. */
  #keyOf(id: string): string {
    return `${this.#teacher} ${id}`;
  }

  async #makeRoom(needed: number): Promise<void> {
    const store = this.#store;
    let total = needed;
    for (const [index, [id, { names, size }]] of (await manifests.all(store)).entries()) {
      total += size;
      if (total <= MAX_TOTAL_BYTES && index < MAX_DRAFTS - 1) continue;
      for (const name of names) await files.delete(store, `${id}/${name}`);
      for (const records of [contents, drafts, manifests]) await records.delete(store, id);
    }
  }
}
