import { fail } from "../story-error.js";
import { type Changer, type Command, partsOf, type Value } from "./value.js";

export const MAX_VALUE_SIZE = 100_000;
const MAX_DEPTH = 30;
const CHARACTERS_PER_UNIT = 10;

interface Measure {
  readonly items: number;
  readonly characters: number;
  readonly depth: number;
}

/** Values never change, so a part that many of them share is measured once. */
const measures = new WeakMap<object, Measure>();

function measure(value: Value): Measure {
  if (typeof value !== "object") {
    return { items: 0, characters: typeof value === "string" ? value.length : 0, depth: 0 };
  }
  const known = measures.get(value);
  if (known) return known;
  const whole = { items: 0, characters: 0, depth: 1 };
  for (const part of partsOf(value)) {
    const { items, characters, depth } = measure(part);
    whole.items += items + 1;
    whole.characters += characters;
    whole.depth = Math.max(whole.depth, depth + 1);
  }
  measures.set(value, whole);
  return whole;
}

/** Characters plus items, all the way down. */
export function sizeOf(value: Value): number {
  const { items, characters } = measure(value);
  return items + characters;
}

/** The units of work in reading or writing this many characters. */
export function costOfText(length: number): number {
  return Math.ceil(length / CHARACTERS_PER_UNIT);
}

/** The units of work in reading the whole of a value. */
export function costOf(value: Value): number {
  const { items, characters } = measure(value);
  return 1 + items + costOfText(characters);
}

/** The units of work in checking the values of a changer or a command. Most come to none. */
export function costOfChecking(value: Changer | Command): number {
  return Math.floor(costOf(value) / 10);
}

/** Lets a value that would be too large be refused before it is built. */
export function checkSize(size: number): void {
  if (size > MAX_VALUE_SIZE) {
    fail(`A value can hold ${MAX_VALUE_SIZE} characters and items at most. Keep less in this one.`);
  }
}

export function bounded(value: Value): Value {
  checkSize(sizeOf(value));
  if (measure(value).depth > MAX_DEPTH) {
    fail(`Values can be nested ${MAX_DEPTH} deep at most. Make this one flatter.`);
  }
  return value;
}
