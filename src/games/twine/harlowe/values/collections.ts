import { fail } from "../story-error.js";
import { costOfText, costOfValue, type Runtime } from "./runtime.js";
import { parseHarloweNumber, unescapeInput } from "./text.js";
import type { Datamap, DatamapKey, Dataset, Value } from "./value.js";

/** What has positions. They count from 1, or from -1 at the end. */
export type StringOrArray = string | readonly Value[];

export function isStringOrArray(value: Value): value is StringOrArray {
  return typeof value === "string" || Array.isArray(value);
}

/** A string's items are its code points. */
export function sequenceItems(sequence: StringOrArray, caller: Runtime): readonly Value[] {
  if (typeof sequence !== "string") return sequence;
  caller.spend(costOfText(sequence.length));
  return [...sequence];
}

/** The same items, without taking a string apart where each of its units is a whole character. */
export function toIndexable(sequence: StringOrArray, caller: Runtime): StringOrArray {
  if (typeof sequence !== "string" || /[\ud800-\udfff]/.test(sequence)) {
    return sequenceItems(sequence, caller);
  }
  caller.spend(costOfText(sequence.length) / 20);
  return sequence;
}

/** A string if the model is one, and otherwise an array. */
export function toSameSequenceType(model: StringOrArray, items: readonly Value[]): StringOrArray {
  return typeof model === "string" ? items.join("") : items;
}

/** Converts a position to an index, which may fall outside the sequence. */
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
  caller: Runtime,
): StringOrArray {
  const items = toIndexable(sequence, caller);
  const ends = [positionToIndex(from, items.length), positionToIndex(to, items.length)];
  const part = items.slice(Math.max(0, Math.min(...ends)), Math.max(-1, ...ends) + 1);
  if (typeof sequence !== "string") caller.spend(part.length);
  return typeof part === "string" ? part : toSameSequenceType(sequence, part);
}

export type DatamapEntry = Datamap["entries"][number];

/** Making an index is no more work than making its datamap was, so it is not paid for again. */
const datamapIndexes = new WeakMap<Datamap, ReadonlyMap<DatamapKey, Value>>();

function normaliseKey(key: DatamapKey, caller?: Runtime): DatamapKey {
  caller?.spend(typeof key === "string" ? Math.max(1, costOfText(key.length)) : 1);
  return typeof key === "string" ? unescapeInput(key) : key;
}

export function getDatamapValue(
  datamap: Datamap,
  key: DatamapKey,
  caller: Runtime,
): Value | undefined {
  const index =
    datamapIndexes.get(datamap) ??
    new Map(datamap.entries.map(([key, value]) => [normaliseKey(key), value]));
  datamapIndexes.set(datamap, index);
  return index.get(normaliseKey(key, caller));
}

/** A name that comes twice keeps its first place and takes its last value. */
export function makeDatamap(entries: readonly DatamapEntry[], caller: Runtime): Datamap {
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
  caller: Runtime,
): Datamap {
  const names = new Set(keys.map((key) => normaliseKey(key, caller)));
  const entries = datamap.entries.filter(([key]) => !names.has(normaliseKey(key, caller)));
  return { type: "datamap", entries };
}

export function sortDatamapEntries(datamap: Datamap, caller: Runtime): DatamapEntry[] {
  return sortNaturally(datamap.entries, ([key]) => key, caller);
}

export function makeDataset(items: readonly Value[], caller: Runtime): Dataset {
  return {
    type: "dataset",
    items: sortNaturally(uniqueValues(items, caller), (item) => item, caller),
  };
}

/** Keeps the first of each. */
export function uniqueValues(items: readonly Value[], caller: Runtime): Value[] {
  caller.spend(costOfValue(items));
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(canonicalFormOf(item)).size);
}

export function withoutValues(
  items: readonly Value[],
  unwanted: readonly Value[],
  caller: Runtime,
): Value[] {
  caller.spend(costOfValue(items) + costOfValue(unwanted));
  const forms = new Set(unwanted.map(canonicalFormOf));
  return items.filter((item) => !forms.has(canonicalFormOf(item)));
}

const COLLATOR = new Intl.Collator("en", { numeric: true });
/** Collating a long run of accents takes quadratic time, so only the start of a text is collated. */
const MAX_COLLATED_LENGTH = 200;

/** Numbers come first, then words, then everything else. */
interface SortKey {
  readonly group: number;
  readonly number: number;
  readonly text: string;
  /** Settles ties, so that a dataset's order never depends on how it was built. */
  readonly canonical: string;
}

/** As a person would sort them: "a2" before "a10", and "b" before "C". The caller, if any, pays. */
export function sortNaturally<T>(
  items: readonly T[],
  keyOf: (item: T, index: number) => Value,
  caller?: Runtime,
): T[] {
  return items
    .map((item, index) => ({ item, rank: sortKeyOf(keyOf(item, index), caller) }))
    .sort((a, b) => compareSortKeys(a.rank, b.rank, caller))
    .map(({ item }) => item);
}

function sortKeyOf(key: Value, caller?: Runtime): SortKey {
  caller?.spend(costOfValue(key));
  const canonical = canonicalFormOf(key);
  if (typeof key === "number") return { group: 0, number: key, text: "", canonical };
  if (typeof key !== "string") return { group: 2, number: 0, text: canonical, canonical };
  const text = unescapeInput(key).trim();
  const number = parseHarloweNumber(text);
  return { group: number === undefined ? 1 : 0, number: number ?? 0, text, canonical };
}

function compareSortKeys(a: SortKey, b: SortKey, caller?: Runtime): number {
  caller?.spend(costOfText(Math.max(a.canonical.length, b.canonical.length)));
  return (
    a.group - b.group ||
    a.number - b.number ||
    COLLATOR.compare(a.text.slice(0, MAX_COLLATED_LENGTH), b.text.slice(0, MAX_COLLATED_LENGTH)) ||
    Number(a.canonical > b.canonical) - Number(a.canonical < b.canonical)
  );
}

/** Two values are the same to a story exactly when their canonical forms are. */
export function canonicalFormOf(value: Value): string {
  return serialise(value);
}

function serialise(json: unknown): string {
  if (typeof json === "string") return JSON.stringify(unescapeInput(json));
  if (typeof json !== "object" || json === null) return String(json);
  if (Array.isArray(json)) return `[${json.map(serialise)}]`;
  const fields = Object.entries(json).flatMap(([name, field]) => {
    if (field === undefined) return [];
    // The order in which a datamap was filled does not tell it from another.
    return name === "entries" ? field.map(serialise) : `${name}:${serialise(field)}`;
  });
  return `{${fields.sort()}}`;
}
