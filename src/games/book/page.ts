import type { Dice } from "../../engine/dice.js";
import { MoveIds } from "../../engine/move-ids.js";
import { type Node, plainText } from "../../engine/node.js";
import type { OptionTypes } from "../../engine/option-types.js";
import {
  checkOptions,
  checkValue,
  isString,
  keywordType,
  optionType,
  STRING_OPTION,
  strictnessOf,
  UNCHECKED,
} from "../../engine/option-types.js";
import { type Ending, NOT_ON_OFFER, type Offer, type Outcome } from "../../engine/state.js";
import type { Condition, ConditionalText } from "../adventure/condition.js";
import {
  conditionHolds,
  entryCondition,
  parseCondition,
  testsFirstVisit,
} from "../adventure/condition.js";
import { mapWords } from "../adventure/counters/values.js";
import { applyItemChange, changeOnArrival, type ItemRules, withItems } from "../adventure/items.js";
import {
  checkSettings,
  PLACE_SETTINGS,
  type PlaceSettings,
  parseSettings,
  TEXT,
} from "../adventure/place-settings.js";
import { PlaceState, type WrittenExit } from "../adventure/place-state.js";
import { type AdventureProgress, EMPTY_PROGRESS } from "../adventure/progress.js";
import type { Book } from "./book.js";

interface ChoiceExit extends WrittenExit {
  readonly choice: Choice;
}

/** What a program can say of a page. */
export interface PageSettings extends PlaceSettings {
  /** The game stops here. */
  readonly ending?: "win" | "lose";
}

const PAGE_SETTINGS: OptionTypes<PageSettings> = {
  ...PLACE_SETTINGS,
  ending: keywordType("win", "lose"),
};

const ITEM = optionType("one item's name. Call it again for each item", isString);
const CHOICE = optionType(
  'a Choice, such as new Choice("vault", "Unlock it")',
  (one) => one instanceof Choice,
);

/** One page of a gamebook. The methods that build it return it, so that calls chain. */
export class Page extends PlaceState<Book> {
  readonly #plainText: string | undefined;
  readonly #ids = new MoveIds();
  readonly #ways = new Map<string, ChoiceExit>();
  #markedEnding: "win" | "lose" | undefined;

  constructor(id: string, text: string | readonly ConditionalText[], settings: PageSettings = {}) {
    checkValue("A page", "id", id, STRING_OPTION);
    const subject = `Page "${id}"`;
    checkValue(subject, "text", text ?? "", TEXT);
    const own = checkSettings(subject, settings, PAGE_SETTINGS, strictnessOf(new.target, [Page]));
    super(id, Object.assign(parseSettings(subject, own), { text }));
    this.#markedEnding = own.ending;
    this.#plainText = typeof text === "string" ? text : undefined;
  }

  getId(): string {
    return this.id;
  }

  /** For a page read from a file, only the text that no condition hides. */
  getText(): string {
    return this.#plainText ?? plainText(this.unconditionalText);
  }

  getChoices(): Choice[] {
    return Array.from(this.#ways.values(), ({ choice }) => choice);
  }

  withChoice(choice: Choice): this {
    checkValue(`Page "${this.id}"`, "withChoice", choice, CHOICE);
    const label = choice.getText();
    const id = this.#ids.next(label);
    const { when, line, content } = choice;
    const offer = content ? { id, label, content } : { id, label };
    this.#ways.set(id, { choice, offer, to: choice.getDestinationId(), when, line });
    this.countsVisits ||= testsFirstVisit(when);
    return this;
  }

  adds(item: string): this {
    return this.#withRule("adds", item);
  }

  removes(item: string): this {
    return this.#withRule("removes", item);
  }

  requires(item: string): this {
    return this.#withRule("requires", item);
  }

  excludedBy(item: string): this {
    return this.#withRule("excludedBy", item);
  }

  ends(ending: "win" | "lose"): this {
    if (ending !== "win" && ending !== "lose") {
      throw new RangeError(`A page ends in "win" or "lose", not in "${ending}".`);
    }
    this.#markedEnding = ending;
    return this;
  }

  isAvailable(items: Iterable<string>): boolean {
    return conditionHolds(entryCondition(this.rules), { ...EMPTY_PROGRESS, items: [...items] });
  }

  /** The items that a seeker has after arriving with these. */
  getUpdatedStates(items: Iterable<string>): string[] {
    const held = [...new Set(items)];
    return [...new Set(applyItemChange(held, changeOnArrival(this.rules, held, false)))];
  }

  get ending(): Ending | undefined {
    return this.#markedEnding ?? (this.#ways.size === 0 ? "end" : undefined);
  }

  writtenWays(): readonly WrittenExit[] {
    return [...this.#ways.values()];
  }

  /** The progress already has this page's effects, so a page can grant the key to its own exit. */
  protected waysOn(progress: AdventureProgress): readonly Offer[] {
    const offers: Offer[] = [];
    for (const way of this.#ways.values()) if (this.#pageVia(way, progress)) offers.push(way.offer);
    return this.game.showsValues ? offers.map((offer) => this.#fillIn(offer, progress)) : offers;
  }

  #fillIn({ id, label, content: written }: Offer, progress: AdventureProgress): Offer {
    if (!written) return { id, label: this.wordsFor(label, progress) };
    const content = mapWords(written, (words) => this.wordsFor(words, progress));
    return { id, label: plainText(content), content };
  }

  protected leave(
    move: string,
    progress: AdventureProgress,
    dice?: Dice,
  ): Outcome<AdventureProgress> {
    const way = this.#ways.get(move);
    return (way && this.#pageVia(way, progress)?.enter(progress, dice)) ?? NOT_ON_OFFER;
  }

  /** The page that a choice leads to, if there is one and the seeker may go there now. */
  #pageVia({ to, when }: WrittenExit, progress: AdventureProgress): Page | undefined {
    const page = this.game.getPage(to);
    return page?.admits(progress) && conditionHolds(when, progress) ? page : undefined;
  }

  #withRule(rule: Exclude<keyof ItemRules, "when">, item: string): this {
    checkValue(`Page "${this.id}"`, rule, item, ITEM);
    this.rules = { ...this.rules, [rule]: withItems(this.rules[rule], [item]) };
    return this;
  }
}

interface ChoiceOptions {
  /** The choice is on offer only while this holds, as in "gold >= 6, not sword". */
  readonly when?: string | Condition;
  /** Where the choice is written in its game's file. */
  readonly line?: number;
  /** What its button shows, where that is more than plain text. */
  readonly content?: readonly Node[] | undefined;
}

const CHOICE_OPTIONS: OptionTypes<ChoiceOptions> = {
  when: optionType(
    'a string such as "gold >= 6, not sword"',
    (when) => isString(when) || isCondition(when),
  ),
  line: UNCHECKED,
  content: UNCHECKED,
};

function isCondition(value: unknown): boolean {
  return Array.isArray(value) && value.every(Array.isArray);
}

/** A way from one page to another. */
export class Choice {
  readonly when: Condition;
  readonly line: number | undefined;
  readonly content: readonly Node[] | undefined;
  readonly #destinationId: string;
  readonly #text: string;

  constructor(destinationId: string, text: string, options: ChoiceOptions = {}) {
    checkValue("A choice", "destinationId", destinationId, STRING_OPTION);
    const subject = `The choice of "${destinationId}"`;
    checkValue(subject, "text", text, STRING_OPTION);
    checkOptions(subject, options, CHOICE_OPTIONS, strictnessOf(new.target, [Choice]));
    this.#destinationId = destinationId;
    this.#text = text;
    this.when =
      typeof options.when === "string" ? parseCondition(options.when) : (options.when ?? []);
    this.line = options.line;
    this.content = options.content;
  }

  getText(): string {
    return this.#text;
  }

  getDestinationId(): string {
    return this.#destinationId;
  }
}
