import { fail } from "../story-error.js";
import type { Arguments } from "../values/arguments.js";
import type { Caller } from "../values/caller.js";
import { characterAt } from "../values/characters.js";
import { describe } from "../values/describe.js";
import { DATATYPE, either, LAMBDA, STRING } from "../values/kinds.js";
import { Matcher } from "../values/pattern.js";
import { spansOf, splitAt } from "../values/search.js";
import { costOf } from "../values/size.js";
import { asPlain } from "../values/typed-text.js";
import type { Datatype } from "../values/value.js";
import type { Functions } from "./function.js";
import { COUNT, lambdaTo, nextText, PATTERN } from "./parameters.js";

/** Functions that look for a string or a pattern within a string. */
export const SEARCHING: Functions = {
  "split splitted": (args, caller) => {
    const [separator, text] = [args.next(PATTERN), args.next(STRING)];
    if (!text) return [""];
    if (separator === "") {
      caller.spend(text.length);
      return [...text];
    }
    const pieces = splitAt(separator, text, caller);
    return pieces.at(-1) === "" ? pieces.slice(0, -1) : pieces;
  },

  trimmed: (args, caller) => {
    const first = args.next(PATTERN);
    const text = typeof first === "string" ? args.optional(STRING) : args.next(STRING);
    caller.spend(costOf(text ?? first));
    return text === undefined ? String(first).trim() : trim(first, text, caller);
  },

  "str-find string-find": (args, caller) => {
    const [pattern, text] = [args.next(DATATYPE), args.next(STRING)];
    return Array.from(spansOf(pattern, text, caller), (span) => text.slice(...span));
  },

  "str-replaced string-replaced replaced": (args, caller) => {
    const most = args.optional(COUNT) ?? Infinity;
    const pattern = args.next(PATTERN);
    const replace = nextReplacement(args, caller);
    const text = nextText(args, caller);
    let [result, done, count] = ["", 0, 0];
    for (const [start, end] of spansOf(pattern, text, caller)) {
      if (++count > most) break;
      const replacement = replace(text.slice(start, end), count);
      caller.spend(costOf(replacement));
      result += text.slice(done, start) + replacement;
      done = end;
    }
    return result + text.slice(done);
  },
};

function nextReplacement(args: Arguments, caller: Caller) {
  const given = args.next(either(STRING, LAMBDA));
  if (typeof given === "string") return () => given;
  const lambda = lambdaTo("convert", given, args, caller);
  return (found: string, position: number): string => {
    const made = lambda.via(found, position);
    if (typeof made === "string") return made;
    return fail(`The lambda of ${args.macro} made ${describe(made)}. Convert it with (str:).`);
  };
}

function trim(pattern: string | Datatype, text: string, caller: Caller): string {
  const matcher = new Matcher(asPlain(text), caller);
  const run: Datatype = { type: "datatype", name: "p-many", args: [0, pattern] };
  const endOfRun = (offset: number) => matcher.ends(run, offset)[0] ?? offset;
  const start = endOfRun(0);
  let end = start;
  while (endOfRun(end) < text.length) end += characterAt(text, end).length;
  return text.slice(start, end);
}
