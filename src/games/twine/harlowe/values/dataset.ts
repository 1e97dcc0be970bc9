import type { Caller } from "./caller.js";
import { fingerprintOf } from "./fingerprint.js";
import { inNaturalOrder } from "./order.js";
import { costOf } from "./size.js";
import type { Dataset, Value } from "./value.js";

export function datasetOf(items: readonly Value[], caller: Caller): Dataset {
  return { type: "dataset", items: inNaturalOrder(unique(items, caller), (item) => item, caller) };
}

/** Keeps the first of each. */
export function unique(items: readonly Value[], caller: Caller): Value[] {
  caller.spend(costOf(items));
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(fingerprintOf(item)).size);
}

export function except(
  items: readonly Value[],
  unwanted: readonly Value[],
  caller: Caller,
): Value[] {
  caller.spend(costOf(items) + costOf(unwanted));
  const fingerprints = new Set(unwanted.map(fingerprintOf));
  return items.filter((item) => !fingerprints.has(fingerprintOf(item)));
}
