import { fail } from "../story-error.js";
import type { Caller } from "../values/caller.js";
import { same } from "../values/compare.js";
import { datasetOf, unique } from "../values/dataset.js";
import { describe } from "../values/describe.js";
import { ANYTHING, ARRAY, either, STRING, WHOLE } from "../values/kinds.js";
import { spansOf } from "../values/search.js";
import { type Sequence, slice } from "../values/sequence.js";
import { checkSize, sizeOf } from "../values/size.js";
import type { Value } from "../values/value.js";
import type { Functions } from "./function.js";
import { COUNT } from "./parameters.js";

export const ARRAYS: Functions = {
  "a array": (args) => args.rest(ANYTHING),
  "ds dataset": (args, caller) => datasetOf(args.rest(ANYTHING), caller),
  unique: (args, caller) => unique(args.rest(ANYTHING), caller),
  subarray: (args, caller) => slice(args.next(ARRAY), args.next(WHOLE), args.next(WHOLE), caller),

  range: (args, caller) => {
    const [a, b] = [args.next(WHOLE), args.next(WHOLE)];
    const length = Math.abs(a - b) + 1;
    checkSize(length);
    caller.spend(length);
    return Array.from({ length }, (_, index) => Math.min(a, b) + index);
  },

  repeated: (args, caller) => {
    const [times, values] = [args.next(COUNT), args.rest(ANYTHING, 1)];
    checkSize(times * sizeOf(values));
    caller.spend(times * values.length);
    return Array.from({ length: times }, () => values).flat();
  },

  interlaced: (args, caller) => {
    const arrays = args.rest(ARRAY, 2);
    const shortest = arrays.reduce((a, b) => (b.length < a.length ? b : a));
    caller.spend(shortest.length * arrays.length);
    return shortest.flatMap((_, index) => arrays.map((array) => array[index] as Value));
  },

  count: (args, caller) => {
    const whole = args.next(either(STRING, ARRAY));
    return args
      .rest(ANYTHING, 1)
      .reduce<number>((sum, part) => sum + count(whole, part, caller), 0);
  },
};

function count(whole: Sequence, part: Value, caller: Caller): number {
  if (typeof whole !== "string") return whole.filter((item) => same(item, part, caller)).length;
  if (typeof part === "string") return [...spansOf(part, whole, caller)].length;
  return fail(`Only strings can be counted in a string, not ${describe(part)}.`);
}
