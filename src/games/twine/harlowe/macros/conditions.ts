import type { Frame } from "../run/frame.js";
import { syntaxOf } from "../run/lambda.js";
import { fail } from "../story-error.js";
import type { Arguments } from "../values/arguments.js";
import { ANYTHING, BOOLEAN, LAMBDA } from "../values/kinds.js";
import type { Changer } from "../values/value.js";
import { type ChangerRule, type Macros, nothing } from "./macro.js";

const showIf =
  (test: (args: Arguments) => boolean): ChangerRule =>
  (args) => {
    const passes = test(args);
    return (plan) => {
      plan.shown &&= passes;
    };
  };

/** It is settled where it is written, so what it gives is a plain `(if:)`. */
function otherwise(passes: boolean, args: Arguments, { lastShown }: Frame): Changer {
  if (lastShown === undefined) fail(`${args.macro} needs an (if:) and its hook before it.`);
  return { type: "changer", calls: [{ name: "if", args: [passes && !lastShown] }] };
}

const ignoring = (result: boolean) => showIf((args) => args.rest(ANYTHING) && result);

export const CONDITIONS: Macros = {
  changers: {
    if: showIf((args) => args.next(BOOLEAN)),
    unless: showIf((args) => !args.next(BOOLEAN)),
    hidden: showIf(() => false),
    "test-true": ignoring(true),
    "test-false": ignoring(false),

    "for loop": (args) => {
      const [source, items] = [args.next(LAMBDA), args.rest(ANYTHING)];
      return (plan, frame) => {
        const { parameter = "_" } = syntaxOf(source, frame);
        const lambda = frame.lambda(source);
        if (lambda.clauses.some((clause) => clause !== "where")) {
          fail('(for:) needs a lambda such as "each _item" or "_item where _item > 2".');
        }
        plan.loops.set(
          parameter,
          items.filter((item, index) => lambda.passes(item, index + 1)),
        );
      };
    },
  },
  commands: {
    ignore: (args) => args.rest(ANYTHING) && nothing,
    assert: (args) => (args.next(BOOLEAN) ? nothing : fail("This (assert:) is false.")),
  },
  queries: {
    else: (args, frame) => otherwise(true, args, frame),
    "else-if": (args, frame) => otherwise(args.next(BOOLEAN), args, frame),
  },
};
