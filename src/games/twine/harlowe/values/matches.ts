import type { Caller } from "./caller.js";
import { lookUp } from "./datamap.js";
import { isOfType } from "./datatype.js";
import { fingerprintOf } from "./fingerprint.js";
import { costOf } from "./size.js";
import { type Datamap, is, isArray, typeOf, type Value } from "./value.js";

/** Like `equal`, but a datatype on either side, at any depth, stands for any value of its type. */
export function matches(pattern: Value, value: Value, caller: Caller): boolean {
  caller.spend(1);
  if (is(pattern, "datatype") && isOfType(value, pattern, caller)) return true;
  if (is(value, "datatype") && isOfType(pattern, value, caller)) return true;
  if (isArray(pattern) && isArray(value)) return matchInOrder(pattern, value, caller);
  if (is(pattern, "datamap") && is(value, "datamap")) return matchByName(pattern, value, caller);
  if (typeOf(pattern) !== typeOf(value)) return false;
  caller.spend(costOf(pattern) + costOf(value));
  if (fingerprintOf(pattern) === fingerprintOf(value)) return true;
  return (
    is(pattern, "dataset") && is(value, "dataset") && pairOff(pattern.items, value.items, caller)
  );
}

const isSpread = (value: Value | undefined) => is(value, "datatype") && value.spread === true;

/** A spread datatype takes as many items as it can, and gives none back. */
function matchInOrder(left: readonly Value[], right: readonly Value[], caller: Caller): boolean {
  let [leftAt, rightAt] = [0, 0];
  while (leftAt < left.length || rightAt < right.length) {
    const [a, b] = [left[leftAt], right[rightAt]];
    const fits = a !== undefined && b !== undefined && matches(a, b, caller);
    caller.spend(1);
    if (isSpread(a)) fits ? rightAt++ : leftAt++;
    else if (isSpread(b)) fits ? leftAt++ : rightAt++;
    else if (fits) [leftAt, rightAt] = [leftAt + 1, rightAt + 1];
    else return false;
  }
  return true;
}

function matchByName(left: Datamap, right: Datamap, caller: Caller): boolean {
  if (left.entries.length !== right.entries.length) return false;
  return left.entries.every(([key, value]) => {
    const other = lookUp(right, key, caller);
    return other !== undefined && matches(value, other, caller);
  });
}

/** Finds each item a partner, and moves earlier items on to others where that makes room. */
function pairOff(left: readonly Value[], right: readonly Value[], caller: Caller): boolean {
  const partners = new Map<number, Value>();
  const place = (item: Value, tried: Set<number>): boolean => {
    caller.spend(right.length);
    return right.some((other, index) => {
      if (tried.has(index) || !matches(item, other, caller)) return false;
      const rival = partners.get(index);
      if (rival !== undefined && !place(rival, tried.add(index))) return false;
      partners.set(index, item);
      return true;
    });
  };
  return left.length === right.length && left.every((item) => place(item, new Set()));
}
