import { fail } from "../story-error.js";
import type { Caller } from "./caller.js";
import { describe } from "./describe.js";
import { isSequence, itemsOf } from "./sequence.js";
import { asPlain } from "./typed-text.js";
import type { Value } from "./value.js";

const ORDINAL = /^(\d{1,15})(?:st|nd|rd|th)(last)?$/;
const LONGEST_NAME = 50;

/** A key as a word such as "length". No such word is long, so a long key is not read. */
export function wordOf(key: Value): string {
  return typeof key === "string" && key.length <= LONGEST_NAME ? asPlain(key) : "";
}

/** Of a number, or of a name such as "2nd", "last" or "3rdlast". */
export function positionOf(key: Value): number | undefined {
  if (typeof key === "number") return key;
  const word = wordOf(key).toLowerCase();
  if (word === "last") return -1;
  const [, digits, fromEnd] = ORDINAL.exec(word) ?? [];
  return digits === undefined ? undefined : Number(digits) * (fromEnd ? -1 : 1);
}

/** Of a name such as "2ndto4th". */
export function rangeOf(key: Value): [from: number, to: number] | undefined {
  const [from, to, ...more] = wordOf(key).split(/to/i).map(positionOf);
  return from === undefined || to === undefined || more.length > 0 ? undefined : [from, to];
}

/** Turns "random" into a position, so that reading it and then removing it mean one item. */
export function settleKey(owner: Value, key: Value, caller: Caller): Value {
  if (key !== "random" || !isSequence(owner)) return key;
  const { length } = itemsOf(owner, caller);
  if (length === 0)
    fail(`There is nothing to pick from ${describe(owner)}. Check its length first.`);
  return length === 1 ? 1 : caller.pick(length) + 1;
}
