import { fail } from "../story-error.js";
import { describe } from "../values/describe.js";
import { ANYTHING, STRING, WHOLE } from "../values/kinds.js";
import { slice } from "../values/sequence.js";
import { checkSize, costOf, costOfText, sizeOf } from "../values/size.js";
import { sourceOf } from "../values/source.js";
import { is, isArray, type Value } from "../values/value.js";
import type { Functions, HarloweFunction } from "./function.js";
import { COUNT, nextText } from "./parameters.js";

const FIRST_WORD = /([\p{L}\p{Nd}])([\p{L}\p{Nd}]*)/u;

const ofText =
  (work: (text: string) => Value): HarloweFunction =>
  (args, caller) =>
    work(nextText(args, caller));

/** As in Harlowe, the rest of the first word goes into lower case. */
const withInitial = (change: (initial: string) => string) =>
  ofText((text) =>
    text.replace(FIRST_WORD, (_, initial, rest) => change(initial) + rest.toLowerCase()),
  );

function textOf(value: Value): string {
  if (typeof value !== "object") return String(value);
  if (isArray(value)) return value.map(textOf).join(",");
  if (is(value, "code hook")) return value.source;
  return fail(`There is no plain text for ${describe(value)}. Try (source:).`);
}

export const STRINGS: Functions = {
  lowercase: ofText((text) => text.toLowerCase()),
  uppercase: ofText((text) => text.toUpperCase()),
  lowerfirst: withInitial((initial) => initial.toLowerCase()),
  upperfirst: withInitial((initial) => initial.toUpperCase()),
  words: ofText((text) => text.match(/\S+/g) ?? []),
  "str-reversed string-reversed": ofText((text) => [...text].reverse().join("")),
  substring: (args, caller) => slice(args.next(STRING), args.next(WHOLE), args.next(WHOLE), caller),

  "str string text": (args, caller) => {
    const values = args.rest(ANYTHING);
    caller.spend(costOf(values));
    return values.map(textOf).join("");
  },

  source: (args, caller) => {
    const value = args.next(ANYTHING);
    caller.spend(costOf(value));
    return sourceOf(value);
  },

  "str-repeated string-repeated": (args, caller) => {
    const [times, text] = [args.next(COUNT), args.next(STRING)];
    if (!text) fail(`${args.macro} needs at least one character to repeat.`);
    checkSize(times * text.length);
    caller.spend(costOfText(times * text.length));
    return text.repeat(times);
  },

  joined: (args, caller) => {
    const [glue, texts] = [args.next(STRING), args.rest(STRING)];
    const length = sizeOf(texts) - texts.length + glue.length * Math.max(0, texts.length - 1);
    checkSize(length);
    caller.spend(texts.length + costOfText(length));
    return texts.join(glue);
  },
};
