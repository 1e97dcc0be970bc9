import { fail } from "../story-error.js";
import { datamapOf, type Entry, sortedEntries } from "../values/datamap.js";
import { describe } from "../values/describe.js";
import { ANYTHING, DATAMAP, KEY, LAMBDA } from "../values/kinds.js";
import type { Datamap, Value } from "../values/value.js";
import type { Functions, HarloweFunction } from "./function.js";
import { lambdaTo } from "./parameters.js";

const listing =
  (part: (entry: Entry) => Value): HarloweFunction =>
  (args, caller) =>
    sortedEntries(args.next(DATAMAP), caller).map(part);

function asDatamap([name, value]: Entry): Datamap {
  return { type: "datamap", entries: Object.entries({ name, value }) };
}

export const DATAMAPS: Functions = {
  "dm-names datamap-names data-names": listing(([name]) => name),
  "dm-values datamap-values data-values": listing(([, value]) => value),
  "dm-entries datamap-entries data-entries": listing(asDatamap),

  "dm datamap": (args, caller) => {
    const entries: Entry[] = [];
    for (let name = args.optional(KEY); name !== undefined; name = args.optional(KEY)) {
      entries.push([name, args.next(ANYTHING)]);
    }
    const stray = args.optional(ANYTHING);
    if (stray !== undefined) fail(`A datamap's names are strings, not ${describe(stray)}.`);
    const datamap = datamapOf(entries, caller);
    const repeat = entries.find(([name], index) => name !== datamap.entries[index]?.[0]);
    if (repeat) fail(`${args.macro} has ${describe(repeat[0])} as a name twice. Remove one.`);
    return datamap;
  },

  "dm-altered datamap-altered": (args, caller) => {
    const lambda = lambdaTo("alter", args.next(LAMBDA), args, caller);
    const entries = sortedEntries(args.next(DATAMAP), caller).map((entry, index): Entry => {
      const item = asDatamap(entry);
      return lambda.passes(item, index + 1) ? [entry[0], lambda.via(item, index + 1)] : entry;
    });
    return { type: "datamap", entries };
  },
};
