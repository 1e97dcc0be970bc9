import { fail } from "../story-error.js";
import type { Comparison } from "../syntax/expression.js";
import type { Caller } from "./caller.js";
import { lookUp } from "./datamap.js";
import { isOfType } from "./datatype.js";
import { describe } from "./describe.js";
import { type Determiner, isDeterminer, type Operand } from "./determiner.js";
import { fingerprintOf } from "./fingerprint.js";
import { KEY } from "./kinds.js";
import { matches } from "./matches.js";
import { spansOf } from "./search.js";
import { isSequence, itemsOf, shapedLike } from "./sequence.js";
import { costOf, sizeOf } from "./size.js";
import { is, isArray, type Value } from "./value.js";

export function equal(a: Value, b: Value): boolean {
  if (a === b || typeof a === "number" || typeof a === "boolean") return a === b;
  return sizeOf(a) === sizeOf(b) && fingerprintOf(a) === fingerprintOf(b);
}

/** `equal`, paid for. Values of different sizes differ at a glance. */
export function same(a: Value, b: Value, caller: Caller): boolean {
  caller.spend(sizeOf(a) === sizeOf(b) ? Math.max(costOf(a), costOf(b)) : 1);
  return equal(a, b);
}

export function compare(
  operator: Comparison,
  negated: boolean,
  left: Operand,
  right: Operand,
  caller: Caller,
): boolean {
  const withLeft = (item: Value) => compare(operator, negated, item, right, caller);
  const withRight = (item: Value) => compare(operator, negated, left, item, caller);
  if (isQuantity(left)) return quantify(left, withLeft, caller);
  if (isQuantity(right)) return quantify(right, withRight, caller);
  if (isDeterminer(left)) return holdsAtEdge(operator, left, right, caller) !== negated;
  if (isDeterminer(right)) return holdsAtEdge(operator, right, left, caller) !== negated;
  return holds(operator, left, right, caller) !== negated;
}

function isQuantity(operand: Operand): operand is Determiner & { word: "all" | "any" } {
  return isDeterminer(operand) && (operand.word === "all" || operand.word === "any");
}

/** Every item is tried, so that one of the wrong type is an error wherever it stands. */
function quantify({ word, of }: Determiner, test: (item: Value) => boolean, caller: Caller) {
  const items = itemsOf(of, caller);
  caller.spend(items.length);
  const results = items.map(test);
  return word === "all" ? !results.includes(false) : results.includes(true);
}

/** Whether a start or an end of some length would do. */
function holdsAtEdge(operator: Comparison, edge: Determiner, other: Operand, caller: Caller) {
  if (isDeterminer(other) || (operator !== "is" && operator !== "matches")) {
    return fail(`The ${edge.word} of a value can only be compared to a value, by is or matches.`);
  }
  const items = itemsOf(edge.of, caller);
  const fits = (length: number) => {
    caller.spend(length);
    const part =
      edge.word === "start" ? items.slice(0, length) : items.slice(items.length - length);
    return holds(operator, shapedLike(edge.of, part), other, caller);
  };
  if (operator === "is" || typeof other === "string") {
    return isSequence(other) && fits(Math.min(itemsOf(other, caller).length, items.length));
  }
  return fits(0) || items.some((_, index) => fits(index + 1));
}

function holds(operator: Comparison, left: Value, right: Value, caller: Caller): boolean {
  switch (operator) {
    case "is":
      return same(left, right, caller);
    case "contains":
      return contains(left, right, caller);
    case "is in":
      return contains(right, left, caller);
    case "matches":
      return matches(left, right, caller);
    case "is a":
      if (is(right, "datatype")) return isOfType(left, right, caller);
      return fail(`After "is a" comes a datatype such as num, not ${describe(right)}. Try "is".`);
    default: {
      const [a, b] = [numberFor(operator, left), numberFor(operator, right)];
      return { "<": a < b, ">": a > b, "<=": a <= b, ">=": a >= b }[operator];
    }
  }
}

function numberFor(operator: Comparison, value: Value): number {
  if (typeof value === "number") return value;
  return fail(`${operator} compares numbers, not ${describe(value)}.`);
}

function contains(whole: Value, part: Value, caller: Caller): boolean {
  if (isArray(whole)) return whole.some((item) => same(item, part, caller));
  if (is(whole, "dataset")) return contains(whole.items, part, caller);
  if (is(whole, "datamap")) return KEY.has(part) && lookUp(whole, part, caller) !== undefined;
  if (typeof whole !== "string") {
    return fail(`Only strings, arrays, datamaps and datasets hold things, not ${describe(whole)}.`);
  }
  if (typeof part === "string") return part === "" || !spansOf(part, whole, caller).next().done;
  return fail(`Only a string can be in a string, not ${describe(part)}. Convert it with (str:).`);
}
