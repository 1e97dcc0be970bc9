import { randomUUID } from "node:crypto";
import { seekerKeyOf } from "../accounts/name.js";
import { newSeeker, type Seeker, seekers } from "../accounts/seeker.js";
import { asAdventure } from "../catalogue/adventures.js";
import { gameInfoOf, type IGame } from "../engine/state.js";
import { type AdventureProgress, EMPTY_PROGRESS } from "../games/adventure/progress.js";
import { asQuestGame, QuestGame } from "../quests/quest-game.js";
import type { Store } from "../store/store.js";
import { PreviewStore, trials } from "./preview-store.js";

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

/** Gives the new preview's id. It can be gone on with through any server that shares the store. */
export async function beginPreview(site: Store, opening: Opening): Promise<string> {
  const id = randomUUID();
  await trials.trim(site, MOST_PREVIEWS - 1);
  const value = { version: seekers.version, ...newSeeker(SEEKER, null) };
  const records = [{ collection: seekers.name, key: seekerKeyOf(SEEKER), revision: 1, value }];
  await trials.update(site, id, () => ({ ...opening, records }));
  return id;
}

export async function findPreview(site: Store, id: string): Promise<Preview | undefined> {
  const trial = await trials.read(site, id);
  return trial && { place: trial.place, items: trial.items, store: new PreviewStore(site, id) };
}

export function seekerIn({ store }: Preview): Promise<Seeker | undefined> {
  return seekers.read(store, seekerKeyOf(SEEKER));
}

/** The same game, but for where it starts and restarts. */
export function openingAt(game: IGame, { place, items }: Opening): IGame {
  const adventure = asAdventure(game);
  if (!adventure) return game;
  const first = adventure.find(place ?? "") ?? adventure.entrance;
  const moved: IGame<AdventureProgress> = {
    ...gameInfoOf(adventure),
    undo: adventure.undo,
    guide: adventure.guide,
    start: () => first.enter({ ...EMPTY_PROGRESS, items }),
    stateOf: (progress) => adventure.stateOf(progress),
    restore: (saved, past) => adventure.restore(saved, past),
    grant: (progress, gift) => adventure.grant(progress, gift),
  };
  return new QuestGame(moved, asQuestGame(game).quests.all);
}
