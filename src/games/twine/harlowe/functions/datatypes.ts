import { fail } from "../story-error.js";
import { datatypeNameOf } from "../values/datatype.js";
import { describe } from "../values/describe.js";
import { ANYTHING } from "../values/kinds.js";
import { costOf } from "../values/size.js";
import { type Datatype, is, isArray, type Value } from "../values/value.js";
import type { Functions } from "./function.js";

export const DATATYPES: Functions = {
  datatype: (args) => datatypeOf(args.next(ANYTHING)),

  datapattern: (args, caller) => {
    const value = args.next(ANYTHING);
    caller.spend(costOf(value));
    return patternOf(value);
  },
};

function datatypeOf(value: Value): Datatype {
  const name = datatypeNameOf(value) ?? fail(`There is no datatype for ${describe(value)}.`);
  return { type: "datatype", name };
}

function patternOf(value: Value): Value {
  if (isArray(value)) return value.map(patternOf);
  if (!is(value, "datamap")) return datatypeOf(value);
  return { ...value, entries: value.entries.map(([name, part]) => [name, patternOf(part)]) };
}
