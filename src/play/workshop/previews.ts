import { randomUUID } from "node:crypto";
import { coverOf, type IGame } from "../../engine/game.js";
import { NOWHERE, type Progress } from "../../games/adventure/progress.js";
import { QuestGame } from "../../quests/quest-game.js";
import type { Store } from "../../store/store.js";
import { keyOf } from "../seekers/name.js";
import { newSeeker, type Seeker, seekers } from "../seekers/record.js";
import { asQuestGame } from "../sitting.js";
import { MemoryStore } from "./memory-store.js";
import { adventureIn } from "./places.js";

export const MOST_PREVIEWS = 50;

const SEEKER = "Preview";

/** Where a preview begins. With no place, it is where the game does. */
export interface Opening {
  readonly place: string | undefined;
  readonly items: readonly string[];
}

/** A trial run of a game, with a seeker and a store of its own that nobody else can see. */
export interface Preview extends Opening {
  readonly store: Store;
}

/** The latest previews. They are in memory alone, and end with the server. */
export class Previews {
  readonly #byId = new Map<string, Preview>();

  /** Gives the new preview's id. */
  async begin(opening: Opening): Promise<string> {
    const [id, store] = [randomUUID(), new MemoryStore()];
    const seeker = newSeeker(SEEKER, null);
    await seekers.update(store, keyOf(SEEKER), () => ({ save: seeker, result: undefined }));
    this.#byId.set(id, { ...opening, store });
    for (const old of [...this.#byId.keys()].slice(0, -MOST_PREVIEWS)) this.#byId.delete(old);
    return id;
  }

  find(id: string): Preview | undefined {
    return this.#byId.get(id);
  }
}

export function seekerIn({ store }: Preview): Promise<Seeker | undefined> {
  return seekers.read(store, keyOf(SEEKER));
}

/** The same game, but for where it starts and restarts. */
export function openingAt(game: IGame, { place, items }: Opening): IGame {
  const adventure = adventureIn(game);
  if (!adventure) return game;
  const first = adventure.find(place ?? "") ?? adventure.entrance;
  const moved: IGame<Progress> = {
    ...coverOf(adventure),
    undo: adventure.undo,
    guide: adventure.guide,
    start: () => first.enter({ ...NOWHERE, items }),
    stateOf: (progress) => adventure.stateOf(progress),
    restore: (saved, past) => adventure.restore(saved, past),
    grant: (progress, gift) => adventure.grant(progress, gift),
  };
  return new QuestGame(moved, asQuestGame(game).quests.all);
}
