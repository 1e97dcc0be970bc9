import type { Guide } from "../../engine/guide.js";
import type { Proof } from "../../engine/proof.js";
import type { GameInfo, IGame, Outcome, RunHistory, Step } from "../../engine/state.js";
import { announce, EMPTY_HISTORY, joinSteps } from "../../engine/state.js";
import { type Message, msg } from "../../text/message.js";
import { applyItemChange, changeOnReward, describeItemChange, withoutItems } from "./items.js";
import type { PlaceState } from "./place-state.js";
import { type AdventureProgress, AdventureProgressSchema, EMPTY_PROGRESS } from "./progress.js";

/** Finds the current name of a place or an item in an old save. Only games read from files have it. */
interface Renames {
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

const PLACE_IS_GONE = announce(msg("news.placeGone"));

/** The base class of mazes and books: places to stand in, items to carry and questions to answer. */
export abstract class Adventure implements IGame<AdventureProgress> {
  readonly id: string;
  readonly title: string;
  readonly blurb: string | undefined;
  readonly author: string | undefined;
  readonly language: string | undefined;
  readonly pictures: ReadonlyMap<string, string> | undefined;
  readonly messages: readonly Message[] | undefined;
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
    this.messages = options.messages;
    this.undo = options.undo ?? false;
    this.tested = options.tested;
    this.hidden = options.hidden ?? [];
    this.#renames = options.renames;
  }

  abstract readonly guide: Guide<AdventureProgress>;

  /** The place where seekers start. */
  abstract get entrance(): PlaceState;

  abstract get places(): ReadonlyMap<string, PlaceState>;

  abstract proof(watched?: readonly string[]): Proof<AdventureProgress>;

  start(): Step<AdventureProgress> {
    return this.entrance.enter(EMPTY_PROGRESS);
  }

  stateOf(progress: AdventureProgress): PlaceState {
    const place = this.places.get(progress.at);
    if (!place) throw new Error(`"${this.title}" has no place "${progress.at}".`);
    return place;
  }

  restore(saved: unknown, { visited }: RunHistory = EMPTY_HISTORY): Outcome<AdventureProgress> {
    const parsed = AdventureProgressSchema.safeParse(saved).data;
    if (!parsed) return { refusal: "This is not the progress of a maze or a book." };
    const progress = this.#withCurrentNames(parsed);
    if (this.places.get(progress.at)?.canHold(progress)) return { progress };

    // The place is gone, so go back to the last one visited. Skip endings, which were undone.
    const canReturnTo = (place?: PlaceState) => place?.canHold(progress) && !place.ending;
    const earlier = this.find(visited.findLast((id) => canReturnTo(this.find(id))) ?? "");
    if (!earlier) return { ...this.entrance.enter(progress), ...PLACE_IS_GONE };
    return { progress: { ...progress, at: earlier.id, first: false }, ...PLACE_IS_GONE };
  }

  grant(progress: AdventureProgress, items: readonly string[]): Step<AdventureProgress> {
    const change = changeOnReward(items, progress.items);
    const after = { ...progress, items: applyItemChange(progress.items, change) };
    return joinSteps(describeItemChange(change, this.hidden), { progress: after });
  }

  /** The place that has this id, or once had. */
  find(id: string): PlaceState | undefined {
    return this.places.get(id) ?? this.places.get(this.#renames?.place(id) ?? id);
  }

  /** Leaves out the hidden items. */
  shown(items: readonly string[]): readonly string[] {
    return withoutItems(items, this.hidden);
  }

  #withCurrentNames(progress: AdventureProgress): AdventureProgress {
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
