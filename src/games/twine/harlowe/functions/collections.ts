import { fail } from "../story-error.js";
import type { DatamapEntry, StringOrArray } from "../values/collections.js";
import {
  makeDatamap,
  makeDataset,
  sliceSequence,
  sortDatamapEntries,
  sortNaturally,
  uniqueValues,
} from "../values/collections.js";
import { describeValue } from "../values/describe.js";
import { meteredEquals } from "../values/operators.js";
import { findMatchSpans } from "../values/pattern.js";
import type { CallableLambda, Runtime } from "../values/runtime.js";
import { checkValueSize, sizeOfValue } from "../values/runtime.js";
import {
  ANY_VALUE,
  ARRAY,
  DATAMAP,
  DATAMAP_KEY,
  INTEGER,
  LAMBDA,
  NON_NEGATIVE_INTEGER,
  requireLambda,
  STRING,
  unionType,
} from "../values/signature.js";
import type { Datamap, Value } from "../values/value.js";
import type { BuiltinFunction, BuiltinTable } from "./builtins.js";

export const COLLECTION_FUNCTIONS: BuiltinTable = {
  "a array": (args) => args.rest(ANY_VALUE),
  "ds dataset": (args, caller) => makeDataset(args.rest(ANY_VALUE), caller),
  unique: (args, caller) => uniqueValues(args.rest(ANY_VALUE), caller),
  subarray: (args, caller) =>
    sliceSequence(args.next(ARRAY), args.next(INTEGER), args.next(INTEGER), caller),

  range: (args, caller) => {
    const [a, b] = [args.next(INTEGER), args.next(INTEGER)];
    const length = Math.abs(a - b) + 1;
    checkValueSize(length);
    caller.spend(length);
    return Array.from({ length }, (_, index) => Math.min(a, b) + index);
  },

  repeated: (args, caller) => {
    const [times, values] = [args.next(NON_NEGATIVE_INTEGER), args.rest(ANY_VALUE, 1)];
    checkValueSize(times * sizeOfValue(values));
    caller.spend(times * values.length);
    return Array.from({ length: times }, () => values).flat();
  },

  interlaced: (args, caller) => {
    const arrays = args.rest(ARRAY, 2);
    const shortest = arrays.reduce((a, b) => (b.length < a.length ? b : a));
    caller.spend(shortest.length * arrays.length);
    return shortest.flatMap((_, index) => arrays.map((array) => array[index] as Value));
  },

  count: (args, caller) => {
    const whole = args.next(unionType(STRING, ARRAY));
    return args
      .rest(ANY_VALUE, 1)
      .reduce<number>((sum, part) => sum + countOccurrences(whole, part, caller), 0);
  },
};

function countOccurrences(whole: StringOrArray, part: Value, caller: Runtime): number {
  if (typeof whole !== "string")
    return whole.filter((item) => meteredEquals(item, part, caller)).length;
  if (typeof part === "string") return [...findMatchSpans(part, whole, caller)].length;
  return fail(`Only strings can be counted in a string, not ${describeValue(part)}.`);
}

/** Functions that give their values back in another order. */
export const ORDER_FUNCTIONS: BuiltinTable = {
  reversed: (args) => args.rest(ANY_VALUE).reverse(),

  sorted: (args, caller) => {
    const source = args.optional(LAMBDA);
    const lambda = source && requireLambda("convert", source, args, caller);
    const keyOf = (value: Value, index: number) => {
      const key = lambda?.via(value, index + 1) ?? value;
      if (DATAMAP_KEY.has(key)) return key;
      return fail(`${args.macro} sorts by strings and numbers, not ${describeValue(key)}.`);
    };
    return sortNaturally(args.rest(ANY_VALUE), keyOf, caller);
  },

  rotated: (args) => {
    const [places, values] = [args.next(INTEGER), args.rest(ANY_VALUE)];
    if (places === 0) fail(`${args.macro} needs a number of places other than 0.`);
    return rotateTo(-places % values.length, values);
  },

  "rotated-to": (args, caller) => {
    const lambda = requireLambda("test", args.next(LAMBDA), args, caller);
    const values = args.rest(ANY_VALUE, 1);
    const first = values.findIndex((value, index) => lambda.passes(value, index + 1));
    if (first < 0) fail(`No value of ${args.macro} passes its lambda. Check with (some-pass:).`);
    return rotateTo(first, values);
  },

  permutations: (args, caller) => {
    const values = args.rest(ANY_VALUE);
    const count = values.reduce<number>((product, _, index) => product * (index + 1), 1);
    checkValueSize(count * (sizeOfValue(values) + 1));
    caller.spend(count * values.length);
    return [...permute(values, values.length)];
  },
};

function rotateTo(index: number, values: readonly Value[]): Value[] {
  return [...values.slice(index), ...values.slice(0, index)];
}

/** Heap's algorithm, which gives them in the order that Harlowe does. */
function* permute(values: Value[], length: number): Generator<Value[]> {
  if (length === 1) yield [...values];
  const last = length - 1;
  for (let round = 0; round < length; round++) {
    yield* permute(values, last);
    const other = length % 2 === 0 ? round : 0;
    if (round < last)
      [values[other], values[last]] = [values[last] as Value, values[other] as Value];
  }
}

const listEntries =
  (part: (entry: DatamapEntry) => Value): BuiltinFunction =>
  (args, caller) =>
    sortDatamapEntries(args.next(DATAMAP), caller).map(part);

function entryToDatamap([name, value]: DatamapEntry): Datamap {
  return { type: "datamap", entries: Object.entries({ name, value }) };
}

export const DATAMAP_FUNCTIONS: BuiltinTable = {
  "dm-names datamap-names data-names": listEntries(([name]) => name),
  "dm-values datamap-values data-values": listEntries(([, value]) => value),
  "dm-entries datamap-entries data-entries": listEntries(entryToDatamap),

  "dm datamap": (args, caller) => {
    const entries: DatamapEntry[] = [];
    const nextName = () => args.optional(DATAMAP_KEY);
    for (let name = nextName(); name !== undefined; name = nextName()) {
      entries.push([name, args.next(ANY_VALUE)]);
    }
    const stray = args.optional(ANY_VALUE);
    if (stray !== undefined) fail(`A datamap's names are strings, not ${describeValue(stray)}.`);
    const datamap = makeDatamap(entries, caller);
    const repeat = entries.find(([name], index) => name !== datamap.entries[index]?.[0]);
    if (repeat) fail(`${args.macro} has ${describeValue(repeat[0])} as a name twice. Remove one.`);
    return datamap;
  },

  "dm-altered datamap-altered": (args, caller) => {
    const lambda = requireLambda("alter", args.next(LAMBDA), args, caller);
    const entries = sortDatamapEntries(args.next(DATAMAP), caller).map(
      (entry, index): DatamapEntry => {
        const item = entryToDatamap(entry);
        return lambda.passes(item, index + 1) ? [entry[0], lambda.via(item, index + 1)] : entry;
      },
    );
    return { type: "datamap", entries };
  },
};

function filterByLambda(lambda: CallableLambda, values: readonly Value[]): Value[] {
  return values.filter((value, index) => lambda.passes(value, index + 1));
}

const filterFunction =
  (verdict: (passed: readonly Value[], all: readonly Value[]) => Value): BuiltinFunction =>
  (args, caller) => {
    const lambda = requireLambda("test", args.next(LAMBDA), args, caller);
    const values = args.rest(ANY_VALUE);
    return verdict(filterByLambda(lambda, values), values);
  };

export const LAMBDA_FUNCTIONS: BuiltinTable = {
  find: filterFunction((passed) => passed),
  "all-pass pass": filterFunction((passed, all) => passed.length === all.length),
  "some-pass": filterFunction((passed) => passed.length > 0),
  "none-pass": filterFunction((passed) => passed.length === 0),

  altered: (args, caller) => {
    const lambda = requireLambda("alter", args.next(LAMBDA), args, caller);
    return args
      .rest(ANY_VALUE)
      .map((value, index) =>
        lambda.passes(value, index + 1) ? lambda.via(value, index + 1) : value,
      );
  },

  folded: (args, caller) => {
    const lambda = requireLambda("fold", args.next(LAMBDA), args, caller);
    const values = filterByLambda(lambda, args.rest(ANY_VALUE, 1));
    if (values.length === 0) fail(`No value of ${args.macro} passes its "where". Loosen it.`);
    return values.reduce((made, value, index) => lambda.via(value, index + 1, made));
  },
};
