import { fail } from "../story-error.js";
import { describe } from "../values/describe.js";
import { ANYTHING, KEY, LAMBDA, WHOLE } from "../values/kinds.js";
import { inNaturalOrder } from "../values/order.js";
import { checkSize, sizeOf } from "../values/size.js";
import type { Value } from "../values/value.js";
import type { Functions } from "./function.js";
import { lambdaTo } from "./parameters.js";

/** Functions that give their values back in another order. */
export const ORDERING: Functions = {
  reversed: (args) => args.rest(ANYTHING).reverse(),

  sorted: (args, caller) => {
    const source = args.optional(LAMBDA);
    const lambda = source && lambdaTo("convert", source, args, caller);
    const keyOf = (value: Value, index: number) => {
      const key = lambda?.via(value, index + 1) ?? value;
      if (KEY.has(key)) return key;
      return fail(`${args.macro} sorts by strings and numbers, not ${describe(key)}.`);
    };
    return inNaturalOrder(args.rest(ANYTHING), keyOf, caller);
  },

  rotated: (args) => {
    const [places, values] = [args.next(WHOLE), args.rest(ANYTHING)];
    if (places === 0) fail(`${args.macro} needs a number of places other than 0.`);
    return startingAt(-places % values.length, values);
  },

  "rotated-to": (args, caller) => {
    const lambda = lambdaTo("test", args.next(LAMBDA), args, caller);
    const values = args.rest(ANYTHING, 1);
    const first = values.findIndex((value, index) => lambda.passes(value, index + 1));
    if (first < 0) fail(`No value of ${args.macro} passes its lambda. Check with (some-pass:).`);
    return startingAt(first, values);
  },

  permutations: (args, caller) => {
    const values = args.rest(ANYTHING);
    const count = values.reduce<number>((product, _, index) => product * (index + 1), 1);
    checkSize(count * (sizeOf(values) + 1));
    caller.spend(count * values.length);
    return [...arrangements(values, values.length)];
  },
};

function startingAt(index: number, values: readonly Value[]): Value[] {
  return [...values.slice(index), ...values.slice(0, index)];
}

/** Heap's algorithm, which gives them in the order that Harlowe does. */
function* arrangements(values: Value[], length: number): Generator<Value[]> {
  if (length === 1) yield [...values];
  const last = length - 1;
  for (let round = 0; round < length; round++) {
    yield* arrangements(values, last);
    const other = length % 2 === 0 ? round : 0;
    if (round < last)
      [values[other], values[last]] = [values[last] as Value, values[other] as Value];
  }
}
