// Checks the arguments of our constructors, for programs that no compiler has checked.

import { quote, truncate } from "../text/format.js";
import { isMisspelling, KEY_SYNONYMS } from "../text/spelling.js";

/** What an option takes. These are no zod schemas, because a maze may make 250,000 cells. */
export interface OptionType {
  /** Ends the sentence "It takes …". */
  readonly takes: string;
  fits(value: unknown): boolean;
}

export type OptionTypes<Options> = Readonly<Record<keyof Options, OptionType>>;

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

export function optionType(takes: string, fits: OptionType["fits"]): OptionType {
  return { takes, fits };
}

export function listType(takes: string, fits: OptionType["fits"]): OptionType {
  return { takes, fits: (value) => Array.isArray(value) && value.every(fits) };
}

export function oneOrListType(takes: string, fits: OptionType["fits"]): OptionType {
  const list = listType(`${takes}, or a list of them`, fits);
  return { takes: list.takes, fits: (value) => fits(value) || list.fits(value) };
}

export function keywordType(...words: readonly string[]): OptionType {
  return optionType(words.map(quote).join(" or "), (value) => words.includes(value as string));
}

export const STRING_OPTION = optionType("a string", isString);
export const BOOLEAN_OPTION = optionType("true or false", (value) => typeof value === "boolean");
export const MAP_OPTION = optionType("a Map", (value) => value instanceof Map);

/** For an option that only the readers of game files give. */
export const UNCHECKED = optionType("anything", () => true);

export type OneOrList<T> = T | readonly T[];

const NONE: readonly never[] = [];

/** The values of an option, under each of its spellings, as one list. */
export function listOf<T>(first?: OneOrList<T>, second?: OneOrList<T>): readonly T[] {
  if (first == null && second == null) return NONE;
  return [first ?? NONE, second ?? NONE].flat() as T[];
}

/**
 * Which unknown keys are mistakes. Our own classes read no keys but ours. A subclass may, so there
 * only a near miss is one. If its constructor takes arguments, any key may have a meaning of its own.
 */
export type Strictness = "every key" | "near misses" | "none";

interface Class {
  readonly length: number;
}

export function strictnessOf(target: Class, ours: readonly Class[]): Strictness {
  if (ours.includes(target)) return "every key";
  for (let sub = target; sub && !ours.includes(sub); sub = Object.getPrototypeOf(sub)) {
    if (sub.length > 0) return "none";
  }
  return "near misses";
}

/**
 * Throws a TypeError that says how to mend the first option that is unknown or of the wrong type.
 * `null` counts as left out.
 *
 * @example checkOptions("Cell B1", { titel: "Hall" }, { title: STRING_OPTION }, "every key")
 */
export function checkOptions(
  subject: string,
  options: unknown,
  types: Readonly<Record<string, OptionType>>,
  strictness: Strictness,
): void {
  if (!isObject(options)) {
    throw new TypeError(
      `${subject}: its options are ${describeGivenValue(options)}. Give an object.`,
    );
  }
  if (strictness === "none") return;
  for (const key in options) {
    const type = Object.hasOwn(types, key) ? types[key] : undefined;
    if (!type) checkUnknownKey(subject, key, types, strictness);
    else if (options[key] != null) checkValue(subject, key, options[key], type);
  }
}

export function checkValue(subject: string, name: string, value: unknown, type: OptionType): void {
  if (type.fits(value)) return;
  throw new TypeError(
    `${subject}: "${name}" is ${describeGivenValue(value)}. It takes ${type.takes}.`,
  );
}

function checkUnknownKey(
  subject: string,
  key: string,
  types: Readonly<Record<string, OptionType>>,
  strictness: Strictness,
): void {
  const known = Object.keys(types).filter((name) => types[name] !== UNCHECKED);
  const written = (KEY_SYNONYMS.get(key) ?? key).toLowerCase().replace(/[ _-]/g, "");
  const near = known.find((name) => isMisspelling(written, name.toLowerCase()));
  if (!near && strictness === "near misses") return;
  const fix = near ? `Did you mean "${near}"?` : `The options are ${known.join(", ")}.`;
  throw new TypeError(`${subject}: there is no option ${quote(key)}. ${fix}`);
}

/** A value as an error shows it. */
export function describeGivenValue(value: unknown): string {
  if (value === undefined) return "missing";
  if (value instanceof Promise) return "a promise";
  if (isString(value)) return quote(value);
  if (typeof value === "function") return `the class or function ${value.name}`.trim();
  if (Array.isArray(value)) {
    const items = value
      .slice(0, 10)
      .map((item) => (Array.isArray(item) ? "[…]" : describeGivenValue(item)));
    return `[${truncate(items.join(", "), 80)}]`;
  }
  if (!isObject(value)) return String(value);
  const name = value.constructor?.name ?? "Object";
  return name === "Object" ? `{ ${truncate(Object.keys(value).join(", "), 80)} }` : `a ${name}`;
}
