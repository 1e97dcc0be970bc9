import { fail } from "../story-error.js";
import type { Caller } from "./caller.js";
import { channelOf } from "./colour.js";
import { datamapOf, type Entry, lookUp, withoutNames } from "./datamap.js";
import { describe } from "./describe.js";
import type { Determiner, Operand } from "./determiner.js";
import { partOfHooks } from "./hook-part.js";
import { KEY } from "./kinds.js";
import { positionOf, rangeOf, settleKey, wordOf } from "./position.js";
import {
  indexAt,
  indexable,
  isSequence,
  itemsOf,
  type Sequence,
  shapedLike,
  slice,
} from "./sequence.js";
import { type Datamap, type Dataset, is, isArray, type Key, type Value } from "./value.js";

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
  const items = indexable(sequence, caller);
  if (key === "length") return items.length;
  const itemAt = (one: Value) =>
    items[indexIn(sequence, items.length, one, caller)] ??
    fail(`There is no position ${positionOf(one)} in ${describe(sequence)}. Check its length.`);
  return isArray(key) ? shapedLike(sequence, key.map(itemAt)) : itemAt(key);
}

/** Where a key points in a sequence of this length. It may fall outside. */
function indexIn(sequence: Sequence, length: number, key: Value, caller: Caller): number {
  caller.spend(1);
  const position =
    positionOf(settleKey(sequence, key, caller)) ??
    fail(`Use a position such as 1st or last in ${describe(sequence)}, not ${describe(key)}.`);
  return indexAt(position, length);
}

type Change = readonly [key: Value, value: Value];

/** The owner as `(set: owner's key to value)` leaves it. */
export function withProperty(owner: Value, key: Value, value: Value, caller: Caller): Value {
  const changes = isArray(key) ? shareOut(key, value, caller) : [[key, value] as const];
  if (isSequence(owner)) return withItems(owner, changes, caller);
  if (!is(owner, "datamap")) return refuse(owner);
  const entries = changes.map(([name, part]): Entry => [nameFrom(name), part]);
  return datamapOf([...owner.entries, ...entries], caller);
}

/** The owner as `(move: owner's key into …)` leaves it. */
export function withoutProperty(owner: Value, key: Value, caller: Caller): Value {
  const keys = isArray(key) ? key : [key];
  if (is(owner, "datamap")) return withoutNames(owner, keys.map(nameFrom), caller);
  if (!isSequence(owner)) return refuse(owner);
  const items = itemsOf(owner, caller);
  caller.spend(items.length);
  const gone = new Set(keys.map((one) => indexIn(owner, items.length, one, caller)));
  const kept = items.filter((_, index) => !gone.has(index));
  return shapedLike(owner, kept);
}

function shareOut(keys: readonly Value[], value: Value, caller: Caller): Change[] {
  const parts = isSequence(value) ? itemsOf(value, caller) : [];
  return keys.map((key, index) => [
    key,
    parts[index] ?? fail(`Give a value for each of the ${keys.length} places that are being set.`),
  ]);
}

function withItems(sequence: Sequence, changes: readonly Change[], caller: Caller): Sequence {
  const items = [...itemsOf(sequence, caller)];
  caller.spend(items.length);
  for (const [key, value] of changes) {
    const index = indexIn(sequence, items.length, key, caller);
    if (index < 0 || index > items.length) {
      fail(`Setting that position would leave a gap in ${describe(sequence)}. Add to it with +.`);
    }
    if (typeof sequence === "string" && !(typeof value === "string" && /^.$/su.test(value))) {
      fail(`A position in a string holds one character, not ${describe(value)}.`);
    }
    items[index] = value;
  }
  return shapedLike(sequence, items);
}

function nameFrom(key: Value): Key {
  return KEY.has(key) ? key : fail(`A datamap's names are strings, not ${describe(key)}.`);
}

function refuse(owner: Value): never {
  return fail(`Only arrays, strings and datamaps have parts to change, not ${describe(owner)}.`);
}
