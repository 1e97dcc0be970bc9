import { fail, failUnsupported } from "../story-error.js";
import type { DatamapEntry, StringOrArray } from "./collections.js";
import {
  getDatamapValue,
  isStringOrArray,
  makeDatamap,
  positionToIndex,
  sequenceItems,
  sliceSequence,
  toIndexable,
  toSameSequenceType,
  withoutDatamapKeys,
} from "./collections.js";
import { getColourProperty } from "./colour.js";
import { describeValue } from "./describe.js";
import type { Runtime } from "./runtime.js";
import { DATAMAP_KEY } from "./signature.js";
import { propertyNameOf } from "./text.js";
import type {
  Datamap,
  DatamapKey,
  Dataset,
  Determiner,
  HookName,
  Operand,
  Value,
} from "./value.js";
import { hasType, isArray } from "./value.js";

const DETERMINERS: ReadonlyMap<string, Determiner["word"]> = new Map([
  ["all", "all"],
  ["any", "any"],
  ["some", "any"],
  ["start", "start"],
  ["end", "end"],
]);

/** What `owner's key` means. */
export function getProperty(owner: Value, key: Value, caller: Runtime): Operand {
  if (isStringOrArray(owner)) return getSequenceProperty(owner, key, caller);
  if (hasType(owner, "dataset")) return getDatasetProperty(owner, key);
  if (hasType(owner, "colour")) return getColourProperty(owner, key);
  if (hasType(owner, "hook name")) return narrowHookName(owner, key, caller);
  if (!hasType(owner, "datamap")) {
    return fail(
      `Nothing is kept inside ${describeValue(owner)}, so 's and "of" cannot be used on it.`,
    );
  }
  return isArray(key)
    ? key.map((one) => requireDatamapValue(owner, one, caller))
    : requireDatamapValue(owner, key, caller);
}

function requireDatamapValue(datamap: Datamap, key: Value, caller: Runtime): Value {
  const value = DATAMAP_KEY.has(key) ? getDatamapValue(datamap, key, caller) : undefined;
  return (
    value ?? fail(`No name in this datamap is ${describeValue(key)}. Check with "contains" first.`)
  );
}

function getDatasetProperty({ items }: Dataset, key: Value): Operand {
  if (key === "length") return items.length;
  const word = DETERMINERS.get(propertyNameOf(key));
  if (word === "all" || word === "any") return { type: "determiner", word, of: items };
  return fail(
    `A dataset has only "length", "all" and "some", not ${describeValue(key)}. Use an array.`,
  );
}

function getSequenceProperty(sequence: StringOrArray, key: Value, caller: Runtime): Operand {
  const word = DETERMINERS.get(propertyNameOf(key));
  if (word) return { type: "determiner", word, of: sequence };
  const range = parseRange(key);
  if (range) return sliceSequence(sequence, ...range, caller);
  const items = toIndexable(sequence, caller);
  if (key === "length") return items.length;
  const itemAt = (one: Value) =>
    items[resolveIndex(sequence, items.length, one, caller)] ??
    fail(
      `There is no position ${parsePosition(one)} in ${describeValue(sequence)}. Check its length.`,
    );
  return isArray(key) ? toSameSequenceType(sequence, key.map(itemAt)) : itemAt(key);
}

/** Where a key points in a sequence of this length. It may fall outside. */
function resolveIndex(sequence: StringOrArray, length: number, key: Value, caller: Runtime) {
  caller.spend(1);
  const position =
    parsePosition(resolveRandomKey(sequence, key, caller)) ??
    fail(
      `Use a position such as 1st or last in ${describeValue(sequence)}, not ${describeValue(key)}.`,
    );
  return positionToIndex(position, length);
}

type PropertyChange = readonly [key: Value, value: Value];

/** The owner as `(set: owner's key to value)` leaves it. */
export function withProperty(owner: Value, key: Value, value: Value, caller: Runtime): Value {
  const changes = isArray(key) ? zipChanges(key, value, caller) : [[key, value] as const];
  if (isStringOrArray(owner)) return withItems(owner, changes, caller);
  if (!hasType(owner, "datamap")) return failUnchangeable(owner);
  const entries = changes.map(([name, part]): DatamapEntry => [requireDatamapKey(name), part]);
  return makeDatamap([...owner.entries, ...entries], caller);
}

/** The owner as `(move: owner's key into …)` leaves it. */
export function withoutProperty(owner: Value, key: Value, caller: Runtime): Value {
  const keys = isArray(key) ? key : [key];
  if (hasType(owner, "datamap"))
    return withoutDatamapKeys(owner, keys.map(requireDatamapKey), caller);
  if (!isStringOrArray(owner)) return failUnchangeable(owner);
  const items = sequenceItems(owner, caller);
  caller.spend(items.length);
  const gone = new Set(keys.map((one) => resolveIndex(owner, items.length, one, caller)));
  const kept = items.filter((_, index) => !gone.has(index));
  return toSameSequenceType(owner, kept);
}

function zipChanges(keys: readonly Value[], value: Value, caller: Runtime): PropertyChange[] {
  const parts = isStringOrArray(value) ? sequenceItems(value, caller) : [];
  return keys.map((key, index) => [
    key,
    parts[index] ?? fail(`Give a value for each of the ${keys.length} places that are being set.`),
  ]);
}

function withItems(
  sequence: StringOrArray,
  changes: readonly PropertyChange[],
  caller: Runtime,
): StringOrArray {
  const items = [...sequenceItems(sequence, caller)];
  caller.spend(items.length);
  for (const [key, value] of changes) {
    const index = resolveIndex(sequence, items.length, key, caller);
    if (index < 0 || index > items.length) {
      fail(
        `Setting that position would leave a gap in ${describeValue(sequence)}. Add to it with +.`,
      );
    }
    if (typeof sequence === "string" && !(typeof value === "string" && /^.$/su.test(value))) {
      fail(`A position in a string holds one character, not ${describeValue(value)}.`);
    }
    items[index] = value;
  }
  return toSameSequenceType(sequence, items);
}

function requireDatamapKey(key: Value): DatamapKey {
  return DATAMAP_KEY.has(key)
    ? key
    : fail(`A datamap's names are strings, not ${describeValue(key)}.`);
}

function failUnchangeable(owner: Value): never {
  return fail(
    `Only arrays, strings and datamaps have parts to change, not ${describeValue(owner)}.`,
  );
}

const ORDINAL = /^(\d{1,15})(?:st|nd|rd|th)(last)?$/;

/** Parses a number, or a name such as "2nd", "last" or "3rdlast". */
function parsePosition(key: Value): number | undefined {
  if (typeof key === "number") return key;
  const word = propertyNameOf(key).toLowerCase();
  if (word === "last") return -1;
  const [, digits, fromEnd] = ORDINAL.exec(word) ?? [];
  return digits === undefined ? undefined : Number(digits) * (fromEnd ? -1 : 1);
}

/** Parses a name such as "2ndto4th". */
function parseRange(key: Value): [from: number, to: number] | undefined {
  const [from, to, ...more] = propertyNameOf(key).split(/to/i).map(parsePosition);
  return from === undefined || to === undefined || more.length > 0 ? undefined : [from, to];
}

/** Turns "random" into a position, so that reading it and then removing it mean one item. */
export function resolveRandomKey(owner: Value, key: Value, caller: Runtime): Value {
  if (key !== "random" || !isStringOrArray(owner)) return key;
  const { length } = sequenceItems(owner, caller);
  if (length === 0)
    fail(`There is nothing to pick from ${describeValue(owner)}. Check its length first.`);
  return length === 1 ? 1 : caller.pick(length) + 1;
}

const HOOK_PARTS = ["links", "chars", "lines", "visited"];

/** Narrows a hook name, as `?door's 2nd` and `?page's links` do. */
function narrowHookName({ names }: HookName, key: Value, caller: Runtime): HookName {
  const parts = HOOK_PARTS.includes(propertyNameOf(key))
    ? [propertyNameOf(key)]
    : parseHookPositions(key, caller);
  if (names.some(({ only }) => only !== undefined))
    failUnsupported("A part of a part of a hook name");
  if (names.length > 1 && typeof parts[0] === "number") {
    failUnsupported("A position among hook names that were added together");
  }
  caller.spend(names.length * parts.length);
  const narrowed = names.flatMap(({ name }) => parts.map((only) => ({ name, only })));
  return { type: "hook name", names: narrowed };
}

function parseHookPositions(key: Value, caller: Runtime): DatamapKey[] {
  const range = parseRange(key);
  if (!range) return (isArray(key) ? key : [key]).map(parseHookPosition);
  const [first, last] = [Math.min(...range.map(parseHookPosition)), Math.max(...range)];
  if (first < 0 && last > 0) failUnsupported("A range of hooks that counts from both ends");
  caller.spend(last - first);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function parseHookPosition(key: Value): number {
  const position = parsePosition(key);
  if (position && Number.isInteger(position)) return position;
  return fail(
    `A hook name has positions, links, chars, lines and visited, not ${describeValue(key)}.`,
  );
}
