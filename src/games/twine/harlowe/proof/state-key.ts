import type { StoryTimer } from "../page/clock.js";
import type { StoryPage } from "../page/page.js";
import type { ActionOrigin, ClickAction, FormControl, PageBox } from "../page/parts.js";
import { boxTextOf } from "../page/parts.js";
import type { PassageIndex } from "../passage-index.js";
import type { PassageEntry } from "../progress.js";
import { isVariableName } from "../syntax/ast.js";
import { typeNameOf, type Value } from "../values/value.js";
import { HOOK_LINK_MACRO, isDisplayOnlyAction, isStyleMacro } from "./display-only.js";
import { type FactSource, type StoryFact, valueOfFact } from "./facts.js";
import type { MergedRolls } from "./merged-rolls.js";
import { ValueCounter } from "./unbounded.js";

export interface PageKey {
  readonly text: string;
  /** The facts whose values are in it. */
  readonly counted: readonly StoryFact[];
  /** How many times over the page holds the same link, hook or timer. */
  readonly copies: number;
}

/** Makes the search's key for a page, from everything that can affect later play and nothing else. */
export class PageKeys {
  readonly counter = new ValueCounter(() => this.#passages.flow.highest);
  readonly #passages: PassageIndex;
  readonly #rolls: MergedRolls;
  readonly #codes = new StringInterner();
  #counted: StoryFact[] = [];

  constructor(passages: PassageIndex, rolls: MergedRolls) {
    this.#passages = passages;
    this.#rolls = rolls;
  }

  /** `endsWhenSpent` is for a page that ends only when its last link is used, even a display-only one. */
  of(page: StoryPage, endsWhenSpent: boolean): PageKey {
    const counted: StoryFact[] = [];
    this.#counted = counted;
    const { passage, progress, dialog, offers } = page;
    const previous = this.#passages.graph.canGoBack(passage) ? progress.past.at(-1) : undefined;
    const back = previous && this.#entry(previous, page);
    if (dialog) {
      const entry = page.rollLog.entry();
      const text = `?${this.#entry(entry, page)} ${JSON.stringify(page.moves)} ${back}`;
      return { text, counted, copies: 0 };
    }

    const isBusy = offers.choices.some(
      ({ action }) => !action.to && !isDisplayOnlyAction(action, page),
    );
    const write = (fact: StoryFact, value: Value) => this.#value(fact, value);
    const writer = isBusy ? new PageKeyWriter(page, this.#codes, write) : undefined;
    const facts = this.#passages.liveness.facts(passage, isBusy ? "within" : "leaving");
    const variable = (name: string) => page.variables.get(name);
    const ways = offers.choices.flatMap(({ action: { to } }) => (to ? this.#codes.of(to) : []));
    const oneOffs = offers.choices.filter(({ action }) => !action.to && !action.repeats);
    const text = [
      this.#codes.of(passage.name),
      this.#values(facts, { entry: progress.entry, slots: page.slots, variable }),
      this.#passages.flow.features.hasTypedVariables
        ? this.#code(page.variables.memory().types)
        : "",
      limitCopies(ways, this.#rolls.mayRoll ? MAX_COPIES_OF_LINK : 1),
      [...offers.controls.values()].map((control) => this.#control(control)),
      endsWhenSpent ? oneOffs.length : "",
      back,
      writer?.key(),
    ].join(" ");
    return { text, counted, copies: writer?.copies ?? 0 };
  }

  #entry(entry: PassageEntry, page: StoryPage): string {
    const { at, first, stalled, types, rolls } = entry;
    const facts = this.#passages.liveness.facts(
      this.#passages.find(at) ?? page.passage,
      "entering",
    );
    const variable = (name: string) => entry.variables[name];
    const values = this.#values(facts, { entry, slots: page.progress.slots, variable });
    return `${this.#code([at, first, stalled, types])} ${values} ${rolls}`;
  }

  #control({ binding, control, options, value }: FormControl): string | number {
    const matters = binding && this.#passages.flow.matters(binding.variable);
    return matters ? this.#code([binding, control, options, value]) : "";
  }

  #values(facts: readonly StoryFact[], source: FactSource): string {
    return facts.map((fact) => this.#value(fact, valueOfFact(fact, source))).join();
  }

  #value(fact: StoryFact, value: Value): string | number {
    if (isVariableName(fact) && !this.#passages.flow.matters(fact)) return typeNameOf(value);
    if (this.#rolls.isSpent(fact)) return typeNameOf(value);
    this.#counted.push(fact);
    return this.counter.numberOf(fact, value);
  }

  #code(data: unknown): number {
    return this.#codes.of(JSON.stringify(data) ?? "");
  }
}

/**
 * Two links to one passage are twice as likely to be picked at random, so the odds depend on their
 * number. It is capped, because a link may add another at each click.
 */
const MAX_COPIES_OF_LINK = 10;

function limitCopies(codes: readonly number[], max: number): number[] {
  const counts = new Map<number, number>();
  return codes.filter((code) => {
    const count = (counts.get(code) ?? 0) + 1;
    counts.set(code, count);
    return count <= max;
  });
}

/** A link that adds target words at each click would otherwise make pages without end. */
const MAX_WORD_COUNT = 4;

type ValueWriter = (fact: StoryFact, value: Value) => string | number;

/** Makes the part of a key for what can still run on a page: links, hooks, timers and enchantments. */
class PageKeyWriter {
  /** How many copies the page has of the commonest of these. */
  copies = 0;
  readonly #page: StoryPage;
  readonly #codes: StringInterner;
  readonly #write: ValueWriter;
  readonly #timers = new Map<PageBox, StoryTimer[]>();
  readonly #counts = new Map<string, number>();

  constructor(page: StoryPage, codes: StringInterner, write: ValueWriter) {
    this.#page = page;
    this.#codes = codes;
    this.#write = write;
    for (const timer of page.clock.timers) {
      const { box } = timer.options.frame;
      if (timer.state !== "stopped")
        this.#timers.set(box, [...(this.#timers.get(box) ?? []), timer]);
    }
  }

  key(): string {
    const { root, enchantments, offers, passages } = this.#page;
    const { targetWords, hasComputedTargets } = passages.flow.features;
    const text = hasComputedTargets ? this.#write("text", boxTextOf(root)) : "";
    const enchanted = enchantments.map(({ action }) => this.#action(action)).join("");
    const offered = new Set(offers.choices.map(({ action }) => action));
    const shown = enchantments.flatMap(({ action }) =>
      action && !isDisplayOnlyAction(action, this.#page) ? Number(offered.has(action)) : [],
    );
    return `${text} ${enchanted} ${shown} ${this.#box(root, hasComputedTargets ? [] : [...targetWords])}`;
  }

  /** Where target words stand counts, since they go when the hook or the link around them does. */
  #box(box: PageBox, targetWords: readonly string[]): string {
    const { hook, action, hidden, unseen, children } = box;
    if (hidden && hook?.name === undefined) return "";
    const timers = (this.#timers.get(box) ?? []).map(
      (t) => t.state + this.#origin(t.options.origin),
    );
    const parts = children.map((part) => (part.kind === "box" ? this.#box(part, targetWords) : ""));
    // A link that adds the same plain link at each click makes no new page after the first.
    const seen = new Set<string>();
    const isNew = (part: string) => !/^({>[^[]*})+$/.test(part) || seen.size < seen.add(part).size;
    const inside = parts.filter(isNew);
    const own = this.#action(action) + timers.join("");
    const isLandmark = own !== "" || hook?.name !== undefined || box === this.#page.root;
    const held = inside.join("") + own + (isLandmark ? this.#words(box, targetWords) : "");
    if (hook?.name === undefined) return held && (unseen ? `<${held}>` : own ? `{${held}}` : held);
    const origin = { calls: [], content: hook.content, scope: hook.frame.scope };
    const state = [hidden, unseen, hook.ran].map((flag) => Number(Boolean(flag))).join("");
    return `(${this.#codes.of(hook.name)}:${state}${this.#origin(origin)}${held})`;
  }

  #words(box: PageBox, targetWords: readonly string[]): string {
    const isClicked = this.#page.passages.flow.features.clickedHooks.has(box.hook?.name ?? "");
    const text = targetWords.length > 0 || isClicked ? boxTextOf(box) : "";
    const counts = targetWords.map(
      (words) => Math.min(text.split(words).length - 1, MAX_WORD_COUNT) || "",
    );
    return `"${counts}${isClicked && text.trim() === "" ? "-" : ""}"`;
  }

  #action(action: ClickAction | undefined): string {
    if (!action || isDisplayOnlyAction(action, this.#page)) return "";
    return action.to === undefined ? this.#origin(action.origin) : `>${this.#codes.of(action.to)}`;
  }

  #origin({ calls, content, scope }: ActionOrigin): string {
    const unlabelled = calls.flatMap(({ name, args }) =>
      isStyleMacro(name) ? [] : [name, HOOK_LINK_MACRO.test(name) ? [] : args],
    );
    const temporaries = [...(scope?.visible() ?? [])].map(
      ([name, value]) => `${name}=${this.#write(name, value)}`,
    );
    const codes = [JSON.stringify(unlabelled), content?.source ?? ""].map((t) => this.#codes.of(t));
    const written = `[${codes}:${temporaries}]`;
    const count = (this.#counts.get(written) ?? 0) + 1;
    this.#counts.set(written, count);
    this.copies = Math.max(this.copies, count);
    return written;
  }
}

/** Gives each text a short number, so that a key need not spell it out. */
class StringInterner {
  readonly #codes = new Map<string, number>();

  of(text: string): number {
    const code = this.#codes.get(text) ?? this.#codes.size;
    this.#codes.set(text, code);
    return code;
  }
}
