import { fail } from "../story-error.js";
import { describe } from "../values/describe.js";
import { ANYTHING, BOOLEAN, WHOLE } from "../values/kinds.js";
import type { Value } from "../values/value.js";
import type { Functions } from "./function.js";

export const CHOOSING: Functions = {
  cond: (args) => {
    const values = [args.next(BOOLEAN), ...args.rest(ANYTHING, 2)];
    for (const [index, test] of values.entries()) {
      if (index % 2 === 1) continue;
      const outcome = values[index + 1];
      if (outcome === undefined) return test;
      if (test === true) return outcome;
      if (test !== false)
        fail(`Value ${index + 1} of ${args.macro} is ${describe(test)}, not a boolean.`);
    }
    return fail(`No condition of ${args.macro} is true. End it with a value to fall back on.`);
  },

  nth: (args) => {
    const [position, values] = [args.next(WHOLE), args.rest(ANYTHING, 1)];
    if (position < 1) fail(`${args.macro} counts from 1, so it has no value at ${position}.`);
    return values[(position - 1) % values.length] as Value;
  },
};
