import { fail } from "../story-error.js";
import { sliceSequence } from "../values/collections.js";
import { describeValue, toHarloweSource } from "../values/describe.js";
import { findMatchSpans, PatternMatcher, splitAtMatches } from "../values/pattern.js";
import type { Runtime } from "../values/runtime.js";
import { checkValueSize, costOfText, costOfValue, sizeOfValue } from "../values/runtime.js";
import {
  ANY_VALUE,
  DATATYPE,
  INTEGER,
  LAMBDA,
  type MacroArguments,
  NON_NEGATIVE_INTEGER,
  requireLambda,
  STRING,
  STRING_OR_PATTERN,
  takeString,
  unionType,
} from "../values/signature.js";
import { characterAt, unescapeInput } from "../values/text.js";
import { type Datatype, hasType, isArray, type Value } from "../values/value.js";
import type { BuiltinFunction, BuiltinTable } from "./builtins.js";

const FIRST_WORD = /([\p{L}\p{Nd}])([\p{L}\p{Nd}]*)/u;

const stringFunction =
  (work: (text: string) => Value): BuiltinFunction =>
  (args, caller) =>
    work(takeString(args, caller));

/** As in Harlowe, the rest of the first word goes into lower case. */
const firstLetterFunction = (change: (initial: string) => string) =>
  stringFunction((text) =>
    text.replace(FIRST_WORD, (_, initial, rest) => change(initial) + rest.toLowerCase()),
  );

function toPlainText(value: Value): string {
  if (typeof value !== "object") return String(value);
  if (isArray(value)) return value.map(toPlainText).join(",");
  if (hasType(value, "code hook")) return value.source;
  return fail(`There is no plain text for ${describeValue(value)}. Try (source:).`);
}

export const STRING_FUNCTIONS: BuiltinTable = {
  lowercase: stringFunction((text) => text.toLowerCase()),
  uppercase: stringFunction((text) => text.toUpperCase()),
  lowerfirst: firstLetterFunction((initial) => initial.toLowerCase()),
  upperfirst: firstLetterFunction((initial) => initial.toUpperCase()),
  words: stringFunction((text) => text.match(/\S+/g) ?? []),
  "str-reversed string-reversed": stringFunction((text) => [...text].reverse().join("")),
  substring: (args, caller) =>
    sliceSequence(args.next(STRING), args.next(INTEGER), args.next(INTEGER), caller),

  "str string text": (args, caller) => {
    const values = args.rest(ANY_VALUE);
    caller.spend(costOfValue(values));
    return values.map(toPlainText).join("");
  },

  source: (args, caller) => {
    const value = args.next(ANY_VALUE);
    caller.spend(costOfValue(value));
    return toHarloweSource(value);
  },

  "str-repeated string-repeated": (args, caller) => {
    const [times, text] = [args.next(NON_NEGATIVE_INTEGER), args.next(STRING)];
    if (!text) fail(`${args.macro} needs at least one character to repeat.`);
    checkValueSize(times * text.length);
    caller.spend(costOfText(times * text.length));
    return text.repeat(times);
  },

  joined: (args, caller) => {
    const [glue, texts] = [args.next(STRING), args.rest(STRING)];
    const length = sizeOfValue(texts) - texts.length + glue.length * Math.max(0, texts.length - 1);
    checkValueSize(length);
    caller.spend(texts.length + costOfText(length));
    return texts.join(glue);
  },
};

/** Functions that look for a string or a pattern within a string. */
export const SEARCH_FUNCTIONS: BuiltinTable = {
  "split splitted": (args, caller) => {
    const [separator, text] = [args.next(STRING_OR_PATTERN), args.next(STRING)];
    if (!text) return [""];
    if (separator === "") {
      caller.spend(text.length);
      return [...text];
    }
    const pieces = splitAtMatches(separator, text, caller);
    return pieces.at(-1) === "" ? pieces.slice(0, -1) : pieces;
  },

  trimmed: (args, caller) => {
    const first = args.next(STRING_OR_PATTERN);
    const text = typeof first === "string" ? args.optional(STRING) : args.next(STRING);
    caller.spend(costOfValue(text ?? first));
    return text === undefined ? String(first).trim() : trimPattern(first, text, caller);
  },

  "str-find string-find": (args, caller) => {
    const [pattern, text] = [args.next(DATATYPE), args.next(STRING)];
    return Array.from(findMatchSpans(pattern, text, caller), (span) => text.slice(...span));
  },

  "str-replaced string-replaced replaced": (args, caller) => {
    const most = args.optional(NON_NEGATIVE_INTEGER) ?? Infinity;
    const pattern = args.next(STRING_OR_PATTERN);
    const replace = takeReplacement(args, caller);
    const text = takeString(args, caller);
    let [result, done, count] = ["", 0, 0];
    for (const [start, end] of findMatchSpans(pattern, text, caller)) {
      if (++count > most) break;
      const replacement = replace(text.slice(start, end), count);
      caller.spend(costOfValue(replacement));
      result += text.slice(done, start) + replacement;
      done = end;
    }
    return result + text.slice(done);
  },
};

function takeReplacement(args: MacroArguments, caller: Runtime) {
  const given = args.next(unionType(STRING, LAMBDA));
  if (typeof given === "string") return () => given;
  const lambda = requireLambda("convert", given, args, caller);
  return (found: string, position: number): string => {
    const made = lambda.via(found, position);
    if (typeof made === "string") return made;
    return fail(`The lambda of ${args.macro} made ${describeValue(made)}. Convert it with (str:).`);
  };
}

function trimPattern(pattern: string | Datatype, text: string, caller: Runtime): string {
  const matcher = new PatternMatcher(unescapeInput(text), caller);
  const run: Datatype = { type: "datatype", name: "p-many", args: [0, pattern] };
  const endOfRun = (offset: number) => matcher.ends(run, offset)[0] ?? offset;
  const start = endOfRun(0);
  let end = start;
  while (endOfRun(end) < text.length) end += characterAt(text, end).length;
  return text.slice(start, end);
}
