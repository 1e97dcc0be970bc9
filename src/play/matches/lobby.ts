import { z } from "zod";
import { Collection } from "../../store/collection.js";
import type { Store } from "../../store/store.js";
import { type Match, readIfWhole, stageOf } from "./match.js";

/** The oldest fall off the list. Their links still work. */
const MAX_LISTED = 100;

const KEY = "lobby";
const lobbies = new Collection("site", z.object({ matches: z.array(z.string()) }));

export function setListed(store: Store, id: string, listed: boolean): Promise<void> {
  return lobbies.update(store, KEY, ({ matches } = { matches: [] }) => {
    if (matches.includes(id) === listed) return { result: undefined };
    const next = listed
      ? [...matches, id].slice(-MAX_LISTED)
      : matches.filter((other) => other !== id);
    return { save: { matches: next }, result: undefined };
  });
}

/** The list is only a guide to where to look, so a crash that leaves it behind does no harm. */
export async function listedMatches(store: Store): Promise<Match[]> {
  const ids = (await lobbies.read(store, KEY))?.matches ?? [];
  const found = await Promise.all(ids.map((id) => readIfWhole(store, id)));
  return found.flatMap((match) => (match && stageOf(match) === "open" ? [match] : []));
}
