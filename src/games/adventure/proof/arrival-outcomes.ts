import type { Comparison, Condition } from "../condition.js";
import { comparisonHolds, conditionHolds, namesComparedBy } from "../condition.js";
import { type Counters, chancesOfTotals } from "../counters/counters.js";
import type { DiceExpression, NamedValues } from "../counters/expression.js";
import {
  diceIn,
  evaluate,
  lowestRoll,
  namesIn,
  toWholeNumber,
  valueOfName,
} from "../counters/expression.js";
import type { CounterChange } from "../counters/rules.js";
import type { PlaceState } from "../place-state.js";
import type { AdventureProgress } from "../progress.js";
import {
  comparisonsOfRolls,
  type FollowedCounters,
  namesOnRoute,
  relevantRules,
} from "./counter-uses.js";

/** The values that one arrival leaves. Ways of rolling that no later rule can tell apart are one. */
interface Outcomes {
  readonly chances: readonly number[];
  /** Only the counters that the arrival may change. */
  readonly values: readonly NamedValues[];
}

/** With more ways for the dice to fall, the checker throws them one by one, within its own limit. */
const MAX_THROWS = 200_000;
const MAX_CACHED_OUTCOMES = 50_000;

/**
 * The outcomes of arriving in one place, for the checker. A round of a fight can fall 121 ways and
 * still have only three outcomes, and many states share them, so they are merged and cached.
 */
export class ArrivalOutcomes {
  /** The rolls and changes that can matter. A roll has no condition. */
  readonly #steps: readonly (CounterChange & {
    readonly isRoll: boolean;
    /** The dice to try every total of. Those that decide no move are left out, and fall lowest. */
    readonly dice: DiceExpression[];
  })[];
  readonly #counters: Counters;
  /** What the outcomes depend on: the counters read, changed or compared with a roll, and other tests. */
  readonly #inputs: readonly string[];
  readonly #tests: readonly Condition[];
  readonly #changed: readonly string[];
  /** Those of the changed counters that can affect a move. */
  readonly #deciding: readonly string[];
  /** The comparisons of rolls in the place's own choices. */
  readonly #asked: readonly Comparison[];
  readonly #cache = new Map<string, Outcomes>();
  readonly isTooLarge: boolean;

  constructor(place: PlaceState, { relevant, shown }: FollowedCounters) {
    const { rolls, changes } = relevantRules(place, shown, namesOnRoute);
    const decidingRolls = relevantRules(place, relevant).rolls;
    const decides = (name: string) =>
      relevant.has(name) || decidingRolls.some((roll) => roll.name === name);
    this.#steps = [
      ...rolls.map(({ name, value }) => ({ name, value, when: [], isRoll: true })),
      ...changes.map((change) => ({ ...change, isRoll: false })),
    ].map((step) => ({ ...step, dice: decides(step.name) ? diceIn(step.value) : [] }));
    this.#counters = place.game.counters;
    this.#changed = [...new Set(changes.map(({ name }) => name))];
    this.#deciding = this.#changed.filter(decides);
    const read = this.#steps.flatMap(({ value, when }) => [
      ...namesIn(value),
      ...namesComparedBy(when),
    ]);
    this.#asked = comparisonsOfRolls(place);
    const compared = this.#asked.flatMap(({ left, right }) => namesIn(left, right));
    this.#inputs = [...new Set([...read, ...compared, ...this.#changed])].filter((name) =>
      this.#counters.all.has(name),
    );
    this.#tests = changes
      .flatMap(({ when }) => when.flat())
      .flatMap((test) => (test.kind === "comparison" ? [] : [[[test]]]));
    const throws = this.#steps
      .flatMap(({ dice }) => dice)
      .reduce((all, { count, min, max }) => all * (count * (max - min) + 1), 1);
    this.isTooLarge = throws > MAX_THROWS;
  }

  /** Like `Counters.arrive`, with one weighted pick among the outcomes, and no news. */
  arrive(
    before: AdventureProgress,
    pickWeighted: (weights: readonly number[]) => number,
  ): AdventureProgress {
    let key = "";
    for (const name of this.#inputs) key += `${valueOfName(before, name)},`;
    for (const test of this.#tests) key += conditionHolds(test, before) ? "1" : "0";
    if (this.#cache.size > MAX_CACHED_OUTCOMES) this.#cache.clear();
    const outcomes = this.#cache.get(key) ?? this.#enumerate(before);
    this.#cache.set(key, outcomes);
    const picked =
      outcomes.values[outcomes.chances.length > 1 ? pickWeighted(outcomes.chances) : 0];
    return {
      ...before,
      counters: { ...before.counters, ...picked?.counters },
      rolls: picked?.rolls,
    };
  }

  /** Tries every total of every die, depth first, on one copy of the values. */
  #enumerate(before: AdventureProgress): Outcomes {
    const now = {
      ...before,
      counters: { ...before.counters },
      rolls: {} as Record<string, number>,
    };
    const found = new Map<string, number>();
    const [chances, values]: [number[], NamedValues[]] = [[], []];

    const record = (chance: number) => {
      let key = "";
      for (const name of this.#deciding) key += `${now.counters[name]},`;
      for (const comparison of this.#asked) key += comparisonHolds(comparison, now) ? "1" : "0";
      const index = found.get(key) ?? found.size;
      chances[index] = Math.max((chances[index] ?? 0) + chance, Number.MIN_VALUE);
      if (found.has(key)) return;
      found.set(key, index);
      const counters = Object.fromEntries(
        this.#changed.map((name) => [name, valueOfName(now, name)]),
      );
      values.push({ counters, rolls: { ...now.rolls } });
    };

    const visit = (index: number, chance: number, totals: readonly number[] = []): void => {
      const step = this.#steps[index];
      if (!step) record(chance);
      else if (totals.length === 0 && !conditionHolds(step.when, now)) visit(index + 1, chance);
      else if (totals.length < step.dice.length) throwNext(index, chance, totals);
      else {
        const target = step.isRoll ? now.rolls : now.counters;
        const old = target[step.name] ?? 0;
        let thrown = 0;
        const value = evaluate(step.value, now, (dice) => totals[thrown++] ?? lowestRoll(dice));
        target[step.name] = toWholeNumber(value, this.#counters.boundsOf(step.name));
        visit(index + 1, chance);
        target[step.name] = old;
      }
    };
    const throwNext = (index: number, chance: number, totals: readonly number[]) => {
      const dice = this.#steps[index]?.dice[totals.length];
      if (!dice) return;
      for (const [offset, share] of chancesOfTotals(dice).entries()) {
        visit(index, chance * share, [...totals, dice.count * dice.min + offset]);
      }
    };
    visit(0, 1);
    return { chances, values };
  }
}
