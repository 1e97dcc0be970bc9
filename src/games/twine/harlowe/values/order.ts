import { costOfText, costOfValue, type HarloweRuntime } from "./runtime.js";
import { parseHarloweNumber, unescapeInput } from "./text.js";
import type { HarloweValue } from "./value.js";

const COLLATOR = new Intl.Collator("en", { numeric: true });
/** Collating a long run of accents takes quadratic time, so only the start of a text is collated. */
const MAX_COLLATED_LENGTH = 200;

/** Numbers come first, then words, then everything else. */
interface SortKey {
  readonly group: number;
  readonly number: number;
  readonly text: string;
  /** Settles ties, so that a dataset's order never depends on how it was built. */
  readonly canonical: string;
}

/** As a person would sort them: "a2" before "a10", and "b" before "C". The caller, if any, pays. */
export function sortNaturally<T>(
  items: readonly T[],
  keyOf: (item: T, index: number) => HarloweValue,
  caller?: HarloweRuntime,
): T[] {
  return items
    .map((item, index) => ({ item, rank: sortKeyOf(keyOf(item, index), caller) }))
    .sort((a, b) => compareSortKeys(a.rank, b.rank, caller))
    .map(({ item }) => item);
}

function sortKeyOf(key: HarloweValue, caller?: HarloweRuntime): SortKey {
  caller?.spend(costOfValue(key));
  const fingerprint = canonicalFormOf(key);
  if (typeof key === "number") return { group: 0, number: key, text: "", canonical: fingerprint };
  if (typeof key !== "string")
    return { group: 2, number: 0, text: fingerprint, canonical: fingerprint };
  const text = unescapeInput(key).trim();
  const number = parseHarloweNumber(text);
  return { group: number === undefined ? 1 : 0, number: number ?? 0, text, canonical: fingerprint };
}

function compareSortKeys(a: SortKey, b: SortKey, caller?: HarloweRuntime): number {
  caller?.spend(costOfText(Math.max(a.canonical.length, b.canonical.length)));
  return (
    a.group - b.group ||
    a.number - b.number ||
    COLLATOR.compare(a.text.slice(0, MAX_COLLATED_LENGTH), b.text.slice(0, MAX_COLLATED_LENGTH)) ||
    Number(a.canonical > b.canonical) - Number(a.canonical < b.canonical)
  );
}

/** Two values are the same to a story exactly when their fingerprints are. */
export function canonicalFormOf(value: HarloweValue): string {
  return serialise(value);
}

function serialise(json: unknown): string {
  if (typeof json === "string") return JSON.stringify(unescapeInput(json));
  if (typeof json !== "object" || json === null) return String(json);
  if (Array.isArray(json)) return `[${json.map(serialise)}]`;
  const fields = Object.entries(json).flatMap(([name, field]) => {
    if (field === undefined) return [];
    // The order in which a datamap was filled does not tell it from another.
    return name === "entries" ? field.map(serialise) : `${name}:${serialise(field)}`;
  });
  return `{${fields.sort()}}`;
}
