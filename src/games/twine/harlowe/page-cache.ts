import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import type { Scene } from "../../../engine/state.js";
import type { PlayResult } from "./play.js";
import type { StoryProgress } from "./progress.js";

/** Enough for the several questions that one request, or one step of a search, asks of a page. */
const MAX_RECENT_PAGES = 16;

/** The pages that wait for a seeker's next click, and their parts in all. */
const MAX_WAITING_PAGES = 500;
const MAX_WAITING_PARTS = 200_000;

/** The pages of one story that need not be made again. A miss costs a replay, and changes no result. */
export class PageCache {
  readonly #recent = new LRUCache<StoryProgress, PlayResult>({ max: MAX_RECENT_PAGES });
  /** The scene before a move may still be asked for when its page has moved on. */
  readonly scenes = new LRUCache<StoryProgress, Scene>({ max: MAX_RECENT_PAGES });
  /** A click changes its page, so seekers who have made the same moves need a page each. */
  readonly #waiting = new LRUCache<string, readonly PlayResult[]>({
    maxSize: MAX_WAITING_PARTS,
    sizeCalculation: (results) => results.reduce((sum, result) => sum + weightOf(result), 0),
  });

  find(progress: StoryProgress): PlayResult | undefined {
    const recent = this.#recent.get(progress);
    return recent && isCurrent(recent) ? recent : this.findWaiting(progress);
  }

  /** Finds by value, since a progress that was read from a store is a new object. */
  findWaiting(progress: StoryProgress): PlayResult | undefined {
    if (this.#waiting.size === 0) return undefined;
    return this.#waiting
      .get(keyOf(progress))
      ?.find((result) => isCurrent(result) && isDeepStrictEqual(result.progress, progress));
  }

  addRecent(result: PlayResult, progress = result.progress): void {
    this.#recent.set(progress, result);
  }

  /** A page with no moves on it is as quick to make again as it was to enter. */
  addWaiting(result: PlayResult): void {
    if (result.progress.deeds.length === 0) return;
    const key = keyOf(result.progress);
    this.#waiting.set(key, [...(this.#waiting.get(key) ?? []), result]);
  }

  /** Lets go of a page that is about to change. */
  remove(result: PlayResult): void {
    if (this.#waiting.size === 0) return;
    const key = keyOf(result.progress);
    const others = this.#waiting.get(key)?.filter((other) => other !== result) ?? [];
    if (others.length > 0) this.#waiting.set(key, others);
    else this.#waiting.delete(key);
  }
}

function isCurrent({ page, revision }: PlayResult): boolean {
  return page.revision === revision;
}

function keyOf({ entry, deeds }: StoryProgress): string {
  return JSON.stringify([entry.at, entry.turns, deeds]);
}

function weightOf({ page }: PlayResult): number {
  return Math.ceil(Math.max(page.size, MAX_WAITING_PARTS / MAX_WAITING_PAGES));
}
