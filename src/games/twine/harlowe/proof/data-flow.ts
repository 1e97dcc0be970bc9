import type { MarkupBody, PassageLocation } from "../../markup/piece.js";
import type { Passage } from "../../story-text.js";
import { Digraph } from "../passage-graph.js";
import type { PassageIndex } from "../passage-index.js";
import type { CallExpression } from "../syntax/ast.js";
import { DisplayOnlyCheck, variablesShownIn } from "./display-only.js";
import { isFact } from "./facts.js";
import { StoryFeatures } from "./features.js";
import { areOfOneType, type ValueSource } from "./trace.js";
import { PassageUses, type ValueUse } from "./uses.js";

type Origins = ReadonlySet<ValueSource>;

/**
 * Follows values through a whole story, to find those that can change where a seeker may go or
 * cause an error. A score or a name that is only shown can do neither, so a search need not tell
 * its values apart. Where the analysis is unsure, a value is assumed to matter.
 */
export class DataFlow {
  readonly features = new StoryFeatures();
  readonly uses = new Map<Passage, PassageUses>();
  /** The largest number that the story could be counting towards. */
  highest = 0;
  /** The analysis, in steps. Run it to its end before calling any method. */
  readonly steps: Iterator<void>;
  readonly #displayOnly = new DisplayOnlyCheck(this.features);
  readonly #all: ValueUse[] = [];
  /** From each origin to the variables that its value goes into, and back. */
  readonly #into = new Digraph<ValueSource>();
  readonly #outOf = new Digraph<ValueSource>();
  readonly #traced = new Set<ValueSource>();
  readonly #compared = new Map<ValueSource, (string | number)[]>();
  /** The sources that may hold code, and those that may hold words which a macro looks for. */
  #code: Origins = new Set();
  #targetWords: Origins = new Set();
  #deciding: Origins = new Set();
  #hazards: Origins = new Set();
  #operands: Origins = new Set();
  #typedHazards: ReadonlySet<PassageLocation | undefined> = new Set();

  constructor(passages: PassageIndex) {
    this.steps = this.#read(passages);
  }

  /** Whether a source's value can change where a seeker may go. */
  decides(origin: ValueSource): boolean {
    return this.#deciding.has(origin);
  }

  /** Whether a source's value can change where a seeker may go, or cause an error. */
  matters(origin: ValueSource): boolean {
    return this.decides(origin) || this.#hazards.has(origin);
  }

  /** Whether a source's value could cause an error by being of the wrong type. */
  isOperand(origin: ValueSource): boolean {
    return this.#operands.has(origin);
  }

  /** Whether every outcome of a roll has the same effect on the search. */
  isIrrelevantRoll(call: CallExpression | undefined): boolean {
    if (!call || !this.#traced.has(call) || this.matters(call)) return false;
    return call.name !== "either" || !this.isOperand(call) || areOfOneType(call.args);
  }

  /** Whether what is typed at a prompt is known to decide nothing. */
  isIrrelevantPrompt(prompt: CallExpression | undefined): boolean {
    return prompt !== undefined && this.#traced.has(prompt) && !this.decides(prompt);
  }

  /** Whether running a hook can do no more than show words. */
  isDisplayOnly(body: MarkupBody): boolean {
    const mayRunCode = (name: string) => this.#code.has(name) || this.#targetWords.has(name);
    return this.#displayOnly.test(body) && !variablesShownIn(body).some(mayRunCode);
  }

  /** Whether a use puts a value on the page that may be code. */
  runsCode({ sink, value }: ValueUse): boolean {
    if (typeof sink !== "string") return false;
    return value.isCode || value.origins.some((origin) => this.#code.has(origin));
  }

  /**
   * The sources that can make a difference in this use. One that is only shown here cannot, even
   * if it decides something elsewhere, so a character sheet does not keep every variable live.
   */
  sourcesRead(use: ValueUse): readonly ValueSource[] {
    const { origins, operands, hazards, deferred } = use.value;
    const isOnlyShown = use.sink === "shown" && !this.#isDecisive(use);
    return isOnlyShown ? [...operands, ...hazards, ...deferred] : origins;
  }

  /** Whether an error here may be down to what was typed, as when `(num:)` is given a word. */
  dependsOnTyping(spot: PassageLocation | undefined): boolean {
    return spot !== undefined && this.#typedHazards.has(spot);
  }

  /** What the story compares a typed value with, and so what a seeker might be meant to type. */
  comparedWith(typed: ValueSource): (string | number)[] {
    const known = this.#compared.get(typed);
    if (known) return known;
    const holders = this.#into.reachableFrom([typed]);
    const tests = this.#all.filter(({ value }) => value.origins.some((one) => holders.has(one)));
    const compared = [...new Set(tests.flatMap(({ value }) => value.compared))];
    this.#compared.set(typed, compared);
    return compared;
  }

  *#read(passages: PassageIndex): Generator<void> {
    const hasHeadersOrFooters = passages.sorted.some(({ roles }) => roles.length > 0);
    for (const passage of passages.sorted) yield this.features.read(passage, hasHeadersOrFooters);
    for (const passage of passages.sorted) {
      const uses = new PassageUses(this.features, this.#displayOnly);
      yield* uses.read(passage.body);
      this.uses.set(passage, uses);
      for (const use of uses.all) yield this.#add(use);
    }
    yield* this.#followForwards();
    yield* this.#followBack();
  }

  #add(use: ValueUse): void {
    this.#all.push(use);
    for (const origin of use.value.origins) {
      this.#traced.add(origin);
      if (typeof use.sink === "string") continue;
      this.#into.add(origin, use.sink.variable);
      this.#outOf.add(use.sink.variable, origin);
    }
  }

  *#followForwards(): Generator<void> {
    const filledBy = (test: (use: ValueUse) => boolean) =>
      this.#all.filter(test).flatMap(({ sink }) => (typeof sink === "string" ? [] : sink.variable));
    // A macro's own variables hold whatever its callers give it.
    const mayBeCode = ({ value, isInCodeHook }: ValueUse) =>
      value.isCode || (isInCodeHook && value.origins.some((one) => isFact(one) && one[0] === "_"));
    const named = this.#all.flatMap(({ value }) => value.named);
    this.#code = this.#into.reachableFrom([...filledBy(mayBeCode), ...named]);
    yield;
    this.#targetWords = this.#into.reachableFrom(filledBy(({ value }) => value.hasTargetWords));
    yield;
    const prompts = [...this.#traced].filter((one) => !isFact(one) && one.name === "prompt");
    const typed = this.#into.reachableFrom([...prompts, ...this.features.typedInto]);
    const atRisk = this.#all.filter(({ value }) => value.hazards.some((one) => typed.has(one)));
    this.#typedHazards = new Set(atRisk.map(({ spot }) => spot));
    yield;
  }

  *#followBack(): Generator<void> {
    const behind = (pick: (use: ValueUse) => readonly ValueSource[]) =>
      this.#outOf.reachableFrom(this.#all.flatMap(pick));
    this.#deciding = behind((use) => (this.#isDecisive(use) ? use.value.origins : []));
    yield;
    this.#hazards = behind(({ value }) => value.hazards);
    yield;
    this.#operands = behind(({ value }) => value.operands);
    yield;
    for (const { sink, value } of this.#all) {
      const counts =
        typeof sink === "string" ? value.compared.length > 0 : this.matters(sink.variable);
      if (counts) this.highest = Math.max(this.highest, value.highest);
    }
  }

  #isDecisive(use: ValueUse): boolean {
    const { sink, value, isInCodeHook } = use;
    if (sink === "decides" || isInCodeHook || this.features.hasComputedTargets) return true;
    if (sink !== "shown") return value.isCode;
    return (
      this.runsCode(use) ||
      value.hasTargetWords ||
      value.origins.some((one) => this.#targetWords.has(one))
    );
  }
}
