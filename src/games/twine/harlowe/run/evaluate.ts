import { callMacro } from "../macros/registry.js";
import { countVisits } from "../progress.js";
import { fail, failUnsupported } from "../story-error.js";
import {
  type CallExpression,
  type CompareExpression,
  type Expression,
  type HarloweKeyword,
  isVariableName,
  type LogicExpression,
} from "../syntax/ast.js";
import { describeValue } from "../values/describe.js";
import { applyArithmetic, applyComparison } from "../values/operators.js";
import { getProperty } from "../values/property.js";
import { enforceValueLimits } from "../values/runtime.js";
import { hasType, isArray, isDeterminer, type Operand, type Value } from "../values/value.js";
import { ASSIGNMENT_MACROS, resolveVariablePath } from "./assign.js";
import { callCustomMacro, defineMacro } from "./callables.js";
import type { Frame } from "./frame.js";
import { readVariable } from "./variables.js";

const PATTERN = /^p(attern)?($|either|opt|many|ins|start|end|not|before)/;

export function evaluateExpression(expression: Expression, frame: Frame): Value {
  const operand = evaluateOperand(expression, frame);
  if (!isDeterminer(operand)) return operand;
  return fail('Words such as "all of" and "any of" belong in a comparison.');
}

function evaluateOperand(expression: Expression, frame: Frame): Operand {
  frame.spend(1);
  if (expression.kind === "literal") return expression.value;
  if (expression.kind === "variable") return readVariable(expression.name, frame);
  return frame.descend(() => evaluateCompound(expression, frame));
}

type Compound = Exclude<Expression, { kind: "literal" | "variable" }>;

function evaluateCompound(expression: Compound, frame: Frame): Operand {
  const value = (part: Expression) => evaluateExpression(part, frame);
  switch (expression.kind) {
    case "keyword":
      return evaluateKeyword(expression.name, frame);
    case "call":
      return enforceValueLimits(evaluateCall(expression, frame));
    case "property": {
      const [owner, key] = [value(expression.owner), value(expression.key)];
      frame.call = undefined;
      return getProperty(owner, key, frame);
    }
    case "compare":
      return evaluateComparison(expression, frame).result;
    case "logic":
      return evaluateLogic(expression, frame);
    case "arithmetic": {
      const { operator, left, right } = expression;
      return enforceValueLimits(applyArithmetic(operator, value(left), value(right), frame));
    }
    case "group":
      return evaluateOperand(expression.operand, frame);
    case "not": {
      const operand = value(expression.operand);
      if (typeof operand === "boolean") return !operand;
      return fail(`"not" works on true and false, but was given ${describeValue(operand)}.`);
    }
    case "negative":
      return applyArithmetic("*", -1, value(expression.operand), frame);
    case "lambda":
      return { type: "lambda", source: expression.source };
    case "hook":
      return { type: "code hook", source: expression.hook.source };
    case "bind":
      return {
        type: "binding",
        ...resolveVariablePath(expression.operand, frame),
        twoWay: expression.twoWay,
      };
    case "spread": {
      const operand = value(expression.operand);
      if (hasType(operand, "datatype")) return { ...operand, spread: true };
      return fail("... can only spread values out among those given to a macro.");
    }
    case "typed":
      return fail("A typed variable belongs in (set:), (put:), (unpack:) or (macro:).");
    case "assignment":
      return fail('"to", "into" and "=" belong in (set:) or (put:). To compare, write "is".');
    case "mistake":
      return fail(expression.message);
  }
}

function evaluateKeyword(name: HarloweKeyword, frame: Frame): Value {
  const { page } = frame;
  switch (name) {
    case "it":
      return frame.it ?? 0;
    case "pos":
      return frame.position ?? fail('"pos" has a meaning only inside a lambda.');
    case "time":
      return page.clock.read();
    case "turns":
      return page.progress.entry.turns;
    case "visits":
      return countVisits(frame.subject ?? page.passage.name, page.progress.entry);
    case "exits":
      return page.countExits();
  }
}

function evaluateCall(expression: CallExpression, frame: Frame): Value {
  const { name, written, args } = expression;
  if (ASSIGNMENT_MACROS.has(name))
    fail(`(${written}:) gives no value, so it cannot go inside a macro.`);
  if (name === "macro") return defineMacro(args, frame);
  if (PATTERN.test(name) && args.some(isTyped))
    failUnsupported("A variable inside a string pattern");
  const values = args.flatMap((arg) =>
    arg.kind === "spread"
      ? spread(evaluateExpression(arg.operand, frame), frame)
      : [evaluateExpression(arg, frame)],
  );
  frame.call = expression;
  if (isVariableName(name)) return callCustomMacro(name, values, frame);
  return callMacro({ name, args: values }, written, frame);
}

function isTyped(arg: Expression): boolean {
  return (arg.kind === "spread" ? arg.operand : arg).kind === "typed";
}

function spread(value: Value, frame: Frame): readonly Value[] {
  if (hasType(value, "datatype")) return [{ ...value, spread: true }];
  const items =
    typeof value === "string" ? [...value] : hasType(value, "dataset") ? value.items : value;
  if (!isArray(items))
    fail(`... spreads arrays, datasets and strings, not ${describeValue(value)}.`);
  frame.spend(items.length);
  return items;
}

/** A comparison that has been worked out. It keeps its sides, for `and` and `or` to borrow. */
interface Comparison {
  readonly expression: CompareExpression;
  readonly left: Operand;
  readonly right: Operand;
  readonly result: boolean;
}

function evaluateComparison(expression: CompareExpression, frame: Frame): Comparison {
  const left = evaluateOperand(expression.left, frame);
  const right = evaluateOperand(expression.right, frame);
  if (!isDeterminer(left)) frame.it = left;
  const result = applyComparison(expression.operator, expression.negated, left, right, frame);
  return { expression, left, right, result };
}

/**
 * Both sides always run. A side that is neither true nor false borrows the comparison next to it,
 * so that `$x is 1 or 2` and `1 and 2 < 3` mean what they say.
 */
function evaluateLogic(expression: LogicExpression, frame: Frame): boolean {
  const terms = termsOf(expression);
  const outcomes = terms.map(({ term }) =>
    term.kind === "compare"
      ? evaluateComparison(term, frame)
      : { value: evaluateOperand(term, frame) },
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
      const given = isDeterminer(value) ? "neither" : describeValue(value);
      return fail(`"${operator}" joins things that are true or false, but was given ${given}.`);
    }
    const { operator: comparison, negated } = test.expression;
    if (negated && before && !["contains", "is in"].includes(comparison)) {
      fail('"is not" could be read two ways here. Write the comparison out on both sides.');
    }
    const [left, right] = before ? [test.left, value] : [value, test.right];
    return applyComparison(comparison, negated, left, right, frame);
  });

  return truths.reduce((sum, truth, index) =>
    terms[index]?.operator === "or" ? sum || truth : sum && truth,
  );
}

interface Term {
  /** The word before it. */
  readonly operator: LogicExpression["operator"] | undefined;
  readonly term: Expression;
}

function termsOf(expression: Expression): Term[] {
  if (expression.kind !== "logic") return [{ operator: undefined, term: expression }];
  return [...termsOf(expression.left), { operator: expression.operator, term: expression.right }];
}
