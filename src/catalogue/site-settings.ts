import { z } from "zod";
import type { IMatchGame } from "../engine/match.js";
import type { IGame } from "../engine/state.js";
import type { Quest } from "../quests/quest.js";
import { QuestGame } from "../quests/quest-game.js";
import { QuestSet } from "../quests/quest-set.js";
import { Collection } from "../store/collection.js";
import { DamagedRecordError, type Store, StoreError } from "../store/store.js";
import type { GameRegistry } from "./registry.js";
import { teacherFolderOf } from "./teacher-folders.js";

const SiteSettings = z.object({
  /** Whether a visitor may make a new seeker. */
  joining: z.boolean(),
  /** The ids of the games that seekers cannot see. */
  hidden: z.array(z.string()).readonly(),
  /** The ids of the teachers' games that seekers can see. Theirs are hidden until they say so. */
  listed: z.array(z.string()).readonly().optional(),
  /** The quests that are switched off, each as `siteQuestKey` gives it. */
  off: z.array(z.string()).readonly(),
});

/** What the admin has decided for the whole site. */
export type SiteSettings = Readonly<z.infer<typeof SiteSettings>>;

const DEFAULT_SETTINGS: SiteSettings = { joining: true, hidden: [], off: [] };

const KEY = "settings";
const records = new Collection<SiteSettings>("site", SiteSettings);

export async function readSiteSettings(store: Store): Promise<SiteSettings> {
  return (await records.read(store, KEY)) ?? DEFAULT_SETTINGS;
}

export function updateSiteSettings(
  store: Store,
  change: (now: SiteSettings) => Partial<SiteSettings>,
): Promise<void> {
  return records.update(store, KEY, (now = DEFAULT_SETTINGS) => ({
    save: { ...now, ...change(now) },
    result: undefined,
  }));
}

/** Hides a game from seekers, or shows it. */
export function setGameHidden(store: Store, id: string, isHidden: boolean): Promise<void> {
  return updateSiteSettings(store, ({ hidden, listed = [] }) =>
    teacherFolderOf(id)
      ? { listed: withMembership(listed, id, !isHidden) }
      : { hidden: withMembership(hidden, id, isHidden) },
  );
}

/** Names a quest across the site. A course's quest has its course in its key already. */
export function siteQuestKey(game: string | undefined, key: string): string {
  return game === undefined ? key : `${game}/${key}`;
}

/** A list with this entry in it, or without. */
export function withMembership(list: readonly string[], entry: string, present: boolean): string[] {
  const others = list.filter((other) => other !== entry);
  return present ? [...others, entry] : others;
}

/** The registry as seekers see it: without hidden games, and with the admin's quests switched off. */
export class VisibleGames implements GameRegistry {
  readonly #registry: GameRegistry;
  readonly #store: Store;
  #settings: SiteSettings;
  #games = new WeakMap<IGame, IGame>();
  #courses = new WeakMap<QuestSet, QuestSet>();

  /** `listed` holds until the settings are first read. */
  constructor(registry: GameRegistry, store: Store, listed: readonly string[] = []) {
    this.#settings = { ...DEFAULT_SETTINGS, listed };
    this.#registry = registry;
    this.#store = store;
  }

  get settings(): SiteSettings {
    return this.#settings;
  }

  /** Reads the settings again. If they cannot be read, the previous ones stay in force. */
  async refresh(): Promise<void> {
    const settings = await readSiteSettings(this.#store).catch((error) => {
      if (error instanceof StoreError || error instanceof DamagedRecordError) return this.#settings;
      throw error;
    });
    if (settings === this.#settings) return;
    this.#settings = settings;
    this.#games = new WeakMap();
    this.#courses = new WeakMap();
  }

  async whenLoaded(id?: string): Promise<void> {
    await this.#registry.whenLoaded?.(id);
  }

  get matchGames(): readonly IMatchGame[] {
    return this.#registry.matchGames.filter(({ id }) => !this.isHidden(id));
  }

  all(): readonly IGame[] {
    return this.#registry.all().flatMap(({ id }) => this.find(id) ?? []);
  }

  isHidden(id: string): boolean {
    const { hidden, listed = [] } = this.#settings;
    return teacherFolderOf(id) ? !listed.includes(id) : hidden.includes(id);
  }

  find(id: string): IGame | undefined {
    return this.isHidden(id) ? undefined : this.findEvenHidden(id);
  }

  findEvenHidden(id: string): IGame | undefined {
    const game = this.#registry.find(id);
    if (!(game instanceof QuestGame) || this.#settings.off.length === 0) return game;
    const offered =
      this.#games.get(game) ?? new QuestGame(game.inner, this.#applySwitches(game.quests, id));
    this.#games.set(game, offered);
    return offered;
  }

  get courses(): QuestSet {
    const { courses } = this.#registry;
    const offered =
      this.#courses.get(courses) ?? new QuestSet(this.#applySwitches(courses, undefined));
    this.#courses.set(courses, offered);
    return offered;
  }

  #applySwitches(quests: QuestSet, game: string | undefined): Quest[] {
    const isOff = ({ key }: Quest) => this.#settings.off.includes(siteQuestKey(game, key));
    return quests.all.map((quest) => (isOff(quest) ? { ...quest, enabled: false } : quest));
  }
}
