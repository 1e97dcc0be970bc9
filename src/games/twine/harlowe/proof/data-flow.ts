import type { MarkupBody, PassageLocation } from "../../markup/piece.js";
import type { Passage } from "../../story-text.js";
import { Digraph } from "../digraph.js";
import type { PassageIndex } from "../passage-index.js";
import type { CallExpression } from "../syntax/ast.js";
import { Inertness, variablesShownIn } from "./display-only.js";
import { isFact } from "./facts.js";
import { Habits } from "./features.js";
import { areOfOneType, type ValueSource } from "./trace.js";
import { type Use, Uses } from "./uses.js";

type Origins = ReadonlySet<ValueSource>;

/**
 * Follows values through a whole story, to find those that can change where a seeker may go or
 * cause an error. A score or a name that is only shown can do neither, so a search need not tell
 * its values apart. Wherever reading cannot be sure, a value is taken to matter.
 */
export class Flow {
  readonly habits = new Habits();
  readonly uses = new Map<Passage, Uses>();
  /** The largest number that the story could be counting towards. */
  highest = 0;
  /** It must be run to its end before anything is asked. */
  readonly reading: Iterator<void>;
  readonly #inertness = new Inertness(this.habits);
  readonly #all: Use[] = [];
  /** From each origin to the variables that its value goes into, and back. */
  readonly #into = new Digraph<ValueSource>();
  readonly #outOf = new Digraph<ValueSource>();
  readonly #traced = new Set<ValueSource>();
  readonly #compared = new Map<ValueSource, (string | number)[]>();
  #code: Origins = new Set();
  #spelling: Origins = new Set();
  #deciding: Origins = new Set();
  #hazards: Origins = new Set();
  #operands: Origins = new Set();
  #typedHazards: ReadonlySet<PassageLocation | undefined> = new Set();

  constructor(library: PassageIndex) {
    this.reading = this.#read(library);
  }

  /** Whether its value can change where a seeker may go. */
  decides(origin: ValueSource): boolean {
    return this.#deciding.has(origin);
  }

  /** Whether its value can do that, or cause an error. */
  matters(origin: ValueSource): boolean {
    return this.decides(origin) || this.#hazards.has(origin);
  }

  /** Whether it could cause an error by being of the wrong type. */
  isOperand(origin: ValueSource): boolean {
    return this.#operands.has(origin);
  }

  /** Whether a roll can come out any way, to the same effect. */
  isIdle(call: CallExpression | undefined): boolean {
    if (!call || !this.#traced.has(call) || this.matters(call)) return false;
    return call.name !== "either" || !this.isOperand(call) || areOfOneType(call.args);
  }

  /** Whether what is typed at a prompt is known to decide nothing. */
  isAside(prompt: CallExpression | undefined): boolean {
    return prompt !== undefined && this.#traced.has(prompt) && !this.decides(prompt);
  }

  /** Whether running a hook can do no more than show words. */
  isInert(body: MarkupBody): boolean {
    const isPotent = (name: string) => this.#code.has(name) || this.#spelling.has(name);
    return this.#inertness.holds(body) && !variablesShownIn(body).some(isPotent);
  }

  /** Whether it puts a value on the page that may be code. */
  runsCode({ fate, value }: Use): boolean {
    if (typeof fate !== "string") return false;
    return value.isCode || value.origins.some((origin) => this.#code.has(origin));
  }

  /** Whether an error here may be down to what was typed, as when `(num:)` is given a word. */
  restsOnTyping(spot: PassageLocation | undefined): boolean {
    return spot !== undefined && this.#typedHazards.has(spot);
  }

  /** What the story compares a typed value with, and so what a seeker might be meant to type. */
  comparedWith(typed: ValueSource): (string | number)[] {
    const known = this.#compared.get(typed);
    if (known) return known;
    const holders = this.#into.from([typed]);
    const tests = this.#all.filter(({ value }) => value.origins.some((one) => holders.has(one)));
    const compared = [...new Set(tests.flatMap(({ value }) => value.compared))];
    this.#compared.set(typed, compared);
    return compared;
  }

  *#read(library: PassageIndex): Generator<void> {
    const isFramed = library.sorted.some(({ roles }) => roles.length > 0);
    for (const passage of library.sorted) yield this.habits.read(passage, isFramed);
    for (const passage of library.sorted) {
      const uses = new Uses(this.habits, this.#inertness);
      yield* uses.read(passage.body);
      this.uses.set(passage, uses);
      for (const use of uses.all) yield this.#add(use);
    }
    yield* this.#followForwards();
    yield* this.#followBack();
  }

  #add(use: Use): void {
    this.#all.push(use);
    for (const origin of use.value.origins) {
      this.#traced.add(origin);
      if (typeof use.fate === "string") continue;
      this.#into.add(origin, use.fate.variable);
      this.#outOf.add(use.fate.variable, origin);
    }
  }

  *#followForwards(): Generator<void> {
    const filledBy = (test: (use: Use) => boolean) =>
      this.#all.filter(test).flatMap(({ fate }) => (typeof fate === "string" ? [] : fate.variable));
    // A macro's own variables hold whatever its callers give it.
    const mayBeCode = ({ value, isInCodeHook }: Use) =>
      value.isCode || (isInCodeHook && value.origins.some((one) => isFact(one) && one[0] === "_"));
    const named = this.#all.flatMap(({ value }) => value.named);
    this.#code = this.#into.from([...filledBy(mayBeCode), ...named]);
    yield;
    this.#spelling = this.#into.from(filledBy(({ value }) => value.spells));
    yield;
    const prompts = [...this.#traced].filter((one) => !isFact(one) && one.name === "prompt");
    const typed = this.#into.from([...prompts, ...this.habits.typedInto]);
    const atRisk = this.#all.filter(({ value }) => value.hazards.some((one) => typed.has(one)));
    this.#typedHazards = new Set(atRisk.map(({ spot }) => spot));
    yield;
  }

  *#followBack(): Generator<void> {
    const behind = (pick: (use: Use) => readonly ValueSource[]) =>
      this.#outOf.from(this.#all.flatMap(pick));
    this.#deciding = behind((use) => (this.#isDecisive(use) ? use.value.origins : []));
    yield;
    this.#hazards = behind(({ value }) => value.hazards);
    yield;
    this.#operands = behind(({ value }) => value.operands);
    yield;
    for (const { fate, value } of this.#all) {
      const counts =
        typeof fate === "string" ? value.compared.length > 0 : this.matters(fate.variable);
      if (counts) this.highest = Math.max(this.highest, value.highest);
    }
  }

  #isDecisive(use: Use): boolean {
    const { fate, value, isInCodeHook } = use;
    if (fate === "decides" || isInCodeHook || this.habits.seeksAnyWords) return true;
    if (fate !== "shown") return value.isCode;
    return (
      this.runsCode(use) || value.spells || value.origins.some((one) => this.#spelling.has(one))
    );
  }
}
