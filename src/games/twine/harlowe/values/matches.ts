import { canonicalFormOf, getDatamapValue } from "./collections.js";
import { PatternMatcher } from "./pattern.js";
import { costOfValue, type Runtime, sizeOfValue } from "./runtime.js";
import { CHARACTER_DATATYPES, unescapeInput } from "./text.js";
import type { Datamap, Datatype, HarloweTypeName, Value } from "./value.js";
import { hasType, isArray, typeNameOf } from "./value.js";

/** Like `valuesEqual`, but a datatype on either side, at any depth, matches any value of its type. */
export function matchesPattern(pattern: Value, value: Value, caller: Runtime): boolean {
  caller.spend(1);
  if (hasType(pattern, "datatype") && isOfDatatype(value, pattern, caller)) return true;
  if (hasType(value, "datatype") && isOfDatatype(pattern, value, caller)) return true;
  if (isArray(pattern) && isArray(value)) return matchArrays(pattern, value, caller);
  if (hasType(pattern, "datamap") && hasType(value, "datamap"))
    return matchDatamaps(pattern, value, caller);
  if (typeNameOf(pattern) !== typeNameOf(value)) return false;
  caller.spend(costOfValue(pattern) + costOfValue(value));
  if (canonicalFormOf(pattern) === canonicalFormOf(value)) return true;
  return (
    hasType(pattern, "dataset") &&
    hasType(value, "dataset") &&
    matchDatasets(pattern.items, value.items, caller)
  );
}

const isSpread = (value: Value | undefined) => hasType(value, "datatype") && value.spread === true;

/** A spread datatype takes as many items as it can, and gives none back. */
function matchArrays(left: readonly Value[], right: readonly Value[], caller: Runtime): boolean {
  let [leftAt, rightAt] = [0, 0];
  while (leftAt < left.length || rightAt < right.length) {
    const [a, b] = [left[leftAt], right[rightAt]];
    const fits = a !== undefined && b !== undefined && matchesPattern(a, b, caller);
    caller.spend(1);
    if (isSpread(a)) fits ? rightAt++ : leftAt++;
    else if (isSpread(b)) fits ? leftAt++ : rightAt++;
    else if (fits) [leftAt, rightAt] = [leftAt + 1, rightAt + 1];
    else return false;
  }
  return true;
}

function matchDatamaps(left: Datamap, right: Datamap, caller: Runtime): boolean {
  if (left.entries.length !== right.entries.length) return false;
  return left.entries.every(([key, value]) => {
    const other = getDatamapValue(right, key, caller);
    return other !== undefined && matchesPattern(value, other, caller);
  });
}

/** Finds each item a partner, and moves earlier items on to others where that makes room. */
function matchDatasets(left: readonly Value[], right: readonly Value[], caller: Runtime): boolean {
  const partners = new Map<number, Value>();
  const place = (item: Value, tried: Set<number>): boolean => {
    caller.spend(right.length);
    return right.some((other, index) => {
      if (tried.has(index) || !matchesPattern(item, other, caller)) return false;
      const rival = partners.get(index);
      if (rival !== undefined && !place(rival, tried.add(index))) return false;
      partners.set(index, item);
      return true;
    });
  };
  return left.length === right.length && left.every((item) => place(item, new Set()));
}

const DATATYPE_NAMES: Partial<Record<HarloweTypeName, string>> = {
  number: "num",
  string: "str",
  boolean: "bool",
  array: "array",
  datamap: "dm",
  dataset: "ds",
  colour: "colour",
  datatype: "datatype",
  changer: "changer",
  command: "command",
  lambda: "lambda",
  "code hook": "codehook",
  "custom macro": "macro",
};

/** Hook names and bindings have no datatype. */
export function datatypeNameOf(value: Value): string | undefined {
  return DATATYPE_NAMES[typeNameOf(value)];
}

export function isOfDatatype(value: Value, datatype: Datatype, caller: Runtime): boolean {
  const { name } = datatype;
  if (datatype.args) {
    if (typeof value !== "string") return false;
    caller.spend(costOfValue(value));
    return new PatternMatcher(unescapeInput(value), caller)
      .ends(datatype, 0)
      .includes(value.length);
  }
  switch (name) {
    case "any":
    case "const":
      return true;
    case "int":
      return Number.isInteger(value);
    case "even":
    case "odd":
      return (
        typeof value === "number" && Math.floor(Math.abs(value)) % 2 === Number(name === "odd")
      );
    case "empty":
      return (
        ["string", "array", "datamap", "dataset"].includes(typeNameOf(value)) && !sizeOfValue(value)
      );
    // A gradient is kept as its first colour.
    case "gradient":
      return typeNameOf(value) === "colour";
    default: {
      const character = CHARACTER_DATATYPES.get(name);
      if (!character) return datatypeNameOf(value) === name;
      return typeof value === "string" && character.test(value);
    }
  }
}
