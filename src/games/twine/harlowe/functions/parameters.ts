import { fail } from "../story-error.js";
import type { Arguments } from "../values/arguments.js";
import type { Caller, Lambda } from "../values/caller.js";
import { DATATYPE, either, kind, STRING, WHOLE } from "../values/kinds.js";
import { costOf } from "../values/size.js";
import type { Source } from "../values/value.js";

export const COUNT = kind<number>(
  "a whole number from 0 up",
  (value) => WHOLE.has(value) && value >= 0,
);
export const PATTERN = either(STRING, DATATYPE);

/** Takes a string, and pays for reading it. */
export function nextText(args: Arguments, caller: Caller): string {
  const text = args.next(STRING);
  caller.spend(costOf(text));
  return text;
}

/** Each use of a lambda, with the clauses that it must have and those that it may. */
const USES = {
  test: { needs: [], allows: ["where"], example: "_x where _x > 1" },
  convert: { needs: ["via"], allows: ["via"], example: "_x via _x + 1" },
  alter: { needs: ["via"], allows: ["via", "where"], example: "_x via _x + 1" },
  fold: {
    needs: ["making", "via"],
    allows: ["making", "via", "where"],
    example: "_x making _sum via _sum + _x",
  },
} satisfies Record<
  string,
  { needs: Lambda["clauses"]; allows: Lambda["clauses"]; example: string }
>;

export function lambdaTo(
  use: keyof typeof USES,
  source: Source,
  args: Arguments,
  caller: Caller,
): Lambda {
  const { needs, allows, example } = USES[use];
  const lambda = caller.lambda(source);
  const fits =
    needs.every((clause) => lambda.clauses.includes(clause)) &&
    lambda.clauses.every((clause) => allows.some((allowed) => allowed === clause));
  return fits ? lambda : fail(`${args.macro} needs another sort of lambda, such as "${example}".`);
}
