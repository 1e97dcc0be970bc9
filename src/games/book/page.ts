import { MoveIds } from "../../engine/move-ids.js";
import { plainText } from "../../engine/node.js";
import { type Ending, NOT_ON_OFFER, type Offer, type Outcome } from "../../engine/state.js";
import { holds } from "../adventure/condition.js";
import { admits, type ItemRules, withItems, withoutItems } from "../adventure/items.js";
import { type PlaceOptions, PlaceState } from "../adventure/place-state.js";
import type { Progress } from "../adventure/progress.js";
import { isNode, type Prose } from "../adventure/prose.js";
import type { Way } from "../adventure/way.js";
import type { Book } from "./book.js";
import type { Choice } from "./choice.js";

interface Option extends Way {
  readonly choice: Choice;
}

/** One page of a gamebook. The methods that build it return it, so that calls chain. */
export class Page extends PlaceState<Book> {
  readonly #source: string | undefined;
  readonly #ids = new MoveIds();
  readonly #ways = new Map<string, Option>();
  #marked: "win" | "lose" | undefined;

  constructor(id: string, text: string | readonly Prose[], options: PlaceOptions = {}) {
    super(id, { ...options, text });
    this.#source = typeof text === "string" ? text : undefined;
  }

  getId(): string {
    return this.id;
  }

  /** For a page read from a file, the words that show whatever the seeker holds. */
  getText(): string {
    return this.#source ?? plainText(this.text.filter(isNode));
  }

  getChoices(): Choice[] {
    return Array.from(this.#ways.values(), ({ choice }) => choice);
  }

  withChoice(choice: Choice): this {
    const label = choice.getText();
    const id = this.#ids.next(label);
    const { when, line } = choice;
    this.#ways.set(id, { choice, offer: { id, label }, to: choice.getDestinationId(), when, line });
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
    this.#marked = ending;
    return this;
  }

  isAvailable(items: Iterable<string>): boolean {
    return admits(this.rules, [...items]);
  }

  /** The items that a seeker has after arriving with these. */
  getUpdatedStates(items: Iterable<string>): string[] {
    return [...withoutItems(withItems([...new Set(items)], this.rules.adds), this.rules.removes)];
  }

  get ending(): Ending | undefined {
    return this.#marked ?? (this.#ways.size === 0 ? "end" : undefined);
  }

  writtenWays(): readonly Way[] {
    return [...this.#ways.values()];
  }

  /** The progress already has this page's effects, so a page can grant the key to its own exit. */
  protected waysOn(progress: Progress): readonly Offer[] {
    const offers: Offer[] = [];
    for (const way of this.#ways.values()) if (this.#pageVia(way, progress)) offers.push(way.offer);
    return offers;
  }

  protected leave(move: string, progress: Progress): Outcome<Progress> {
    const way = this.#ways.get(move);
    return (way && this.#pageVia(way, progress)?.enter(progress)) ?? NOT_ON_OFFER;
  }

  /** The page that a choice leads to, if there is one and the seeker may go there now. */
  #pageVia({ to, when }: Way, progress: Progress): Page | undefined {
    const page = this.game.getPage(to);
    return page?.admits(progress) && holds(when, progress) ? page : undefined;
  }

  #withRule(rule: keyof ItemRules, item: string): this {
    this.rules = { ...this.rules, [rule]: withItems(this.rules[rule], [item]) };
    return this;
  }
}
