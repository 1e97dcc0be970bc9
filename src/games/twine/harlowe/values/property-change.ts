import { fail } from "../story-error.js";
import type { Caller } from "./caller.js";
import { datamapOf, type Entry, withoutNames } from "./datamap.js";
import { describe } from "./describe.js";
import { KEY } from "./kinds.js";
import { indexIn } from "./property.js";
import { isSequence, itemsOf, type Sequence, shapedLike } from "./sequence.js";
import { is, isArray, type Key, type Value } from "./value.js";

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
