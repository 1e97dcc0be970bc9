import { LRUCache } from "lru-cache";
import type { Scene } from "../../../engine/state.js";
import type { PlayResult } from "./play.js";
import type { StoryProgress } from "./progress.js";

/** Enough for the several questions that one request, or one step of a search, asks of a page. */
const MAX_RECENT_PAGES = 16;

/** The pages that wait for a seeker's next click, and their parts in all. */
const MAX_WAITING_PAGES = 500;
const MAX_WAITING_PARTS = 200_000;
const CHARACTERS_PER_PART = 100;

/** The pages of one story that need not be made again. A miss costs a replay, and changes no result. */
export class PageCache {
  readonly #recent = new LRUCache<StoryProgress, PlayResult>({ max: MAX_RECENT_PAGES });
  /** Scenes are kept too, because the one before a move may be asked for after its page changes. */
  readonly scenes = new LRUCache<StoryProgress, Scene>({ max: MAX_RECENT_PAGES });
  /** A click changes its page, so seekers who have made the same moves need a page each. */
  readonly #waiting = new LRUCache<string, readonly PlayResult[]>({
    maxSize: MAX_WAITING_PARTS,
    sizeCalculation: (results, key) =>
      results.reduce((sum, result) => sum + weightOf(result, key), 0),
  });

  find(progress: StoryProgress): PlayResult | undefined {
    const recent = this.#recent.get(progress);
    return recent && isCurrent(recent) ? recent : this.findWaiting(progress);
  }

  /** Finds by value, since a progress that was read from a store is a new object. */
  findWaiting(progress: StoryProgress): PlayResult | undefined {
    return this.#mayHold(progress)
      ? this.#waiting.get(keyOf(progress))?.find(isCurrent)
      : undefined;
  }

  addRecent(result: PlayResult, progress = result.progress): void {
    this.#recent.set(progress, result);
  }

  /** Keeps a page for the next click. One with no moves is quick to remake, and is not kept. */
  addWaiting(result: PlayResult): void {
    if (result.progress.deeds.length === 0) return;
    const key = keyOf(result.progress);
    this.#waiting.set(key, [...(this.#waiting.get(key) ?? []), result]);
  }

  /** Removes a page that is about to change. */
  remove(result: PlayResult): void {
    if (!this.#mayHold(result.progress)) return;
    const key = keyOf(result.progress);
    const others = this.#waiting.get(key)?.filter((other) => other !== result) ?? [];
    if (others.length > 0) this.#waiting.set(key, others);
    else this.#waiting.delete(key);
  }

  #mayHold({ deeds }: StoryProgress): boolean {
    return deeds.length > 0 && this.#waiting.size > 0;
  }
}

function isCurrent({ page, revision }: PlayResult): boolean {
  return page.revision === revision;
}

/** Reading a save puts its properties in the schema's order, so they are sorted here. */
function keyOf(progress: StoryProgress): string {
  return JSON.stringify(progress, (_key, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** The key is as long as the story's variables, which the page holds too. */
function weightOf({ page }: PlayResult, key: string): number {
  const parts = page.size + key.length / CHARACTERS_PER_PART;
  return Math.ceil(Math.max(parts, MAX_WAITING_PARTS / MAX_WAITING_PAGES));
}
