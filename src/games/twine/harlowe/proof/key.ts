import type { Library } from "../library.js";
import type { Page } from "../page/page.js";
import type { Control } from "../page/parts.js";
import type { Entry } from "../progress.js";
import { isVariableName } from "../syntax/expression.js";
import { typeOf, type Value } from "../values/value.js";
import { Census } from "./census.js";
import { Codes } from "./codes.js";
import { type Fact, type Knowledge, valueOfFact } from "./facts.js";
import { isInert } from "./inert-actions.js";
import { Workings } from "./workings.js";

export interface Key {
  readonly text: string;
  /** The facts whose values are in it. */
  readonly counted: readonly Fact[];
  /** How many times over the page holds the same link, hook or timer. */
  readonly copies: number;
}

/** Writes down all about a page that can make a difference to what follows, and nothing else. */
export class Keys {
  readonly census = new Census(() => this.#library.flow.highest);
  readonly #library: Library;
  readonly #codes = new Codes();
  #counted: Fact[] = [];

  constructor(library: Library) {
    this.#library = library;
  }

  /** `endsWhenSpent` is for a page that ends only when its last link is used, inert or not. */
  of(page: Page, endsWhenSpent: boolean): Key {
    const counted: Fact[] = [];
    this.#counted = counted;
    const { passage, progress, dialog, offers } = page;
    const previous = this.#library.ways.leadBack(passage) ? progress.past.at(-1) : undefined;
    const back = previous && this.#entry(previous, page);
    if (dialog) {
      const entry = { ...progress.entry, rolls: page.tape.rolls };
      const text = `?${this.#entry(entry, page)} ${JSON.stringify(progress.deeds)} ${back}`;
      return { text, counted, copies: 0 };
    }

    const isBusy = offers.choices.some(({ action }) => !action.to && !isInert(action, page));
    const write = (fact: Fact, value: Value) => this.#value(fact, value);
    const workings = isBusy ? new Workings(page, this.#codes, write) : undefined;
    const facts = this.#library.liveness.facts(passage, isBusy ? "within" : "leaving");
    const variable = (name: string) => page.variables.get(name);
    const ways = offers.choices.flatMap(({ action: { to } }) => (to ? this.#codes.of(to) : []));
    const oneOffs = offers.choices.filter(({ action }) => !action.to && !action.repeats);
    const text = [
      this.#codes.of(passage.name),
      this.#values(facts, { entry: progress.entry, slots: page.slots, variable }),
      this.#library.flow.habits.hasTypedVariables ? this.#code(page.variables.memory().types) : "",
      [...new Set(ways)],
      [...offers.controls.values()].map((control) => this.#control(control)),
      endsWhenSpent ? oneOffs.length : "",
      back,
      workings?.key(),
    ].join(" ");
    return { text, counted, copies: workings?.copies ?? 0 };
  }

  #entry(entry: Entry, page: Page): string {
    const { at, first, stalled, types, rolls } = entry;
    const facts = this.#library.liveness.facts(this.#library.find(at) ?? page.passage, "entering");
    const variable = (name: string) => entry.variables[name];
    const values = this.#values(facts, { entry, slots: page.progress.slots, variable });
    return `${this.#code([at, first, stalled, types])} ${values} ${rolls}`;
  }

  #control({ binding, control, options, value }: Control): string | number {
    const matters = binding && this.#library.flow.matters(binding.variable);
    return matters ? this.#code([binding, control, options, value]) : "";
  }

  #values(facts: readonly Fact[], knowledge: Knowledge): string {
    return facts.map((fact) => this.#value(fact, valueOfFact(fact, knowledge))).join();
  }

  #value(fact: Fact, value: Value): string | number {
    if (isVariableName(fact) && !this.#library.flow.matters(fact)) return typeOf(value);
    this.#counted.push(fact);
    return this.census.numberOf(fact, value);
  }

  #code(data: unknown): number {
    return this.#codes.of(JSON.stringify(data) ?? "");
  }
}
