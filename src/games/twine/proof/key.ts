import type { Page } from "../harlowe/page/page.js";
import { type Action, type Box, type Origin, textOf } from "../harlowe/page/parts.js";
import { is, typeOf, type Value } from "../harlowe/values/value.js";
import type { Library } from "../library.js";
import type { Entry } from "../progress.js";
import { Census } from "./census.js";
import { type Fact, type Knowledge, valueOfFact } from "./facts.js";
import type { Flow } from "./flow.js";
import { isStyling } from "./inert.js";
import { Liveness } from "./liveness.js";

const LABELLED = /^link(replace|reveal|append|repeat|rerun|revealgoto)?$/;
const ADDS_ONLY = /^(click|mouseover|mouseout)(append|prepend|rerun)?$/;

/** Writes down all about a page that can make a difference to what follows, and nothing else. */
export class Keys {
  readonly census = new Census(() => this.#flow.highest);
  readonly liveness: Liveness;
  /** The facts whose values are in the last key. */
  counted: Fact[] = [];
  readonly #library: Library;
  readonly #codes = new Map<string, number>();

  constructor(library: Library) {
    this.#library = library;
    this.liveness = new Liveness(library);
  }

  get #flow(): Flow {
    return this.#library.flow;
  }

  /** `counts` is for a page that ends only when its last link is used, inert or not. */
  of(page: Page, counts: boolean): string {
    this.counted = [];
    const { passage, progress, dialog, offers } = page;
    const [name, previous] = [this.#code(passage.name), progress.past.at(-1)];
    const back =
      previous && this.#library.ways.exitsOf(passage).leadsBack ? this.#entry(previous, page) : "";
    if (dialog) {
      const deeds = JSON.stringify(progress.deeds);
      return `${name}?${this.#entry(progress.entry, page)} ${deeds} ${back}`;
    }
    const live = offers.choices.filter(({ action }) => !action.to && !this.isInert(action, page));
    const isBusy = live.length > 0;
    const facts = this.liveness.facts(passage, isBusy ? "within" : "leaving");
    const variable = (name: string) => page.variables.get(name);
    const values = this.#values(facts, { entry: progress.entry, slots: page.slots, variable });
    const ways = new Set(offers.choices.map(({ action }) => action.to && this.#code(action.to)));
    const left = counts ? offers.choices.length : "";
    const fields = [...offers.controls.values()].map(({ binding }) => binding?.variable);
    ways.delete(undefined);
    return `${name} ${values} ${[...ways]} ${fields} ${left} ${back} ${isBusy ? this.#page(page) : ""}`;
  }

  /** Whether using it can only show more words. */
  isInert({ origin: { calls, content } }: Action, { enchantments, clock }: Page): boolean {
    const flow = this.#flow;
    if (flow.inertness.countsLinks || clock.timers.some(({ state }) => state === "resting"))
      return false;
    const isAlone = (target: Value | undefined) =>
      enchantments.filter((other) => JSON.stringify(other.target) === JSON.stringify(target))
        .length < 2;
    const isHarmless = ({ name, args: [first] }: Origin["calls"][number]) => {
      if (name === "cyclinglink") return !is(first, "binding") || !flow.steers(first.variable);
      if (ADDS_ONLY.test(name)) return typeof first === "string" && isAlone(first);
      return name === "if" || isStyling(name) || (LABELLED.test(name) && name !== "linkrevealgoto");
    };
    return calls.every(isHarmless) && (!content || flow.isInert(content.body));
  }

  #entry(entry: Entry, page: Page): string {
    const passage = this.#library.find(entry.at) ?? page.passage;
    const facts = this.liveness.facts(passage, "entering");
    const variable = (name: string) => entry.variables[name];
    const values = this.#values(facts, { entry, slots: page.progress.slots, variable });
    return `${this.#code(entry.at)} ${entry.first ?? ""} ${values} ${entry.rolls}`;
  }

  #page(page: Page): string {
    const { soughtWords, seeksAnyWords } = this.#flow.inertness;
    const text = soughtWords.length > 0 || seeksAnyWords ? textOf(page.root) : "";
    const words = seeksAnyWords
      ? this.#value("text", text)
      : soughtWords.flatMap((words, index) => (text.includes(words) ? index : []));
    const armed = page.enchantments.flatMap(({ action }) =>
      action ? this.#action(action, page) : [],
    );
    const timers = page.clock.timers.flatMap(({ state, origin }) =>
      state === "stopped" ? [] : state + this.#origin(origin),
    );
    return `${words} ${[...new Set([...armed, ...timers])]} ${this.#box(page.root, page)}`;
  }

  /** A link that adds the same thing at each click makes no new page after the first. */
  #box(box: Box, page: Page): string {
    const { hook, action, hidden, children } = box;
    const inside = children.flatMap((part) => (part.kind === "box" ? this.#box(part, page) : []));
    const held = [...new Set(inside)].join("") + (action ? this.#action(action, page) : "");
    if (hook?.name === undefined) return hidden ? "" : held;
    const origin = { calls: [], content: hook.content, scope: hook.frame.scope };
    return `(${this.#code(hook.name)}${hidden ? "-" : "+"}${Number(hook.ran)}${this.#origin(origin)}${held})`;
  }

  #action(action: Action, page: Page): string {
    return this.isInert(action, page) ? "" : this.#origin(action.origin);
  }

  #origin({ calls, content, scope }: Origin): string {
    const unlabelled = calls.flatMap(({ name, args }) =>
      isStyling(name) ? [] : [name, LABELLED.test(name) ? [] : args],
    );
    const temporaries = [...(scope?.visible() ?? [])].map(([name, value]) =>
      this.#value(name, value),
    );
    const codes = [JSON.stringify(unlabelled), content?.source ?? ""].map((text) =>
      this.#code(text),
    );
    return `[${codes}:${temporaries}]`;
  }

  #values(facts: readonly Fact[], knowledge: Knowledge): string {
    return facts.map((fact) => this.#value(fact, valueOfFact(fact, knowledge))).join();
  }

  #value(fact: Fact, value: Value): string | number {
    if (/^[$_]/.test(fact) && !this.#flow.steers(fact)) return typeOf(value);
    this.counted.push(fact);
    return this.census.numberOf(fact, value);
  }

  #code(text: string): number {
    const code = this.#codes.get(text) ?? this.#codes.size;
    this.#codes.set(text, code);
    return code;
  }
}
