import { fail } from "../story-error.js";
import { CHARACTER_TYPES } from "../values/characters.js";
import { type Kind, kind } from "../values/kinds.js";
import { is, type Value } from "../values/value.js";
import type { Functions, HarloweFunction } from "./function.js";
import { COUNT } from "./parameters.js";

const PART = kind<Value>("a string, a pattern or a datatype for text, such as digit", (value) => {
  if (!is(value, "datatype")) return typeof value === "string";
  return value.args !== undefined || value.name === "str" || CHARACTER_TYPES.has(value.name);
});

const CHARACTER = kind<Value>("one character or a datatype for one, such as digit", (value) => {
  if (typeof value === "string") return /^.$/su.test(value);
  return is(value, "datatype") && !value.spread && CHARACTER_TYPES.has(value.name);
});

const pattern =
  (name: string, part: Kind<Value> = PART): HarloweFunction =>
  (args) => ({ type: "datatype", name, args: args.rest(part, 1) });

/** These only describe a pattern. `Matcher` gives each its meaning. */
export const PATTERNS: Functions = {
  "p pattern": pattern("p"),
  "p-either pattern-either": pattern("p-either"),
  "p-opt pattern-opt p-optional pattern-optional": pattern("p-opt"),
  "p-not pattern-not": pattern("p-not", CHARACTER),
  "p-before pattern-before": pattern("p-before"),
  "p-not-before pattern-not-before": pattern("p-not-before"),
  "p-start pattern-start": pattern("p-start"),
  "p-end pattern-end": pattern("p-end"),
  "p-ins pattern-ins p-insensitive pattern-insensitive": pattern("p-ins"),

  "p-many pattern-many": (args) => {
    const limits = [args.optional(COUNT), args.optional(COUNT)].filter((n) => n !== undefined);
    const [least = 0, most = Infinity] = limits;
    if (most < least) fail(`${args.macro} takes the smaller of its two numbers first.`);
    return { type: "datatype", name: "p-many", args: [...limits, ...args.rest(PART, 1)] };
  },
};
