import type { IMatchGame } from "../engine/match.js";
import type { IGame } from "../engine/state.js";
import type { Quest } from "../quests/quest.js";
import { QuestGame } from "../quests/quest-game.js";
import { QuestSet } from "../quests/quest-set.js";
import { DamagedRecordError, type Store, StoreError } from "../store/store.js";
import type { GameRegistry } from "./registry.js";
import { DEFAULT_SETTINGS, questName, readSettings, type Settings } from "./settings.js";

/** A shelf as seekers see it: without hidden games, and with the admin's quests switched off. */
export class VisibleGames implements GameRegistry {
  readonly #shelf: GameRegistry;
  readonly #store: Store;
  #settings = DEFAULT_SETTINGS;
  #games = new WeakMap<IGame, IGame>();
  #courses = new WeakMap<QuestSet, QuestSet>();

  constructor(shelf: GameRegistry, store: Store) {
    this.#shelf = shelf;
    this.#store = store;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** Reads the settings again. While they cannot be read, the last that could stay in force. */
  async refresh(): Promise<void> {
    const settings = await readSettings(this.#store).catch((error) => {
      if (error instanceof StoreError || error instanceof DamagedRecordError) return this.#settings;
      throw error;
    });
    if (settings === this.#settings) return;
    this.#settings = settings;
    this.#games = new WeakMap();
    this.#courses = new WeakMap();
  }

  get matchGames(): readonly IMatchGame[] {
    return this.#shelf.matchGames.filter(({ id }) => !this.#settings.hidden.includes(id));
  }

  all(): readonly IGame[] {
    return this.#shelf.all().flatMap(({ id }) => this.find(id) ?? []);
  }

  find(id: string): IGame | undefined {
    return this.#settings.hidden.includes(id) ? undefined : this.findEvenHidden(id);
  }

  findEvenHidden(id: string): IGame | undefined {
    const game = this.#shelf.find(id);
    if (!(game instanceof QuestGame) || this.#settings.off.length === 0) return game;
    const offered =
      this.#games.get(game) ?? new QuestGame(game.inner, this.#switched(game.quests, id));
    this.#games.set(game, offered);
    return offered;
  }

  get courses(): QuestSet {
    const { courses } = this.#shelf;
    const offered = this.#courses.get(courses) ?? new QuestSet(this.#switched(courses, undefined));
    this.#courses.set(courses, offered);
    return offered;
  }

  #switched(quests: QuestSet, game: string | undefined): Quest[] {
    const isOff = ({ key }: Quest) => this.#settings.off.includes(questName(game, key));
    return quests.all.map((quest) => (isOff(quest) ? { ...quest, enabled: false } : quest));
  }
}
