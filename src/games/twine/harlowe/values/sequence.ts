import { fail } from "../story-error.js";
import type { Caller } from "./caller.js";
import { costOfText } from "./size.js";
import type { Value } from "./value.js";

/** What has positions. They count from 1, or from -1 at the end. */
export type Sequence = string | readonly Value[];

export function isSequence(value: Value): value is Sequence {
  return typeof value === "string" || Array.isArray(value);
}

/** A string's items are its code points. */
export function itemsOf(sequence: Sequence, caller: Caller): readonly Value[] {
  if (typeof sequence !== "string") return sequence;
  caller.spend(costOfText(sequence.length));
  return [...sequence];
}

/** The same items, without taking a string apart where each of its units is a whole character. */
export function indexable(sequence: Sequence, caller: Caller): Sequence {
  if (typeof sequence !== "string" || /[\ud800-\udfff]/.test(sequence)) {
    return itemsOf(sequence, caller);
  }
  caller.spend(costOfText(sequence.length) / 20);
  return sequence;
}

/** A string if the model is one, and otherwise an array. */
export function shapedLike(model: Sequence, items: readonly Value[]): Sequence {
  return typeof model === "string" ? items.join("") : items;
}

/** It may fall outside the sequence. */
export function indexAt(position: number, length: number): number {
  if (position === 0 || !Number.isInteger(position)) {
    fail(`There is no position ${position}. Count in whole numbers from 1, or back from -1.`);
  }
  return position > 0 ? position - 1 : length + position;
}

/** Both ends are included, in either order, and whatever overhangs is ignored. */
export function slice(sequence: Sequence, from: number, to: number, caller: Caller): Sequence {
  const items = indexable(sequence, caller);
  const ends = [indexAt(from, items.length), indexAt(to, items.length)];
  const part = items.slice(Math.max(0, Math.min(...ends)), Math.max(-1, ...ends) + 1);
  if (typeof sequence !== "string") caller.spend(part.length);
  return typeof part === "string" ? part : shapedLike(sequence, part);
}
