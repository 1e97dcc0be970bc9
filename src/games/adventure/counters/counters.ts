import { type Dice, SeededDice } from "../../../engine/dice.js";
import { announce, type SceneCounter, type Step } from "../../../engine/state.js";
import { firstFew, type Message, msg } from "../../../text/message.js";
import { foldName } from "../../../text/names.js";
import { type Comparison, conditionHolds } from "../condition.js";
import type { AdventureProgress } from "../progress.js";
import type {
  DiceExpression,
  DiceRoller,
  NamedValues,
  NumberExpression,
  NumberRange,
} from "./expression.js";
import { evaluate, namesIn, toWholeNumber, valueOfName } from "./expression.js";
import type { Counter, CounterChange, Roll } from "./rules.js";
import { DEFAULT_BOUNDS, parseCounter, ROLL_BOUNDS } from "./rules.js";

/** A place's rolls and changes, in the order that they are worked out. */
export interface ArrivalRules {
  readonly rolls: readonly Roll[];
  readonly changes: readonly CounterChange[];
}

const MAX_DICE_SHOWN = 12;

/** A game's counters: their starts, the rolls and changes of an arrival, and the seeker's sheet. */
export class Counters {
  readonly all: ReadonlyMap<string, Counter>;
  readonly #hidden: ReadonlySet<string>;

  constructor(counters: readonly (Counter | string)[], hidden: readonly string[]) {
    const parsed = counters.map((one) => (typeof one === "string" ? parseCounter(one) : one));
    this.all = new Map(parsed.map((counter) => [counter.name, counter]));
    this.#hidden = new Set(hidden.map(foldName));
  }

  hidesAny(names: readonly string[]): boolean {
    return names.some((name) => this.#hidden.has(name));
  }

  boundsOf(name: string): NumberRange {
    return this.all.get(name) ?? ROLL_BOUNDS;
  }

  /** The progress with every counter at its start. Only those that are rolled for are told. */
  start(empty: AdventureProgress, dice: Dice): Step<AdventureProgress> {
    const counters: Record<string, number> = {};
    const news: Message[] = [];
    for (const { name, label, start, ...bounds } of this.all.values()) {
      const { value, faces } = rollExpression(start, { counters }, bounds, dice);
      counters[name] = value;
      if (faces.length > 0 && !this.hidesAny([name]))
        news.push(withFaces(faces, msg("counter.is", { name: label, value })));
    }
    return { progress: { ...empty, counters }, ...announce(...news) };
  }

  /** Works out a place's rolls and then its changes. `before` is in that place, with no rolls. */
  arrive(
    { rolls, changes }: ArrivalRules,
    before: AdventureProgress,
    dice: Dice,
  ): Step<AdventureProgress> {
    const progress = {
      ...before,
      counters: { ...before.counters },
      rolls: {} as Record<string, number>,
    };
    const news: Message[] = [];
    for (const { name, label, value: expression } of rolls) {
      const { value, faces } = rollExpression(expression, progress, ROLL_BOUNDS, dice);
      progress.rolls[name] = value;
      if (!this.hidesAny([name, ...namesIn(expression)]))
        news.push(withFaces(faces, msg("counter.is", { name: label, value })));
    }
    for (const { name, when, value: expression } of changes) {
      if (!conditionHolds(when, progress)) continue;
      const { value, faces } = rollExpression(expression, progress, this.boundsOf(name), dice);
      const told = describeChange(
        this.all.get(name)?.label ?? name,
        valueOfName(progress, name),
        value,
      );
      progress.counters[name] = value;
      if (!this.hidesAny([name])) news.push(withFaces(faces, told));
    }
    return {
      progress: rolls.length > 0 ? progress : { ...progress, rolls: undefined },
      ...announce(...news),
    };
  }

  /**
   * Fits saved values to the game as it is written now. What an edit has added is worked out with
   * dice of its own, which fall the same way each time, so that nothing is ever rolled again.
   */
  restore(saved: NamedValues, rolls: readonly Roll[]): NamedValues {
    const values = { counters: {} as Record<string, number>, rolls: {} as Record<string, number> };
    const fit = (
      kept: NamedValues["counters"] = {},
      name: string,
      expression: NumberExpression,
    ) => {
      const bounds = this.boundsOf(name);
      if (Object.hasOwn(kept, name)) return toWholeNumber(kept[name] ?? 0, bounds);
      return rollExpression(expression, values, bounds, new SeededDice(name.length)).value;
    };
    for (const { name, start } of this.all.values())
      values.counters[name] = fit(saved.counters, name, start);
    for (const { name, value } of rolls) values.rolls[name] = fit(saved.rolls, name, value);
    return { counters: values.counters, rolls: rolls.length > 0 ? values.rolls : undefined };
  }

  /** The counters that the seeker may see. One with the default bounds gets no bar. */
  sheet(values: NamedValues): SceneCounter[] {
    const shown = [...this.all.values()].filter(({ name }) => !this.hidesAny([name]));
    return shown.map(({ name, label, min, max }) => {
      const hasBar = min !== DEFAULT_BOUNDS.min || max !== DEFAULT_BOUNDS.max;
      return { name: label, value: valueOfName(values, name), ...(hasBar && { min, max }) };
    });
  }
}

/** Throws an expression's dice. Gives the result within the bounds, and the faces that were thrown. */
export function rollExpression(
  expression: NumberExpression,
  values: NamedValues,
  bounds: NumberRange,
  dice: Dice,
) {
  const faces: number[] = [];
  const roll: DiceRoller = (thrown) => {
    const { count, min, max } = thrown;
    // The checker tries each total once, with its weight, and not each way of throwing it.
    if (dice.pickWeighted) return count * min + dice.pickWeighted(chancesOfTotals(thrown));
    const thrownFaces = Array.from({ length: count }, () => min + dice.pick(max - min + 1));
    faces.push(...thrownFaces);
    return thrownFaces.reduce((sum, face) => sum + face, 0);
  };
  return { value: toWholeNumber(evaluate(expression, values, roll), bounds), faces };
}

const chancesByDice = new WeakMap<DiceExpression, readonly number[]>();

/** The chance of each total of some dice, from the lowest up. */
export function chancesOfTotals(dice: DiceExpression): readonly number[] {
  const known = chancesByDice.get(dice);
  if (known) return known;
  const sides = dice.max - dice.min + 1;
  let chances = [1];
  for (let die = 0; die < dice.count; die++) {
    // Each total is the mean of a window of the totals before. The second half mirrors the first,
    // where the window only grows, so that rounding never leaves a chance of zero or less.
    const next: number[] = Array(chances.length + sides - 1);
    for (let total = 0, window = 0; total < next.length / 2; total++) {
      window += (chances[total] ?? 0) - (chances[total - sides] ?? 0);
      next[total] = next[next.length - 1 - total] = Math.max(window / sides, Number.MIN_VALUE);
    }
    chances = next;
  }
  chancesByDice.set(dice, chances);
  return chances;
}

function describeChange(name: string, before: number, value: number): Message {
  if (value === before) return msg("counter.same", { name, value });
  const key = value > before ? "counter.up" : "counter.down";
  return msg(key, { name, value, amount: Math.abs(value - before) });
}

function withFaces(faces: readonly number[], result: Message): Message {
  if (faces.length === 0) return result;
  const dice = firstFew(
    faces.map((face) => msg("counter.die", { face })),
    MAX_DICE_SHOWN,
  );
  return msg("counter.rolled", { dice, result });
}

const SIGN_NAMES = {
  "<": "less",
  "<=": "atMost",
  "=": "exactly",
  "!=": "unequal",
  ">=": "atLeast",
  ">": "more",
};

/** "gold at least 6". */
export function describeComparison({ sign, written: [left, right] }: Comparison): Message {
  return msg("counter.comparison", { left, sign: SIGN_NAMES[sign], right });
}
