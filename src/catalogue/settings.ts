import { z } from "zod";
import { Collection } from "../store/collection.js";
import type { Store } from "../store/store.js";

const Settings = z.object({
  /** Whether a visitor may make a new seeker. */
  joining: z.boolean(),
  /** The ids of the games that seekers cannot see. */
  hidden: z.array(z.string()).readonly(),
  /** The quests that are switched off, each as `questName` gives it. */
  off: z.array(z.string()).readonly(),
});

/** What the admin has decided for the whole site. */
export type Settings = Readonly<z.infer<typeof Settings>>;

export const DEFAULT_SETTINGS: Settings = { joining: true, hidden: [], off: [] };

const KEY = "settings";
const records = new Collection<Settings>("site", Settings);

export async function readSettings(store: Store): Promise<Settings> {
  return (await records.read(store, KEY)) ?? DEFAULT_SETTINGS;
}

export function changeSettings(
  store: Store,
  change: (now: Settings) => Partial<Settings>,
): Promise<void> {
  return records.update(store, KEY, (now = DEFAULT_SETTINGS) => ({
    save: { ...now, ...change(now) },
    result: undefined,
  }));
}

/** Names a quest across the site. A course's quest has its course in its key already. */
export function questName(game: string | undefined, key: string): string {
  return game === undefined ? key : `${game}/${key}`;
}

/** A list with this entry in it, or without. */
export function toggled(list: readonly string[], entry: string, present: boolean): string[] {
  const others = list.filter((other) => other !== entry);
  return present ? [...others, entry] : others;
}
