import { fail } from "../story-error.js";
import { describeValue } from "../values/describe.js";
import { datatypeNameOf } from "../values/matches.js";
import { costOfValue } from "../values/runtime.js";
import type { ParameterType } from "../values/signature.js";
import { ANY_VALUE, NON_NEGATIVE_INTEGER, parameterType } from "../values/signature.js";
import { CHARACTER_DATATYPES } from "../values/text.js";
import { type Datatype, hasType, isArray, type Value } from "../values/value.js";
import type { BuiltinFunction, BuiltinTable } from "./builtins.js";

export const DATATYPE_FUNCTIONS: BuiltinTable = {
  datatype: (args) => datatypeOf(args.next(ANY_VALUE)),

  datapattern: (args, caller) => {
    const value = args.next(ANY_VALUE);
    caller.spend(costOfValue(value));
    return toDataPattern(value);
  },
};

function datatypeOf(value: Value): Datatype {
  const name = datatypeNameOf(value) ?? fail(`There is no datatype for ${describeValue(value)}.`);
  return { type: "datatype", name };
}

function toDataPattern(value: Value): Value {
  if (isArray(value)) return value.map(toDataPattern);
  if (!hasType(value, "datamap")) return datatypeOf(value);
  return { ...value, entries: value.entries.map(([name, part]) => [name, toDataPattern(part)]) };
}

const PATTERN_PART = parameterType<Value>(
  "a string, a pattern or a datatype for text, such as digit",
  (value) => {
    if (!hasType(value, "datatype")) return typeof value === "string";
    return value.args !== undefined || value.name === "str" || CHARACTER_DATATYPES.has(value.name);
  },
);

const SINGLE_CHARACTER = parameterType<Value>(
  "one character or a datatype for one, such as digit",
  (value) => {
    if (typeof value === "string") return /^.$/su.test(value);
    return hasType(value, "datatype") && !value.spread && CHARACTER_DATATYPES.has(value.name);
  },
);

const patternFunction =
  (name: string, part: ParameterType<Value> = PATTERN_PART): BuiltinFunction =>
  (args) => ({ type: "datatype", name, args: args.rest(part, 1) });

/** These only describe a pattern. `PatternMatcher` gives each its meaning. */
export const PATTERN_FUNCTIONS: BuiltinTable = {
  "p pattern": patternFunction("p"),
  "p-either pattern-either": patternFunction("p-either"),
  "p-opt pattern-opt p-optional pattern-optional": patternFunction("p-opt"),
  "p-not pattern-not": patternFunction("p-not", SINGLE_CHARACTER),
  "p-before pattern-before": patternFunction("p-before"),
  "p-not-before pattern-not-before": patternFunction("p-not-before"),
  "p-start pattern-start": patternFunction("p-start"),
  "p-end pattern-end": patternFunction("p-end"),
  "p-ins pattern-ins p-insensitive pattern-insensitive": patternFunction("p-ins"),

  "p-many pattern-many": (args) => {
    const limits = [
      args.optional(NON_NEGATIVE_INTEGER),
      args.optional(NON_NEGATIVE_INTEGER),
    ].filter((n) => n !== undefined);
    const [least = 0, most = Infinity] = limits;
    if (most < least) fail(`${args.macro} takes the smaller of its two numbers first.`);
    return { type: "datatype", name: "p-many", args: [...limits, ...args.rest(PATTERN_PART, 1)] };
  },
};
