import { z } from "zod";
import type { Log } from "../runtime/log.js";
import { Collection } from "../store/collection.js";
import { ifDamaged, type Store } from "../store/store.js";
import { type Match, matchStageOf, readMatchIfValid } from "./match.js";

/** Older matches drop off the list, but their links still work. */
const MAX_LISTED_MATCHES = 100;

const KEY = "lobby";
const lists = new Collection("site", z.object({ matches: z.array(z.string()) }));

/** The public list of matches that need a second player. If it is damaged, matches still work. */
export class Lobby {
  readonly #store: Store;
  readonly #log: Log;

  constructor(store: Store, log: Log) {
    this.#store = store;
    this.#log = log;
  }

  async listMatches(): Promise<Match[]> {
    const list = await lists
      .read(this.#store, KEY)
      .catch(ifDamaged(({ message }) => void this.#log.error(message)));
    const found = await Promise.all(
      list?.matches.map((id) => readMatchIfValid(this.#store, id)) ?? [],
    );
    return found.flatMap((match) => (match && matchStageOf(match) === "open" ? [match] : []));
  }

  /** Logs an error instead of rejecting, because the match itself has already been saved. */
  async setListed(id: string, listed: boolean): Promise<void> {
    try {
      await lists.update(this.#store, KEY, ({ matches } = { matches: [] }) => {
        if (matches.includes(id) === listed) return { result: undefined };
        const next = listed
          ? [...matches, id].slice(-MAX_LISTED_MATCHES)
          : matches.filter((other) => other !== id);
        return { save: { matches: next }, result: undefined };
      });
    } catch (error) {
      this.#log.error({ err: error, match: id }, "The list of open matches could not be changed");
    }
  }
}
