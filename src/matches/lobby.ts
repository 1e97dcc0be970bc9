import { z } from "zod";
import type { Log } from "../runtime/log.js";
import { Collection } from "../store/collection.js";
import { ifDamaged, type Store } from "../store/store.js";
import { type Match, readIfWhole, stageOf } from "./match.js";

/** The oldest fall off the list. Their links still work. */
const MAX_LISTED = 100;

const KEY = "lobby";
const lists = new Collection("site", z.object({ matches: z.array(z.string()) }));

/** The list of open matches. It is only a guide to where to look, so its faults stop no match. */
export class Lobby {
  readonly #store: Store;
  readonly #log: Log;

  constructor(store: Store, log: Log) {
    this.#store = store;
    this.#log = log;
  }

  async matches(): Promise<Match[]> {
    const list = await lists
      .read(this.#store, KEY)
      .catch(ifDamaged(({ message }) => void this.#log.error(message)));
    const found = await Promise.all(list?.matches.map((id) => readIfWhole(this.#store, id)) ?? []);
    return found.flatMap((match) => (match && stageOf(match) === "open" ? [match] : []));
  }

  /** Never rejects, since it follows a write to the match that stands. */
  async setListed(id: string, listed: boolean): Promise<void> {
    try {
      await lists.update(this.#store, KEY, ({ matches } = { matches: [] }) => {
        if (matches.includes(id) === listed) return { result: undefined };
        const next = listed
          ? [...matches, id].slice(-MAX_LISTED)
          : matches.filter((other) => other !== id);
        return { save: { matches: next }, result: undefined };
      });
    } catch (error) {
      this.#log.error({ err: error, match: id }, "The list of open matches could not be changed");
    }
  }
}
