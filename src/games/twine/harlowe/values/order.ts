import type { Caller } from "./caller.js";
import { fingerprintOf } from "./fingerprint.js";
import { readNumber } from "./number.js";
import { costOf, costOfText } from "./size.js";
import { asPlain } from "./typed-text.js";
import type { Value } from "./value.js";

const ALPHABET = new Intl.Collator("en", { numeric: true });
/** Collating a long run of accents takes quadratic time, so only the start of a text is collated. */
const MOST_COLLATED = 200;

/** Numbers come first, then words, then everything else. */
interface Rank {
  readonly group: number;
  readonly number: number;
  readonly text: string;
  /** Settles ties, so that a dataset's order never depends on how it was built. */
  readonly fingerprint: string;
}

/** As a person would sort them: "a2" before "a10", and "b" before "C". The caller, if any, pays. */
export function inNaturalOrder<T>(
  items: readonly T[],
  keyOf: (item: T, index: number) => Value,
  caller?: Caller,
): T[] {
  return items
    .map((item, index) => ({ item, rank: rankOf(keyOf(item, index), caller) }))
    .sort((a, b) => compareRanks(a.rank, b.rank, caller))
    .map(({ item }) => item);
}

function rankOf(key: Value, caller?: Caller): Rank {
  caller?.spend(costOf(key));
  const fingerprint = fingerprintOf(key);
  if (typeof key === "number") return { group: 0, number: key, text: "", fingerprint };
  if (typeof key !== "string") return { group: 2, number: 0, text: fingerprint, fingerprint };
  const text = asPlain(key).trim();
  const number = readNumber(text);
  return { group: number === undefined ? 1 : 0, number: number ?? 0, text, fingerprint };
}

function compareRanks(a: Rank, b: Rank, caller?: Caller): number {
  caller?.spend(costOfText(Math.max(a.fingerprint.length, b.fingerprint.length)));
  return (
    a.group - b.group ||
    a.number - b.number ||
    ALPHABET.compare(a.text.slice(0, MOST_COLLATED), b.text.slice(0, MOST_COLLATED)) ||
    Number(a.fingerprint > b.fingerprint) - Number(a.fingerprint < b.fingerprint)
  );
}
