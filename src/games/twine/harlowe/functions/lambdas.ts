import { fail } from "../story-error.js";
import type { Lambda } from "../values/caller.js";
import { ANYTHING, LAMBDA } from "../values/kinds.js";
import type { Value } from "../values/value.js";
import type { Functions, HarloweFunction } from "./function.js";
import { lambdaTo } from "./parameters.js";

function passing(lambda: Lambda, values: readonly Value[]): Value[] {
  return values.filter((value, index) => lambda.passes(value, index + 1));
}

const testing =
  (verdict: (passed: readonly Value[], all: readonly Value[]) => Value): HarloweFunction =>
  (args, caller) => {
    const lambda = lambdaTo("test", args.next(LAMBDA), args, caller);
    const values = args.rest(ANYTHING);
    return verdict(passing(lambda, values), values);
  };

export const LAMBDAS: Functions = {
  find: testing((passed) => passed),
  "all-pass pass": testing((passed, all) => passed.length === all.length),
  "some-pass": testing((passed) => passed.length > 0),
  "none-pass": testing((passed) => passed.length === 0),

  altered: (args, caller) => {
    const lambda = lambdaTo("alter", args.next(LAMBDA), args, caller);
    return args
      .rest(ANYTHING)
      .map((value, index) =>
        lambda.passes(value, index + 1) ? lambda.via(value, index + 1) : value,
      );
  },

  folded: (args, caller) => {
    const lambda = lambdaTo("fold", args.next(LAMBDA), args, caller);
    const values = passing(lambda, args.rest(ANYTHING, 1));
    if (values.length === 0) fail(`No value of ${args.macro} passes its "where". Loosen it.`);
    return values.reduce((made, value, index) => lambda.via(value, index + 1, made));
  },
};
