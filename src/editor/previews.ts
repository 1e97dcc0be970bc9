import { hash, randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { seekerKeyOf } from "../accounts/name.js";
import { newSeeker, type Seeker, seekers } from "../accounts/seeker.js";
import type { CatalogueEntry } from "../catalogue/catalogue.js";
import { readUnsaved } from "../catalogue/game-file.js";
import { asAdventure } from "../catalogue/registry.js";
import { gameInfoOf, type IGame } from "../engine/state.js";
import type { GameFileEntry } from "../formats/source.js";
import type { AdventureProgress } from "../games/adventure/progress.js";
import { asQuestGame, QuestGame } from "../quests/quest-game.js";
import { ExpiringRecords } from "../store/expiring-records.js";
import type { RecordValue, Store, StoredRecord } from "../store/store.js";

export const MAX_PREVIEWS = 50;

const SEEKER = "Preview";

/** Where a preview begins. With no place, it is where the game does. */
export interface PreviewStart {
  readonly place: string | undefined;
  readonly items: readonly string[];
}

/** A test run of a game, with a seeker and a store of its own that nobody else can see. */
export interface Preview extends PreviewStart {
  /** The id of the teacher who began it. */
  readonly teacher: string;
  readonly store: Store;
  /** The game's unsaved text, if that is what is being tried. */
  readonly draft: string | undefined;
}

/** Each preview keeps its own copy of a draft. */
export const MAX_DRAFT_LENGTH = 1_000_000;

/** Returns the new preview's id, which works on any server that shares the store. */
export async function beginPreview(
  site: Store,
  teacher: string,
  start: PreviewStart,
  draft?: string,
): Promise<string> {
  const id = randomUUID();
  await previews.trim(site, MAX_PREVIEWS - 1);
  const value = { version: seekers.version, ...newSeeker(SEEKER, null) };
  const records = [{ collection: seekers.name, key: seekerKeyOf(SEEKER), revision: 1, value }];
  if (draft !== undefined) {
    await drafts.trim(site, MAX_PREVIEWS - 1);
    await drafts.update(site, id, () => draft);
  }
  await previews.update(site, id, () => ({ ...start, teacher, records }));
  return id;
}

export async function findPreview(site: Store, id: string): Promise<Preview | undefined> {
  const preview = await previews.read(site, id);
  if (!preview) return undefined;
  const { teacher, place, items } = preview;
  return {
    teacher,
    place,
    items,
    draft: await drafts.read(site, id),
    store: new PreviewStore(site, id),
  };
}

export function readPreviewSeeker(store: Store): Promise<Seeker | undefined> {
  return seekers.read(store, seekerKeyOf(SEEKER));
}

/** Reads an unsaved text as the game of this entry. The latest few are cached, for their moves. */
export async function readDraft(
  { id, file }: CatalogueEntry,
  text: string,
): Promise<GameFileEntry | undefined> {
  const key = hash("sha256", `${file}\n${text}`);
  const entries = readDrafts.get(key) ?? (await readUnsaved(file, Buffer.from(text))).entries;
  readDrafts.set(key, entries);
  return entries.find((entry) => entry.id === id) ?? entries[0];
}

const readDrafts = new LRUCache<string, GameFileEntry[]>({ max: 3 });

/** The same game, starting and restarting at another place. */
export function startingAt(game: IGame, { place, items }: PreviewStart): IGame {
  const adventure = asAdventure(game);
  if (!adventure) return game;
  const first = adventure.find(place ?? "") ?? adventure.entrance;
  const moved: IGame<AdventureProgress> = {
    ...gameInfoOf(adventure),
    undo: adventure.undo,
    guide: adventure.guide,
    start: (dice) => adventure.startAt(first, items, dice),
    stepBack: (earlier, later) => adventure.stepBack(earlier, later),
    stateOf: (progress) => adventure.stateOf(progress),
    restore: (saved, past) => adventure.restore(saved, past),
    grant: (progress, gift) => adventure.grant(progress, gift),
  };
  return new QuestGame(moved, asQuestGame(game).quests.all);
}

const KEPT_MINUTES = 12 * 60;

const PreviewRecord = z.object({
  teacher: z.string(),
  place: z.string().optional(),
  items: z.array(z.string()).readonly(),
  records: z.array(
    z.object({
      collection: z.string(),
      key: z.string(),
      revision: z.int(),
      value: z.custom<RecordValue>(),
    }),
  ),
  /** The highest revision that was deleted. New records start above it. */
  deleted: z.int().optional(),
});

type Entry = z.infer<typeof PreviewRecord>["records"][number];

/** Where each preview begins, and all that it has saved. */
const previews = new ExpiringRecords("previews", PreviewRecord, KEPT_MINUTES);

/** Kept apart from its preview, which is written again with every move. */
const drafts = new ExpiringRecords("drafts", z.string(), KEPT_MINUTES);

/** A preview's store. All its records are inside one expiring record, so none can pass for real. */
class PreviewStore implements Store {
  readonly #site: Store;
  readonly #id: string;

  constructor(site: Store, id: string) {
    this.#site = site;
    this.#id = id;
  }

  async get(collection: string, key: string): Promise<StoredRecord | undefined> {
    return (await this.#records()).find(at(collection, key));
  }

  put(collection: string, key: string, value: RecordValue, revision: number): Promise<boolean> {
    return previews.update(this.#site, this.#id, (preview) => {
      const old = preview?.records.find(at(collection, key));
      if (!preview || (old?.revision ?? 0) !== revision) return undefined;
      const others = preview.records.filter((record) => record !== old);
      const previous = revision || (preview.deleted ?? 0);
      return {
        ...preview,
        records: [...others, { collection, key, revision: previous + 1, value }],
      };
    });
  }

  async delete(collection: string, key: string, revision?: number): Promise<void> {
    await previews.update(this.#site, this.#id, (preview) => {
      const old = preview?.records.find(at(collection, key));
      if (!preview || !old || old.revision !== (revision ?? old.revision)) return undefined;
      const records = preview.records.filter((record) => record !== old);
      return { ...preview, records, deleted: Math.max(old.revision, preview.deleted ?? 0) };
    });
  }

  async *list(collection: string): AsyncIterable<string> {
    for (const record of await this.#records()) {
      if (record.collection === collection) yield record.key;
    }
  }

  locate(collection: string, key: string): string {
    return `${collection}/${key} in a preview`;
  }

  ping(): Promise<void> {
    return this.#site.ping();
  }

  async close(): Promise<void> {}

  async #records(): Promise<Entry[]> {
    return (await previews.read(this.#site, this.#id))?.records ?? [];
  }
}

function at(collection: string, key: string): (record: Entry) => boolean {
  return (record) => record.collection === collection && record.key === key;
}
