import { fail } from "../story-error.js";
import type { ArithmeticOperator, ComparisonOperator } from "../syntax/ast.js";
import {
  canonicalFormOf,
  getDatamapValue,
  isStringOrArray,
  makeDatamap,
  makeDataset,
  sequenceItems,
  toSameSequenceType,
  withoutValues,
} from "./collections.js";
import { addColours } from "./colour.js";
import { describeValue } from "./describe.js";
import { isOfDatatype, matchesPattern } from "./matches.js";
import { findMatchSpans, splitAtMatches } from "./pattern.js";
import { costOfText, costOfValue, type Runtime, sizeOfValue } from "./runtime.js";
import { DATAMAP_KEY } from "./signature.js";
import { requireFinite } from "./text.js";
import type { Determiner, Operand, Value } from "./value.js";
import { hasType, isArray, isDeterminer } from "./value.js";

export function applyArithmetic(
  operator: ArithmeticOperator,
  left: Value,
  right: Value,
  caller: Runtime,
): Value {
  if (typeof left === "number" && typeof right === "number")
    return applyToNumbers(operator, left, right);
  const combine = operator === "+" ? add : operator === "-" ? subtract : undefined;
  const result = combine?.(left, right, caller);
  if (result !== undefined) return result;
  const types = [typeof left, typeof right];
  const mixed = types.includes("string") && types.includes("number");
  const advice = mixed ? " Convert one of them with (str:) or (num:)." : "";
  return fail(
    `${operator} cannot combine ${describeValue(left)} and ${describeValue(right)}.${advice}`,
  );
}

function applyToNumbers(operator: ArithmeticOperator, a: number, b: number): number {
  if (b === 0 && (operator === "/" || operator === "%")) {
    fail(`${a} cannot be divided by zero. Check the divisor first.`);
  }
  const result = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "%": a % b }[operator];
  return requireFinite(result, `This use of ${operator}`);
}

function add(a: Value, b: Value, caller: Runtime): Value | undefined {
  const join = <T>(first: readonly T[], second: readonly T[]) => {
    caller.spend(first.length + second.length);
    return [...first, ...second];
  };
  if (typeof a === "string" && typeof b === "string") {
    caller.spend(costOfText(a.length + b.length));
    return a + b;
  }
  if (typeof a === "boolean" && typeof b === "boolean") return Number(a) + Number(b);
  if (isArray(a) && isArray(b)) return join(a, b);
  if (hasType(a, "datamap") && hasType(b, "datamap"))
    return makeDatamap([...a.entries, ...b.entries], caller);
  if (hasType(a, "dataset") && hasType(b, "dataset"))
    return makeDataset([...a.items, ...b.items], caller);
  if (hasType(a, "colour") && hasType(b, "colour")) return addColours(a, b);
  if (hasType(a, "changer") && hasType(b, "changer"))
    return { ...a, calls: join(a.calls, b.calls) };
  if (hasType(a, "hook name") && hasType(b, "hook name"))
    return { ...a, names: join(a.names, b.names) };
  return undefined;
}

function subtract(a: Value, b: Value, caller: Runtime): Value | undefined {
  if (typeof a === "string" && typeof b === "string") return splitAtMatches(b, a, caller).join("");
  if (isArray(a) && isArray(b)) return withoutValues(a, b, caller);
  if (hasType(a, "dataset") && hasType(b, "dataset"))
    return { ...a, items: withoutValues(a.items, b.items, caller) };
  return undefined;
}

export function valuesEqual(a: Value, b: Value): boolean {
  if (a === b || typeof a === "number" || typeof a === "boolean") return a === b;
  return sizeOfValue(a) === sizeOfValue(b) && canonicalFormOf(a) === canonicalFormOf(b);
}

/** Like `valuesEqual`, but it pays for the work. Values of different sizes differ at a glance. */
export function meteredEquals(a: Value, b: Value, caller: Runtime): boolean {
  caller.spend(sizeOfValue(a) === sizeOfValue(b) ? Math.max(costOfValue(a), costOfValue(b)) : 1);
  return valuesEqual(a, b);
}

export function applyComparison(
  operator: ComparisonOperator,
  negated: boolean,
  left: Operand,
  right: Operand,
  caller: Runtime,
): boolean {
  const withLeft = (item: Value) => applyComparison(operator, negated, item, right, caller);
  const withRight = (item: Value) => applyComparison(operator, negated, left, item, caller);
  if (isQuantifier(left)) return testItems(left, withLeft, caller);
  if (isQuantifier(right)) return testItems(right, withRight, caller);
  if (isDeterminer(left)) return compareStartOrEnd(operator, left, right, caller) !== negated;
  if (isDeterminer(right)) return compareStartOrEnd(operator, right, left, caller) !== negated;
  return compareValues(operator, left, right, caller) !== negated;
}

function isQuantifier(operand: Operand): operand is Determiner & { word: "all" | "any" } {
  return isDeterminer(operand) && (operand.word === "all" || operand.word === "any");
}

/** Every item is tried, so that one of the wrong type is an error wherever it stands. */
function testItems({ word, of }: Determiner, test: (item: Value) => boolean, caller: Runtime) {
  const items = sequenceItems(of, caller);
  caller.spend(items.length);
  const results = items.map(test);
  return word === "all" ? !results.includes(false) : results.includes(true);
}

/** Whether a start or an end of some length would do. */
function compareStartOrEnd(
  operator: ComparisonOperator,
  edge: Determiner,
  other: Operand,
  caller: Runtime,
) {
  if (isDeterminer(other) || (operator !== "is" && operator !== "matches")) {
    return fail(`The ${edge.word} of a value can only be compared to a value, by is or matches.`);
  }
  const items = sequenceItems(edge.of, caller);
  const fits = (length: number) => {
    caller.spend(length);
    const part =
      edge.word === "start" ? items.slice(0, length) : items.slice(items.length - length);
    return compareValues(operator, toSameSequenceType(edge.of, part), other, caller);
  };
  if (operator === "is" || typeof other === "string") {
    return (
      isStringOrArray(other) && fits(Math.min(sequenceItems(other, caller).length, items.length))
    );
  }
  return fits(0) || items.some((_, index) => fits(index + 1));
}

function compareValues(operator: ComparisonOperator, left: Value, right: Value, caller: Runtime) {
  switch (operator) {
    case "is":
      return meteredEquals(left, right, caller);
    case "contains":
      return contains(left, right, caller);
    case "is in":
      return contains(right, left, caller);
    case "matches":
      return matchesPattern(left, right, caller);
    case "is a":
      if (hasType(right, "datatype")) return isOfDatatype(left, right, caller);
      return fail(
        `After "is a" comes a datatype such as num, not ${describeValue(right)}. Try "is".`,
      );
    default: {
      const [a, b] = [requireNumber(operator, left), requireNumber(operator, right)];
      return { "<": a < b, ">": a > b, "<=": a <= b, ">=": a >= b }[operator];
    }
  }
}

function requireNumber(operator: ComparisonOperator, value: Value): number {
  if (typeof value === "number") return value;
  return fail(`${operator} compares numbers, not ${describeValue(value)}.`);
}

function contains(whole: Value, part: Value, caller: Runtime): boolean {
  if (isArray(whole)) return whole.some((item) => meteredEquals(item, part, caller));
  if (hasType(whole, "dataset")) return contains(whole.items, part, caller);
  if (hasType(whole, "datamap"))
    return DATAMAP_KEY.has(part) && getDatamapValue(whole, part, caller) !== undefined;
  if (typeof whole !== "string") {
    return fail(
      `Only strings, arrays, datamaps and datasets hold things, not ${describeValue(whole)}.`,
    );
  }
  if (typeof part === "string")
    return part === "" || !findMatchSpans(part, whole, caller).next().done;
  return fail(
    `Only a string can be in a string, not ${describeValue(part)}. Convert it with (str:).`,
  );
}
