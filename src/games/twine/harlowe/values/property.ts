import { fail } from "../story-error.js";
import type { Caller } from "./caller.js";
import { channelOf } from "./colour.js";
import { lookUp } from "./datamap.js";
import { describe } from "./describe.js";
import type { Determiner, Operand } from "./determiner.js";
import { partOfHooks } from "./hook-part.js";
import { KEY } from "./kinds.js";
import { positionOf, rangeOf, settleKey, wordOf } from "./position.js";
import { indexAt, isSequence, itemsOf, type Sequence, shapedLike, slice } from "./sequence.js";
import { type Datamap, type Dataset, is, isArray, type Value } from "./value.js";

const DETERMINERS: ReadonlyMap<string, Determiner["word"]> = new Map([
  ["all", "all"],
  ["any", "any"],
  ["some", "any"],
  ["start", "start"],
  ["end", "end"],
]);

/** What `owner's key` means. */
export function propertyOf(owner: Value, key: Value, caller: Caller): Operand {
  if (isSequence(owner)) return ofSequence(owner, key, caller);
  if (is(owner, "dataset")) return ofDataset(owner, key);
  if (is(owner, "colour")) return channelOf(owner, key);
  if (is(owner, "hook name")) return partOfHooks(owner, key, caller);
  if (!is(owner, "datamap")) {
    return fail(`Nothing is kept inside ${describe(owner)}, so 's and "of" cannot be used on it.`);
  }
  return isArray(key) ? key.map((one) => named(owner, one, caller)) : named(owner, key, caller);
}

function named(datamap: Datamap, key: Value, caller: Caller): Value {
  const value = KEY.has(key) ? lookUp(datamap, key, caller) : undefined;
  return value ?? fail(`No name in this datamap is ${describe(key)}. Check with "contains" first.`);
}

function ofDataset({ items }: Dataset, key: Value): Operand {
  if (key === "length") return items.length;
  const word = DETERMINERS.get(wordOf(key));
  if (word === "all" || word === "any") return { type: "determiner", word, of: items };
  return fail(`A dataset has only "length", "all" and "some", not ${describe(key)}. Use an array.`);
}

function ofSequence(sequence: Sequence, key: Value, caller: Caller): Operand {
  const word = DETERMINERS.get(wordOf(key));
  if (word) return { type: "determiner", word, of: sequence };
  const range = rangeOf(key);
  if (range) return slice(sequence, ...range, caller);
  const items = itemsOf(sequence, caller);
  if (key === "length") return items.length;
  const itemAt = (one: Value) =>
    items[indexIn(sequence, items.length, one, caller)] ??
    fail(`There is no position ${positionOf(one)} in ${describe(sequence)}. Check its length.`);
  return isArray(key) ? shapedLike(sequence, key.map(itemAt)) : itemAt(key);
}

/** Where a key points in a sequence of this length. It may fall outside. */
export function indexIn(sequence: Sequence, length: number, key: Value, caller: Caller): number {
  caller.spend(1);
  const position =
    positionOf(settleKey(sequence, key, caller)) ??
    fail(`Use a position such as 1st or last in ${describe(sequence)}, not ${describe(key)}.`);
  return indexAt(position, length);
}
