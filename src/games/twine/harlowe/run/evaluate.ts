import { visitsTo } from "../../history.js";
import { callMacro } from "../macros/table.js";
import { fail, unsupported } from "../story-error.js";
import { type Call, type Expression, isVariableName, type Keyword } from "../syntax/expression.js";
import { calculate } from "../values/arithmetic.js";
import { describe } from "../values/describe.js";
import { isDeterminer, type Operand } from "../values/determiner.js";
import { propertyOf } from "../values/property.js";
import { bounded } from "../values/size.js";
import { is, isArray, type Value } from "../values/value.js";
import { ASSIGNING, placeOf } from "./assign.js";
import { callCustomMacro, defineMacro } from "./custom-macro.js";
import type { Frame } from "./frame.js";
import { evaluateComparison, evaluateLogic } from "./logic.js";
import { read } from "./variables.js";

const PATTERN = /^p(attern)?($|either|opt|many|ins|start|end|not|before)/;

export function evaluate(expression: Expression, frame: Frame): Value {
  const operand = evaluateOperand(expression, frame);
  if (!isDeterminer(operand)) return operand;
  return fail('Words such as "all of" and "any of" belong in a comparison.');
}

export function evaluateOperand(expression: Expression, frame: Frame): Operand {
  frame.spend(1);
  if (expression.kind === "literal") return expression.value;
  if (expression.kind === "variable") return read(expression.name, frame);
  return frame.deeper(() => evaluateCompound(expression, frame));
}

type Compound = Exclude<Expression, { kind: "literal" | "variable" }>;

function evaluateCompound(expression: Compound, frame: Frame): Operand {
  const value = (part: Expression) => evaluate(part, frame);
  switch (expression.kind) {
    case "keyword":
      return keyword(expression.name, frame);
    case "call":
      return bounded(call(expression, frame));
    case "property": {
      const [owner, key] = [value(expression.owner), value(expression.key)];
      frame.call = undefined;
      return propertyOf(owner, key, frame);
    }
    case "compare":
      return evaluateComparison(expression, frame);
    case "logic":
      return evaluateLogic(expression, frame);
    case "arithmetic": {
      const { operator, left, right } = expression;
      return bounded(calculate(operator, value(left), value(right), frame));
    }
    case "group":
      return evaluateOperand(expression.operand, frame);
    case "not": {
      const operand = value(expression.operand);
      if (typeof operand === "boolean") return !operand;
      return fail(`"not" works on true and false, but was given ${describe(operand)}.`);
    }
    case "negative":
      return calculate("*", -1, value(expression.operand), frame);
    case "lambda":
      return { type: "lambda", source: expression.source };
    case "hook":
      return { type: "code hook", source: expression.hook.source };
    case "bind":
      return { type: "binding", ...placeOf(expression.operand, frame), twoWay: expression.twoWay };
    case "spread": {
      const operand = value(expression.operand);
      if (is(operand, "datatype")) return { ...operand, spread: true };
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

function keyword(name: Keyword, frame: Frame): Value {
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
      return visitsTo(frame.subject ?? page.passage.name, page.progress.entry);
    case "exits":
      return page.countExits();
  }
}

function call(expression: Call, frame: Frame): Value {
  const { name, written, args } = expression;
  if (ASSIGNING.has(name)) fail(`(${written}:) gives no value, so it cannot go inside a macro.`);
  if (name === "macro") return defineMacro(args, frame);
  if (PATTERN.test(name) && args.some(isTyped)) unsupported("A variable inside a string pattern");
  const values = args.flatMap((arg) =>
    arg.kind === "spread" ? spread(evaluate(arg.operand, frame), frame) : [evaluate(arg, frame)],
  );
  frame.call = expression;
  if (isVariableName(name)) return callCustomMacro(name, values, frame);
  return callMacro({ name, args: values }, written, frame);
}

function isTyped(arg: Expression): boolean {
  return (arg.kind === "spread" ? arg.operand : arg).kind === "typed";
}

function spread(value: Value, frame: Frame): readonly Value[] {
  if (is(value, "datatype")) return [{ ...value, spread: true }];
  const items = typeof value === "string" ? [...value] : is(value, "dataset") ? value.items : value;
  if (!isArray(items)) fail(`... spreads arrays, datasets and strings, not ${describe(value)}.`);
  frame.spend(items.length);
  return items;
}
