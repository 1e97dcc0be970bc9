import type { Call } from "../harlowe/syntax/expression.js";
import type { Library } from "../library.js";
import type { Body } from "../markup/piece.js";
import type { Passage } from "../story-text.js";
import { type Fact, isFact } from "./facts.js";
import { Inertness, variablesShownIn } from "./inert.js";
import type { Origin } from "./tracing.js";
import { type Use, Uses } from "./uses.js";

/**
 * Follows values through a whole story, to find those that can change where a seeker may go.
 * A score or a name that is only shown cannot, so a search need not tell its values apart.
 * Wherever reading cannot be sure, a value is taken to steer.
 */
export class Flow {
  readonly inertness: Inertness;
  readonly uses: ReadonlyMap<Passage, Uses>;
  /** Read by code that is kept in a variable, and so in any passage. */
  readonly everywhere: ReadonlySet<Fact>;
  /** The largest number that the story could be counting towards. */
  readonly highest: number;
  readonly #all: readonly Use[];
  readonly #traced: ReadonlySet<Origin>;
  readonly #operands: ReadonlySet<Fact>;
  readonly #active: ReadonlySet<Origin>;
  readonly #steering: ReadonlySet<Origin>;
  /** The variables that each origin's value goes into. */
  readonly #fed = new Map<Origin, string[]>();

  constructor(library: Library) {
    this.inertness = new Inertness(library);
    this.uses = new Map(library.sorted.map((at) => [at, new Uses(at.body, this.inertness)]));
    const all = [...this.uses.values()].flatMap((uses) => uses.all);
    this.#all = all;
    this.#traced = new Set(all.flatMap(({ origins }) => origins));
    this.#operands = new Set(all.flatMap(({ operands }) => operands));
    const ofStorylets = library.storylets.flatMap((at) => this.uses.get(at)?.all ?? []);
    const readLater = ({ fate, origins, deferred, isInCodeHook }: Use) =>
      isInCodeHook ? origins : typeof fate === "string" ? [] : deferred;
    this.everywhere = new Set(
      [...all.flatMap(readLater), ...ofStorylets.flatMap(({ origins }) => origins)].filter(isFact),
    );

    const feeders = new Map<Origin, Origin[]>();
    for (const { fate, origins } of all) {
      if (typeof fate === "string") continue;
      for (const origin of origins) {
        link(feeders, fate.variable, origin);
        link(this.#fed, origin, fate.variable);
      }
    }
    const holdingCode = all.flatMap(({ fate, active }) =>
      active && typeof fate !== "string" ? fate.variable : [],
    );
    this.#active = closure(holdingCode, this.#fed);
    const steers = (use: Use) =>
      use.fate === "steers" || this.inertness.seeksAnyWords || this.runsCode(use);
    this.#steering = closure(
      all.filter(steers).flatMap(({ origins }) => origins),
      feeders,
    );
    const counts = ({ fate, compared }: Use) =>
      typeof fate === "string" ? compared.length > 0 : this.steers(fate.variable);
    this.highest = all.filter(counts).reduce((most, { highest }) => Math.max(most, highest), 0);
  }

  steers(origin: Origin): boolean {
    return this.#steering.has(origin);
  }

  /** Whether a variable of the wrong type could be an error, though its value decides nothing. */
  isOperand(fact: Fact): boolean {
    return this.#operands.has(fact);
  }

  /** Whether the value of a roll or a prompt is known to be only shown. */
  isIdle(call: Call | undefined): boolean {
    return call !== undefined && this.#traced.has(call) && !this.steers(call);
  }

  /** Whether running a hook can do no more than show words. */
  isInert(body: Body): boolean {
    return this.inertness.holds(body) && !variablesShownIn(body).some((v) => this.#active.has(v));
  }

  runsCode({ active, origins }: Use): boolean {
    return active || origins.some((origin) => this.#active.has(origin));
  }

  /** What the story compares a typed value with, and so what a seeker might be meant to type. */
  comparedWith(typed: Origin): (string | number)[] {
    const holders = closure([typed], this.#fed);
    const tests = this.#all.filter(({ origins }) => origins.some((origin) => holders.has(origin)));
    return [...new Set(tests.flatMap(({ compared }) => compared))];
  }
}

function link<T>(links: Map<Origin, T[]>, from: Origin, to: T): void {
  const known = links.get(from);
  if (known) known.push(to);
  else links.set(from, [to]);
}

function closure(first: readonly Origin[], links: ReadonlyMap<Origin, readonly Origin[]>) {
  const found = new Set(first);
  for (const origin of found) for (const next of links.get(origin) ?? []) found.add(next);
  return found;
}
