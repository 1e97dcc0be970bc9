import { fail } from "../story-error.js";
import { describeValue } from "../values/describe.js";
import type { HarloweRuntime } from "../values/runtime.js";
import { ANY_VALUE, BOOLEAN, INTEGER } from "../values/signature.js";
import type { HarloweValue } from "../values/value.js";
import type { BuiltinTable } from "./builtins.js";

const MAX_SIDES = 2 ** 32;

/** The checker tries every side of every roll, so a foregone one is not made. */
function roll(sides: number, caller: HarloweRuntime): number {
  return sides > 1 ? caller.pick(sides) : 0;
}

export const CHOICE_FUNCTIONS: BuiltinTable = {
  random: (args, caller) => {
    const [a, b] = [args.next(INTEGER), args.optional(INTEGER) ?? 0];
    const sides = Math.abs(a - b) + 1;
    if (sides > MAX_SIDES) fail(`${args.macro} picks among ${MAX_SIDES} numbers at most.`);
    return Math.min(a, b) + roll(sides, caller);
  },

  either: (args, caller) => {
    const values = args.rest(ANY_VALUE, 1);
    return values[roll(values.length, caller)] as HarloweValue;
  },

  shuffled: (args, caller) => {
    const values = args.rest(ANY_VALUE);
    caller.spend(values.length);
    const shuffled: HarloweValue[] = [];
    for (const value of values) {
      const place = roll(shuffled.length + 1, caller);
      shuffled.push(shuffled[place] ?? value);
      shuffled[place] = value;
    }
    return shuffled;
  },
};

export const CHOOSING: BuiltinTable = {
  cond: (args) => {
    const values = [args.next(BOOLEAN), ...args.rest(ANY_VALUE, 2)];
    for (const [index, test] of values.entries()) {
      if (index % 2 === 1) continue;
      const outcome = values[index + 1];
      if (outcome === undefined) return test;
      if (test === true) return outcome;
      if (test !== false)
        fail(`Value ${index + 1} of ${args.macro} is ${describeValue(test)}, not a boolean.`);
    }
    return fail(`No condition of ${args.macro} is true. End it with a value to fall back on.`);
  },

  nth: (args) => {
    const [position, values] = [args.next(INTEGER), args.rest(ANY_VALUE, 1)];
    if (position < 1) fail(`${args.macro} counts from 1, so it has no value at ${position}.`);
    return values[(position - 1) % values.length] as HarloweValue;
  },
};
