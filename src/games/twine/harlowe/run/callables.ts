import { createBox } from "../page/parts.js";
import { fail } from "../story-error.js";
import type { Expression, LambdaExpression } from "../syntax/ast.js";
import { describeValue } from "../values/describe.js";
import { matchesPattern } from "../values/matches.js";
import type { CallableLambda } from "../values/runtime.js";
import type { CodeValue, CustomMacro, MacroParameter, Value } from "../values/value.js";
import { hasType } from "../values/value.js";
import type { Frame } from "./frame.js";
import { readVariable, VariableScope } from "./variables.js";

const CLAUSES = ["where", "when", "via", "making"] as const;

export function lambdaSyntaxOf({ source }: CodeValue, frame: Frame): LambdaExpression {
  frame.spend(source.length / 4);
  const syntax = frame.page.passages.expression(source);
  return syntax.kind === "lambda" ? syntax : fail("This lambda can no longer be read.");
}

export function compileLambda(value: CodeValue, outer: Frame): CallableLambda {
  const syntax = lambdaSyntaxOf(value, outer);
  const { parameter, making, via } = syntax;
  const condition = syntax.where ?? syntax.when;

  const run = (clause: Expression, item: Value, position: number, made?: Value) => {
    const frame = outer.within(outer.box);
    if (parameter) frame.scope.declare(parameter, item);
    if (making) frame.scope.declare(making, made);
    frame.it = item;
    frame.position = position;
    return frame.descend(() => frame.evaluate(clause));
  };
  return {
    clauses: CLAUSES.filter((clause) => syntax[clause] !== undefined),
    passes(item, position) {
      const result = condition ? run(condition, item, position) : true;
      if (typeof result === "boolean") return result;
      return fail(`A lambda's condition must be true or false, but gave ${describeValue(result)}.`);
    },
    via: (item, position, made) => (via ? run(via, item, position, made) : item),
  };
}

/** Thrown by `(output:)` and its kin, to end the macro that is running. */
export class MacroOutput {
  readonly value: Value | { readonly error: string };

  constructor(value: MacroOutput["value"]) {
    this.value = value;
  }
}

export function defineMacro(args: readonly Expression[], frame: Frame): CustomMacro {
  const last = args.at(-1);
  const body = last && frame.evaluate(last);
  if (!hasType(body, "code hook")) fail("(macro:) needs its code last, in a hook.");
  const parameters = args.slice(0, -1).map((arg) => parameterOf(arg, frame));
  return { type: "custom macro", parameters, body };
}

function parameterOf(arg: Expression, frame: Frame): MacroParameter {
  if (arg.kind === "spread") return { ...parameterOf(arg.operand, frame), spread: true };
  if (arg.kind !== "typed" || arg.operand.kind !== "variable" || arg.operand.name[0] !== "_") {
    fail("Each parameter of (macro:) is a typed temporary variable, such as num-type _count.");
  }
  const spread = arg.datatype.kind === "spread";
  const pattern = frame.evaluate(spread ? arg.datatype.operand : arg.datatype);
  return { name: arg.operand.name, pattern, spread };
}

export function callCustomMacro(name: string, values: readonly Value[], outer: Frame): Value {
  const macro = readVariable(name, outer);
  if (!hasType(macro, "custom macro")) fail(`${name} holds ${describeValue(macro)}, not a macro.`);
  const frame = outer.within(createBox(undefined), new VariableScope());
  bind(name, macro.parameters, values, frame);

  const { faults } = frame.page;
  const output = outputOf(macro, frame);
  // Nobody sees what a macro's code prints, so its first error is passed on to the caller.
  const fault = frame.page.faults[faults.length];
  frame.page.faults = faults;
  if (fault) throw fault.error;
  if (output === undefined) fail(`${name} ended without (output:) or (output-data:).`);
  return typeof output === "object" && "error" in output ? fail(output.error) : output;
}

function bind(
  name: string,
  parameters: readonly MacroParameter[],
  values: readonly Value[],
  frame: Frame,
) {
  const hasRest = parameters.at(-1)?.spread ?? false;
  const least = parameters.length - Number(hasRest);
  if (values.length < least || (!hasRest && values.length > least)) {
    fail(`${name} was given ${values.length} values, but has ${parameters.length} parameters.`);
  }
  for (const [index, { name: parameter, pattern, spread }] of parameters.entries()) {
    const given = values.slice(index, spread ? undefined : index + 1);
    const isConstant = hasType(pattern, "datatype") && pattern.name === "const";
    const wrong = given.find((value) => !isConstant && !matchesPattern(pattern, value, frame));
    if (wrong !== undefined) fail(`${parameter} of ${name} cannot be ${describeValue(wrong)}.`);
    frame.scope.declare(parameter, spread ? given : given[0]);
  }
}

function outputOf({ body }: CustomMacro, frame: Frame): MacroOutput["value"] | undefined {
  const macro = { isRunning: true };
  frame.macro = macro;
  try {
    frame.spend(body.source.length / 10);
    frame.render(frame.page.passages.markup(body.source));
    return undefined;
  } catch (thrown) {
    if (thrown instanceof MacroOutput) return thrown.value;
    throw thrown;
  } finally {
    macro.isRunning = false;
  }
}
