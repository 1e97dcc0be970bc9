import { fail } from "../story-error.js";
import type { Compare, Expression, Logic } from "../syntax/expression.js";
import { compare } from "../values/compare.js";
import { describe } from "../values/describe.js";
import { isDeterminer, type Operand } from "../values/determiner.js";
import { evaluateOperand } from "./evaluate.js";
import type { Frame } from "./frame.js";

export function evaluateComparison(expression: Compare, frame: Frame): boolean {
  return testOf(expression, frame).result;
}

interface Test {
  readonly expression: Compare;
  readonly left: Operand;
  readonly right: Operand;
  readonly result: boolean;
}

function testOf(expression: Compare, frame: Frame): Test {
  const left = evaluateOperand(expression.left, frame);
  const right = evaluateOperand(expression.right, frame);
  if (!isDeterminer(left)) frame.it = left;
  const result = compare(expression.operator, expression.negated, left, right, frame);
  return { expression, left, right, result };
}

/**
 * Both sides always run. A side that is neither true nor false borrows the comparison next to it,
 * so that `$x is 1 or 2` and `1 and 2 < 3` mean what they say.
 */
export function evaluateLogic(expression: Logic, frame: Frame): boolean {
  const terms = termsOf(expression);
  const outcomes = terms.map(({ term }) =>
    term.kind === "compare" ? testOf(term, frame) : { value: evaluateOperand(term, frame) },
  );
  const tests = outcomes.map((outcome) => ("result" in outcome ? outcome : undefined));

  const truths = outcomes.map((outcome, index) => {
    if ("result" in outcome) return outcome.result;
    const { value } = outcome;
    if (typeof value === "boolean") return value;
    const operator = terms[index]?.operator ?? expression.operator;
    const before = tests.slice(0, index).findLast(Boolean);
    const test = before ?? tests.slice(index).find(Boolean);
    if (!test) {
      const given = isDeterminer(value) ? "neither" : describe(value);
      return fail(`"${operator}" joins things that are true or false, but was given ${given}.`);
    }
    const { operator: comparison, negated } = test.expression;
    if (negated && before && !["contains", "is in"].includes(comparison)) {
      fail('"is not" could be read two ways here. Write the comparison out on both sides.');
    }
    const [left, right] = before ? [test.left, value] : [value, test.right];
    return compare(comparison, negated, left, right, frame);
  });

  return truths.reduce((sum, truth, index) =>
    terms[index]?.operator === "or" ? sum || truth : sum && truth,
  );
}

interface Term {
  /** The word before it. */
  readonly operator: Logic["operator"] | undefined;
  readonly term: Expression;
}

function termsOf(expression: Expression): Term[] {
  if (expression.kind !== "logic") return [{ operator: undefined, term: expression }];
  return [...termsOf(expression.left), { operator: expression.operator, term: expression.right }];
}
