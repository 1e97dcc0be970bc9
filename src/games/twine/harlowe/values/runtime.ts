import { fail } from "../story-error.js";
import type { Changer, CodeValue, HarloweCommand, Value } from "./value.js";
import { childValuesOf } from "./value.js";

/** What an operator or a function may ask of the story that is running. */
export interface Runtime {
  /** Pays for work before it is done, at one unit an item. It throws once a move has had its share. */
  spend(units: number): void;
  /** From 0 up to, but not including, `sides`. */
  pick(sides: number, isRolledByMacro?: boolean): number;
  lambda(value: CodeValue): CallableLambda;
}

export interface CallableLambda {
  readonly clauses: readonly ("where" | "when" | "via" | "making")[];
  /** True where it has no `where`. Positions count from 1. */
  passes(item: Value, position: number): boolean;
  /** The item itself, where it has no `via`. */
  via(item: Value, position: number, made?: Value): Value;
}

export const MAX_VALUE_SIZE = 100_000;
const MAX_VALUE_DEPTH = 30;
const CHARACTERS_PER_UNIT = 10;

interface Measurement {
  readonly items: number;
  readonly characters: number;
  readonly depth: number;
}

/** Values never change, so a part that many of them share is measured once. */
const measurements = new WeakMap<object, Measurement>();

function measure(value: Value): Measurement {
  if (typeof value !== "object") {
    return { items: 0, characters: typeof value === "string" ? value.length : 0, depth: 0 };
  }
  const known = measurements.get(value);
  if (known) return known;
  const whole = { items: 0, characters: 0, depth: 1 };
  for (const part of childValuesOf(value)) {
    const { items, characters, depth } = measure(part);
    whole.items += items + 1;
    whole.characters += characters;
    whole.depth = Math.max(whole.depth, depth + 1);
  }
  measurements.set(value, whole);
  return whole;
}

/** Characters plus items, all the way down. */
export function sizeOfValue(value: Value): number {
  const { items, characters } = measure(value);
  return items + characters;
}

/** The units of work in reading or writing this many characters. */
export function costOfText(length: number): number {
  return Math.ceil(length / CHARACTERS_PER_UNIT);
}

/** The units of work in reading the whole of a value. */
export function costOfValue(value: Value): number {
  const { items, characters } = measure(value);
  return 1 + items + costOfText(characters);
}

/** The units of work in checking the values of a changer or a command. Most come to none. */
export function costOfChecking(value: Changer | HarloweCommand): number {
  return Math.floor(costOfValue(value) / 10);
}

/** Lets a value that would be too large be refused before it is built. */
export function checkValueSize(size: number): void {
  if (size > MAX_VALUE_SIZE) {
    fail(`A value can hold ${MAX_VALUE_SIZE} characters and items at most. Keep less in this one.`);
  }
}

export function enforceValueLimits(value: Value): Value {
  checkValueSize(sizeOfValue(value));
  if (measure(value).depth > MAX_VALUE_DEPTH) {
    fail(`Values can be nested ${MAX_VALUE_DEPTH} deep at most. Make this one flatter.`);
  }
  return value;
}
