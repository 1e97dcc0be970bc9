import { fail } from "../story-error.js";
import { canonicalFormOf, sortNaturally } from "./order.js";
import { costOfText, costOfValue, type HarloweRuntime } from "./runtime.js";
import { unescapeInput } from "./text.js";
import type { Datamap, DatamapKey, Dataset, HarloweValue } from "./value.js";

/** What has positions. They count from 1, or from -1 at the end. */
export type StringOrArray = string | readonly HarloweValue[];

export function isStringOrArray(value: HarloweValue): value is StringOrArray {
  return typeof value === "string" || Array.isArray(value);
}

/** A string's items are its code points. */
export function sequenceItems(
  sequence: StringOrArray,
  caller: HarloweRuntime,
): readonly HarloweValue[] {
  if (typeof sequence !== "string") return sequence;
  caller.spend(costOfText(sequence.length));
  return [...sequence];
}

/** The same items, without taking a string apart where each of its units is a whole character. */
export function toIndexable(sequence: StringOrArray, caller: HarloweRuntime): StringOrArray {
  if (typeof sequence !== "string" || /[\ud800-\udfff]/.test(sequence)) {
    return sequenceItems(sequence, caller);
  }
  caller.spend(costOfText(sequence.length) / 20);
  return sequence;
}

/** A string if the model is one, and otherwise an array. */
export function toSameSequenceType(
  model: StringOrArray,
  items: readonly HarloweValue[],
): StringOrArray {
  return typeof model === "string" ? items.join("") : items;
}

/** It may fall outside the sequence. */
export function positionToIndex(position: number, length: number): number {
  if (position === 0 || !Number.isInteger(position)) {
    fail(`There is no position ${position}. Count in whole numbers from 1, or back from -1.`);
  }
  return position > 0 ? position - 1 : length + position;
}

/** Both ends are included, in either order, and whatever overhangs is ignored. */
export function sliceSequence(
  sequence: StringOrArray,
  from: number,
  to: number,
  caller: HarloweRuntime,
): StringOrArray {
  const items = toIndexable(sequence, caller);
  const ends = [positionToIndex(from, items.length), positionToIndex(to, items.length)];
  const part = items.slice(Math.max(0, Math.min(...ends)), Math.max(-1, ...ends) + 1);
  if (typeof sequence !== "string") caller.spend(part.length);
  return typeof part === "string" ? part : toSameSequenceType(sequence, part);
}

export type DatamapEntry = Datamap["entries"][number];

/** Making an index is no more work than making its datamap was, so it is not paid for again. */
const datamapIndexes = new WeakMap<Datamap, ReadonlyMap<DatamapKey, HarloweValue>>();

function normaliseKey(key: DatamapKey, caller?: HarloweRuntime): DatamapKey {
  caller?.spend(typeof key === "string" ? Math.max(1, costOfText(key.length)) : 1);
  return typeof key === "string" ? unescapeInput(key) : key;
}

export function getDatamapValue(
  datamap: Datamap,
  key: DatamapKey,
  caller: HarloweRuntime,
): HarloweValue | undefined {
  const index =
    datamapIndexes.get(datamap) ??
    new Map(datamap.entries.map(([key, value]) => [normaliseKey(key), value]));
  datamapIndexes.set(datamap, index);
  return index.get(normaliseKey(key, caller));
}

/** A name that comes twice keeps its first place and takes its last value. */
export function makeDatamap(entries: readonly DatamapEntry[], caller: HarloweRuntime): Datamap {
  const byName = new Map<DatamapKey, DatamapEntry>();
  for (const [key, value] of entries) {
    const name = normaliseKey(key, caller);
    byName.set(name, [byName.get(name)?.[0] ?? key, value]);
  }
  return { type: "datamap", entries: [...byName.values()] };
}

export function withoutDatamapKeys(
  datamap: Datamap,
  keys: readonly DatamapKey[],
  caller: HarloweRuntime,
): Datamap {
  const names = new Set(keys.map((key) => normaliseKey(key, caller)));
  const entries = datamap.entries.filter(([key]) => !names.has(normaliseKey(key, caller)));
  return { type: "datamap", entries };
}

export function sortDatamapEntries(datamap: Datamap, caller: HarloweRuntime): DatamapEntry[] {
  return sortNaturally(datamap.entries, ([key]) => key, caller);
}

export function makeDataset(items: readonly HarloweValue[], caller: HarloweRuntime): Dataset {
  return {
    type: "dataset",
    items: sortNaturally(uniqueValues(items, caller), (item) => item, caller),
  };
}

/** Keeps the first of each. */
export function uniqueValues(
  items: readonly HarloweValue[],
  caller: HarloweRuntime,
): HarloweValue[] {
  caller.spend(costOfValue(items));
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(canonicalFormOf(item)).size);
}

export function withoutValues(
  items: readonly HarloweValue[],
  unwanted: readonly HarloweValue[],
  caller: HarloweRuntime,
): HarloweValue[] {
  caller.spend(costOfValue(items) + costOfValue(unwanted));
  const fingerprints = new Set(unwanted.map(canonicalFormOf));
  return items.filter((item) => !fingerprints.has(canonicalFormOf(item)));
}
