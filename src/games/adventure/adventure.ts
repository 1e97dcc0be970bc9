import type { Guide } from "../../engine/guide.js";
import type { Proof } from "../../engine/proof.js";
import {
  EMPTY_HISTORY,
  type GameInfo,
  type IGame,
  joinSteps,
  type Outcome,
  type RunHistory,
  type Step,
} from "../../engine/state.js";
import { applyExchange, exchangeOf, gainedOf } from "./exchange.js";
import { withoutItems } from "./items.js";
import type { PlaceState } from "./place-state.js";
import { NOWHERE, type Progress, parseProgress } from "./progress.js";

/** Finds today's name for one in an old save. A game made in code has exact names, and none. */
export interface Renames {
  place(saved: string): string | undefined;
  item(saved: string): string | undefined;
}

export interface AdventureOptions extends Omit<GameInfo, "theme"> {
  readonly undo?: boolean;
  /** Items that the seeker is never shown. */
  readonly hidden?: readonly string[];
  readonly renames?: Renames;
  /** The first line of the game's file that tests each item. */
  readonly tested?: ReadonlyMap<string, number>;
}

const MOVED = "The game has changed, and the place where you stood is gone. You are back here.";

/** What mazes and books share: places to stand in, items to carry and questions to answer. */
export abstract class Adventure implements IGame<Progress> {
  readonly id: string;
  readonly title: string;
  readonly blurb: string | undefined;
  readonly author: string | undefined;
  readonly language: string | undefined;
  readonly pictures: ReadonlyMap<string, string> | undefined;
  readonly undo: boolean;
  readonly tested: ReadonlyMap<string, number> | undefined;
  readonly hidden: readonly string[];
  readonly #renames: Renames | undefined;

  constructor(options: AdventureOptions) {
    this.id = options.id;
    this.title = options.title;
    this.blurb = options.blurb;
    this.author = options.author;
    this.language = options.language;
    this.pictures = options.pictures;
    this.undo = options.undo ?? false;
    this.tested = options.tested;
    this.hidden = options.hidden ?? [];
    this.#renames = options.renames;
  }

  abstract readonly guide: Guide<Progress>;

  abstract get entrance(): PlaceState;

  abstract get places(): ReadonlyMap<string, PlaceState>;

  abstract proof(watched?: readonly string[]): Proof<Progress>;

  start(): Step<Progress> {
    return this.entrance.enter(NOWHERE);
  }

  stateOf(progress: Progress): PlaceState {
    const place = this.places.get(progress.at);
    if (!place) throw new Error(`"${this.title}" has no place "${progress.at}".`);
    return place;
  }

  restore(saved: unknown, { visited }: RunHistory = EMPTY_HISTORY): Outcome<Progress> {
    const parsed = parseProgress(saved);
    if (!parsed) return { refusal: "This is not the progress of a maze or a book." };
    const progress = this.#renamed(parsed);
    if (this.places.get(progress.at)?.canHold(progress)) return { progress };

    // An ending in the past was undone, and is no place to be sent back to.
    const isRefuge = (place?: PlaceState) => place?.canHold(progress) && !place.ending;
    const refuge = this.find(visited.findLast((id) => isRefuge(this.find(id))) ?? "");
    if (!refuge) return { ...this.entrance.enter(progress), news: [MOVED] };
    return { progress: { ...progress, at: refuge.id, first: false }, news: [MOVED] };
  }

  grant(progress: Progress, items: readonly string[]): Step<Progress> {
    const gift = exchangeOf([], gainedOf(progress.items, items), [], this.hidden);
    return joinSteps(gift, {
      progress: { ...progress, items: applyExchange(progress.items, gift) },
    });
  }

  /** The place that has this id, or once had. */
  find(id: string): PlaceState | undefined {
    return this.places.get(id) ?? this.places.get(this.#renames?.place(id) ?? id);
  }

  /** The items that a seeker may be told of. */
  shown(items: readonly string[]): readonly string[] {
    return withoutItems(items, this.hidden);
  }

  #renamed(progress: Progress): Progress {
    const place = (id: string) => this.find(id)?.id ?? id;
    const item = (name: string) => this.#renames?.item(name) ?? name;
    return {
      at: place(progress.at),
      items: [...new Set(progress.items.map(item))],
      solved: [...new Set(progress.solved.map(place))],
      seen: [...new Set(progress.seen.map(place))],
      first: progress.first,
    };
  }
}
