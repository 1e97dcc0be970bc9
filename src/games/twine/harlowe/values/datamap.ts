import type { Caller } from "./caller.js";
import { inNaturalOrder } from "./order.js";
import { costOfText } from "./size.js";
import { asPlain } from "./typed-text.js";
import type { Datamap, Key, Value } from "./value.js";

export type Entry = Datamap["entries"][number];

/** Making an index is no more work than making its datamap was, so it is not paid for again. */
const indexes = new WeakMap<Datamap, ReadonlyMap<Key, Value>>();

function plainKey(key: Key, caller?: Caller): Key {
  caller?.spend(typeof key === "string" ? Math.max(1, costOfText(key.length)) : 1);
  return typeof key === "string" ? asPlain(key) : key;
}

export function lookUp(datamap: Datamap, key: Key, caller: Caller): Value | undefined {
  const index =
    indexes.get(datamap) ?? new Map(datamap.entries.map(([key, value]) => [plainKey(key), value]));
  indexes.set(datamap, index);
  return index.get(plainKey(key, caller));
}

/** A name that comes twice keeps its first place and takes its last value. */
export function datamapOf(entries: readonly Entry[], caller: Caller): Datamap {
  const byName = new Map<Key, Entry>();
  for (const [key, value] of entries) {
    const name = plainKey(key, caller);
    byName.set(name, [byName.get(name)?.[0] ?? key, value]);
  }
  return { type: "datamap", entries: [...byName.values()] };
}

export function withoutNames(datamap: Datamap, keys: readonly Key[], caller: Caller): Datamap {
  const names = new Set(keys.map((key) => plainKey(key, caller)));
  const entries = datamap.entries.filter(([key]) => !names.has(plainKey(key, caller)));
  return { type: "datamap", entries };
}

export function sortedEntries(datamap: Datamap, caller: Caller): Entry[] {
  return inNaturalOrder(datamap.entries, ([key]) => key, caller);
}
