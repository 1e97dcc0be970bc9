import { type Call, type Expression, operandsOf, stringOf } from "../syntax/expression.js";
import { typeOf } from "../values/value.js";
import { isStyling } from "./inert.js";

/** Macros that take any value of the right type, and give a type that no value changes. */
const FORGIVING = new Set(
  `a array ds dataset either shuffled reversed str string text source joined words plural
  lowercase uppercase lowerfirst upperfirst abs sign floor ceil round trunc min max sin cos
  if unless elseif print verbatimprint prompt confirm`.split(/\s+/),
);

/** The operands that can be of the right type and still be an error, as a divisor of 0 is. */
export function hazardsIn(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "arithmetic":
      return "/%".includes(expression.operator) ? [expression.right] : [];
    case "property":
      return stringOf(expression.key) === "length" ? [] : operandsOf(expression);
    case "call":
      return hazardsInCall(expression);
    case "spread":
    case "typed":
      return operandsOf(expression);
    default:
      return [];
  }
}

function hazardsInCall({ name, args }: Call): readonly Expression[] {
  if (name === "dm" || name === "datamap") return args.filter((_, index) => index % 2 === 0);
  if (name === "cond") {
    const results = args.filter((_, index) => index % 2 === 1 || index === args.length - 1);
    return areOfOneType(results) ? [] : args;
  }
  return FORGIVING.has(name) || isStyling(name) ? [] : args;
}

export function areOfOneType(values: readonly Expression[]): boolean {
  const types = new Set(values.map((one) => one.kind === "literal" && typeOf(one.value)));
  return types.size === 1 && !types.has(false);
}

/** A link's label may not be empty. */
export function mayBeEmpty(label: Expression): boolean {
  if (label.kind !== "arithmetic" || label.operator !== "+") return !stringOf(label);
  return mayBeEmpty(label.left) && mayBeEmpty(label.right);
}

/** A `(set:)` that fails leaves the old value, so only one that cannot is sure to replace it. */
export function cannotFail(value: Expression): boolean {
  if (value.kind === "variable") return value.name.startsWith("$");
  if (value.kind !== "call") return value.kind === "literal" || isWhole(value);
  if (value.name === "either") return value.args.length > 0 && value.args.every(cannotFail);
  return isWhole(value) || (["a", "ds"].includes(value.name) && value.args.every(cannotFail));
}

function isWhole(value: Expression): boolean {
  if (value.kind === "literal") return Number.isInteger(value.value);
  const isSafe =
    value.kind === "negative" ||
    (value.kind === "arithmetic" && "+-*".includes(value.operator)) ||
    (value.kind === "call" && value.name === "random" && value.args.length === 2);
  return isSafe && operandsOf(value).every(isWhole);
}
