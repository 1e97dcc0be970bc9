import { fail } from "../story-error.js";
import type { Caller } from "../values/caller.js";
import { ANYTHING, WHOLE } from "../values/kinds.js";
import type { Value } from "../values/value.js";
import type { Functions } from "./function.js";

const MAX_SIDES = 2 ** 32;

/** The checker tries every side of every roll, so a foregone one is not made. */
function roll(sides: number, caller: Caller): number {
  return sides > 1 ? caller.pick(sides) : 0;
}

export const CHANCE: Functions = {
  random: (args, caller) => {
    const [a, b] = [args.next(WHOLE), args.optional(WHOLE) ?? 0];
    const sides = Math.abs(a - b) + 1;
    if (sides > MAX_SIDES) fail(`${args.macro} picks among ${MAX_SIDES} numbers at most.`);
    return Math.min(a, b) + roll(sides, caller);
  },

  either: (args, caller) => {
    const values = args.rest(ANYTHING, 1);
    return values[roll(values.length, caller)] as Value;
  },

  shuffled: (args, caller) => {
    const values = args.rest(ANYTHING);
    caller.spend(values.length);
    const shuffled: Value[] = [];
    for (const value of values) {
      const place = roll(shuffled.length + 1, caller);
      shuffled.push(shuffled[place] ?? value);
      shuffled[place] = value;
    }
    return shuffled;
  },
};
