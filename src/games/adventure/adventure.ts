import { type Dice, SeededDice } from "../../engine/dice.js";
import type { Guide } from "../../engine/guide.js";
import type { OptionTypes } from "../../engine/option-types.js";
import {
  BOOLEAN_OPTION,
  isObject,
  isString,
  keywordType,
  listType,
  MAP_OPTION,
  STRING_OPTION,
  UNCHECKED,
} from "../../engine/option-types.js";
import type { Proof } from "../../engine/proof.js";
import type { GameInfo, IGame, Outcome, RunHistory, Step, Theme } from "../../engine/state.js";
import { announce, EMPTY_HISTORY, joinSteps, THEMES } from "../../engine/state.js";
import { type Message, msg } from "../../text/message.js";
import { type Comparison, type ConditionTest, parseComparison } from "./condition.js";
import { checkCounterRules, comparesInCode, requireDice } from "./counters/check-rules.js";
import { Counters } from "./counters/counters.js";
import type { Counter } from "./counters/rules.js";
import { applyItemChange, changeOnReward, describeItemChange, withoutItems } from "./items.js";
import type { PlaceState } from "./place-state.js";
import { type AdventureProgress, AdventureProgressSchema, EMPTY_PROGRESS } from "./progress.js";
import { type FollowedCounters, findFollowedCounters } from "./proof/counter-uses.js";

/** Finds the current name of a place or an item in an old save. Only games read from files have it. */
interface Renames {
  place(saved: string): string | undefined;
  item(saved: string): string | undefined;
}

export interface AdventureOptions extends Omit<GameInfo, "theme"> {
  readonly theme?: Theme | undefined;
  readonly undo?: boolean;
  /** Items and counters that the seeker is never shown. */
  readonly hidden?: readonly string[];
  /** Each as in a game's file, such as "stamina = 2d6 + 12, 0..24". */
  readonly counters?: readonly (string | Counter)[];
  /** Comparisons such as "gold >= 100", which a quest's objective can then `have`. */
  readonly milestones?: readonly string[];
  /** Whether braces in its words show values. By default, if it has counters, rolls, draws or asks. */
  readonly showsValues?: boolean;
  readonly renames?: Renames;
  /** The first line of the game's file that tests each item. */
  readonly tested?: ReadonlyMap<string, number>;
}

export const ADVENTURE_OPTIONS: OptionTypes<AdventureOptions> = {
  id: STRING_OPTION,
  title: STRING_OPTION,
  blurb: STRING_OPTION,
  author: STRING_OPTION,
  language: STRING_OPTION,
  theme: keywordType(...THEMES),
  cover: STRING_OPTION,
  pictures: MAP_OPTION,
  undo: BOOLEAN_OPTION,
  hidden: listType('a list such as ["curse"]', isString),
  counters: listType('a list such as ["gold = 10"]', (one) => isString(one) || isObject(one)),
  milestones: listType('a list such as ["gold >= 100"]', isString),
  showsValues: BOOLEAN_OPTION,
  messages: UNCHECKED,
  renames: UNCHECKED,
  tested: UNCHECKED,
};

const PLACE_IS_GONE = announce(msg("news.placeGone"));

/** The base class of mazes and books: places to stand in, items to carry and questions to answer. */
export abstract class Adventure implements IGame<AdventureProgress> {
  readonly id: string;
  readonly title: string;
  readonly blurb: string | undefined;
  readonly author: string | undefined;
  readonly language: string | undefined;
  readonly cover: string | undefined;
  readonly pictures: ReadonlyMap<string, string> | undefined;
  readonly messages: readonly Message[] | undefined;
  readonly undo: boolean;
  readonly tested: ReadonlyMap<string, number> | undefined;
  readonly hidden: readonly string[];
  readonly counters: Counters;
  readonly milestones: ReadonlyMap<string, Comparison & ConditionTest>;
  readonly #renames: Renames | undefined;
  /** The places that a program has renamed, by the ids that they had. */
  readonly #currentIds = new Map<string, string>();
  readonly #showsValues: boolean | undefined;
  #hasCounters: boolean;
  #hasDraws = false;
  #isShuffled = false;
  #isChecked = false;
  /** For the checker. It is null if the places have rules of their own, which may read anything. */
  #followedCounters: FollowedCounters | null | undefined;

  constructor(options: AdventureOptions) {
    this.id = options.id;
    this.title = options.title;
    this.blurb = options.blurb;
    this.author = options.author;
    this.language = options.language;
    this.cover = options.cover;
    this.pictures = options.pictures;
    this.messages = options.messages;
    this.undo = options.undo ?? false;
    this.tested = options.tested;
    this.hidden = options.hidden ?? [];
    this.#renames = options.renames;
    this.counters = new Counters(options.counters ?? [], this.hidden);
    this.milestones = new Map(options.milestones?.map((text) => [text, parseComparison(text)]));
    this.#showsValues = options.showsValues;
    this.#hasCounters = this.counters.all.size > 0;
  }

  /** Whether it has any counter, roll or ask. A game without them pays nothing for them. */
  get hasCounters(): boolean {
    return this.#hasCounters;
  }

  get showsValues(): boolean {
    return this.#showsValues ?? (this.#hasCounters || this.#hasDraws);
  }

  /** @internal The counters that the checker must follow, unless it must follow everything. */
  get followedCounters(): FollowedCounters | null {
    if (this.#followedCounters === undefined)
      this.#followedCounters = this.proof().key ? findFollowedCounters(this) : null;
    return this.#followedCounters;
  }

  /** @internal Called by a place of this game that rolls, changes or asks. */
  noteCounters(): void {
    this.#hasCounters = true;
  }

  /** @internal Called by a place of this game that draws numbers. */
  noteDraws(): void {
    this.#hasDraws = true;
  }

  /** @internal Called by a place of this game that shuffles its options. */
  noteShuffle(): void {
    this.#isShuffled = true;
  }

  /** @internal Called by a place of this game that had another id. */
  noteFormerId(former: string, current: string): void {
    this.#currentIds.set(former, current);
  }

  /** @internal A seed for a run, if this game needs one. It decides no way, so it is no chance to the checker. */
  pickSeed(dice: Dice | undefined): number | undefined {
    if (!this.#hasDraws && !this.#isShuffled) return undefined;
    return dice?.exhaustive ? 0 : dice?.pick(2 ** 32);
  }

  /** The parts of a guide that mazes and books have in common. */
  protected guideToPlaces(): Guide<AdventureProgress> {
    let [lessonCount, questionCount, points] = [0, 0, 0];
    for (const place of this.places.values()) {
      lessonCount += place.lessons.length;
      questionCount += place.question ? 1 : 0;
      points += place.questionPoints ?? 0;
    }
    return {
      lessonCount,
      questions: { count: questionCount, points },
      find: (id) => this.find(id),
      hints: (progress) => this.stateOf(progress).openQuestion(progress)?.hints,
    };
  }

  abstract readonly guide: Guide<AdventureProgress>;

  /** The place where seekers start. */
  abstract get entrance(): PlaceState;

  abstract get places(): ReadonlyMap<string, PlaceState>;

  abstract proof(watched?: readonly string[]): Proof<AdventureProgress>;

  start(dice?: Dice): Step<AdventureProgress> {
    return this.startAt(this.entrance, [], dice);
  }

  /** @internal A start in any place, for a preview. */
  startAt(place: PlaceState, items: readonly string[], dice?: Dice): Step<AdventureProgress> {
    const empty = { ...EMPTY_PROGRESS, items };
    if (!this.#isChecked && (this.hasCounters || this.#hasDraws || comparesInCode(this)))
      checkCounterRules(this);
    this.#isChecked = true;
    if (!this.hasCounters) return place.enter(empty, dice);
    const started = this.counters.start(empty, requireDice(dice));
    return joinSteps(started, place.enter(started.progress, dice));
  }

  /** The counters and what was typed stay as they are now. */
  stepBack(earlier: AdventureProgress, { counters, texts }: AdventureProgress) {
    return this.hasCounters ? { ...earlier, counters, texts } : undefined;
  }

  stateOf(progress: AdventureProgress): PlaceState {
    const place = this.places.get(progress.at);
    if (!place) throw new Error(`"${this.title}" has no place "${progress.at}".`);
    return place;
  }

  restore(saved: unknown, { visited }: RunHistory = EMPTY_HISTORY): Outcome<AdventureProgress> {
    const parsed = AdventureProgressSchema.safeParse(saved).data;
    if (!parsed) return { refusal: "This is not the progress of a maze or a book." };
    const progress = this.#withValues(this.#withCurrentNames(parsed), parsed);
    if (this.places.get(progress.at)?.canHold(progress)) return { progress };

    // The place is gone, so go back to the last one visited. Skip endings, which were undone.
    const canReturnTo = (place?: PlaceState) => place?.canHold(progress) && !place.ending;
    const earlier = this.find(visited.findLast((id) => canReturnTo(this.find(id))) ?? "");
    if (!earlier) return { ...this.entrance.enter(progress, new SeededDice(0)), ...PLACE_IS_GONE };
    return {
      progress: this.#withValues({ ...progress, at: earlier.id, first: false }, parsed),
      ...PLACE_IS_GONE,
    };
  }

  grant(progress: AdventureProgress, items: readonly string[]): Step<AdventureProgress> {
    const change = changeOnReward(items, progress.items);
    const after = { ...progress, items: applyItemChange(progress.items, change) };
    return joinSteps(describeItemChange(change, this.hidden), { progress: after });
  }

  /** The place that has this id, or once had. */
  find(id: string): PlaceState | undefined {
    const { places } = this;
    return places.get(id) ?? places.get(this.#renames?.place(id) ?? this.#currentIds.get(id) ?? id);
  }

  /** Leaves out the hidden items. */
  shown(items: readonly string[]): readonly string[] {
    return withoutItems(items, this.hidden);
  }

  #withValues(progress: AdventureProgress, saved: AdventureProgress): AdventureProgress {
    if (!this.hasCounters) return progress;
    const rolls = this.places.get(progress.at)?.rolls ?? [];
    return { ...progress, ...this.counters.restore(saved, rolls), texts: saved.texts };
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
      ...(progress.seed !== undefined && { seed: progress.seed }),
    };
  }
}
