import { foldName } from "../../../text/names.js";
import { parseUnits } from "../number-range.js";
import { areTruths, parseTruth } from "./headings.js";
import { isNumber } from "./table.js";

/* What a cell such as "B", "2" or "Paris" says about which options are right. */

/** A letter, a number from 1, a number from 0, or the option's own text. */
export const KEY_KINDS = ["letter", "number", "number0", "text"] as const;

export type KeyKind = (typeof KEY_KINDS)[number];

export interface KeyedRow {
  readonly key: string;
  /** One for each column of options, so some may be empty. */
  readonly options: readonly string[];
  /** The headings of those columns. A key may repeat one. */
  readonly labels?: readonly string[] | undefined;
}

/** An option that marks itself as the right one, as in "*Paris". Such a sheet needs no key. */
export const STARRED = /^\*[^*]+$|^[^*]+\*$/;

const MAX_LIST_LENGTH = 40;
const LIST_SEPARATOR = /\s*[,;/&+|،]\s*|\s+(?:and|y|et|und|e|و)\s+|\s+/;
const OPTION_WORD = /\b(?:option|opci[oó]n|opção|choice|answer|alternativa|réponse|antwort)[ _]?/gi;
const ALPHABETS = ["abcdefghij", "أبجده", "ابجده"];

/** The indexes of the options that the key names when it is read that way, if it fits the row. */
export function resolveKey(row: KeyedRow, kind: KeyKind): number[] | undefined {
  const named = kind === "text" ? matchText(row) : matchPositions(row, kind);
  const fits = named.length > 0 && named.every((index) => row.options[index]);
  return fits && new Set(named).size === named.length ? named.sort((a, b) => a - b) : undefined;
}

function matchPositions({ key, options, labels = [] }: KeyedRow, kind: KeyKind): number[] {
  const toIndex = (token: string) => {
    if (kind !== "letter") return /^\d+$/.test(token) ? +token - (kind === "number" ? 1 : 0) : -1;
    if (token.length !== 1) return -1;
    return Math.max(...ALPHABETS.map((letters) => letters.indexOf(token.toLowerCase())));
  };
  const [, label = "", words] = /^\(?(\w)[.):]\s*(\S.*)$/s.exec(key) ?? [];
  if (words && [words, key].includes(options[toIndex(label)] ?? "")) return [toIndex(label)];
  if (key.length > MAX_LIST_LENGTH) return [];
  if (kind === "letter" && !isNumber(key)) {
    const column = labels.findIndex((heading) => heading.toLowerCase() === key.toLowerCase());
    if (column >= 0) return [column];
  }
  const list = key
    .replace(OPTION_WORD, "")
    .replace(/[()[\]"']|\.0*$/g, "")
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - "٠".charCodeAt(0)))
    .trim();
  // A spreadsheet that writes decimals with a comma takes "1,3" for the number 1.3.
  const isRun = /^[A-J]+$/.test(list) && [...list].sort().join("") === list;
  const isDecimal = /^\d\.\d$/.test(list) && !options.some(isNumber);
  return list.split(isRun ? "" : isDecimal ? "." : LIST_SEPARATOR).map(toIndex);
}

/** Ways to compare a key with an option. A looser one is tried only if no stricter one fits. */
const COMPARISONS: readonly ((text: string) => unknown)[] = [
  (text) => text,
  (text) => foldName(text).replace(/\.$/, ""),
  (text) => (isNumber(text) ? parseUnits(text) : undefined),
  parseTruth,
];

const MAX_COMPARED_LENGTH = 1000;

/** Beside the options True and False, a 1 or a 0 may be one of them and not its place. */
const TRUTH_OF_DIGIT = new Map([
  ["1", "true"],
  ["0", "false"],
]);

function matchText({ key, options }: KeyedRow): number[] {
  const find = (text: string) => {
    for (const toForm of text.length > MAX_COMPARED_LENGTH
      ? COMPARISONS.slice(0, 1)
      : COMPARISONS) {
      const form = toForm(text);
      if (form === undefined) continue;
      const same = options.filter(
        (option) => option.length <= 2 * text.length + 12 && toForm(option) === form,
      );
      if (same.length > 0) return new Set(same).size === 1 ? options.indexOf(same[0] ?? "") : -1;
    }
    return -1;
  };
  const whole = find((areTruths(options) && TRUTH_OF_DIGIT.get(key)) || key);
  if (whole >= 0) return [whole];
  const lists = ["\n", "|", ";", ","]
    .filter((mark) => key.includes(mark))
    .map((mark) => key.split(mark, options.length + 1).map((part) => find(part.trim())));
  return lists.find((list) => !list.includes(-1)) ?? [];
}

/** One way to read a whole column of keys. */
export interface KeyReading {
  readonly kind: KeyKind;
  /** What it makes of each row. */
  readonly results: readonly (number[] | undefined)[];
  readonly fits: number;
}

/**
 * The ways in which a column of keys can be read, best first. There is more than one only if they
 * give some row different answers, and the column as a whole does not settle which is meant.
 */
export function findKeyReadings(rows: readonly KeyedRow[]): KeyReading[] {
  const firstLabel = /\d+/.exec(rows[0]?.labels?.[0] ?? "")?.[0];
  const zeros = rows.filter(({ key }) =>
    /(?<![\d.])0(?!\d)/.test(key.slice(0, MAX_LIST_LENGTH)),
  ).length;
  // People count from 1, unless the headings or the keys show otherwise.
  const kinds = KEY_KINDS.filter((kind) => kind !== "number0" || firstLabel === "0" || zeros > 0);
  const all = kinds.map((kind) => {
    const results = rows.map((row) => resolveKey(row, kind));
    return { kind, results, fits: results.filter(Boolean).length };
  });
  const fitsOf = (kind: KeyKind) => all.find((reading) => reading.kind === kind)?.fits ?? 0;
  const isFromZero = firstLabel === "0" && fitsOf("number0") >= fitsOf("number");
  const [best, ...others] = all
    .filter(({ kind, fits }) => fits > 0 && !(kind === "number" && isFromZero))
    .sort((a, b) => b.fits - a.fits);
  if (!best) return [];

  const isRival = ({ kind, results, fits }: KeyReading) => {
    const differs = rows.some(({ options }, index) => {
      const [ours, theirs] = [best.results[index], results[index]].map((named) =>
        named?.map((option) => options[option]).join("\n"),
      );
      return ours !== undefined && theirs !== undefined && ours !== theirs;
    });
    const explainsMore = results.some((result, index) => result && !best.results[index]);
    // One 0 among many numbers may be a slip, or a mark for "no answer".
    const restsOnOneZero =
      best.kind === "number0" &&
      kind === "number" &&
      zeros === 1 &&
      (firstLabel === "1" || rows.length > 12);
    return differs && (fits === best.fits || explainsMore || restsOnOneZero);
  };
  return [best, ...others.filter(isRival)];
}

/** Reads one key as its column is read. A key in another form counts if it can mean only one thing. */
export function resolveKeyInColumn(row: KeyedRow, kind: KeyKind): number[] | undefined {
  const hasLetters = row.options.some((option) => /^\p{L}$/u.test(option));
  const hasDigits = row.options.some((option) => /\d/.test(option));
  return (
    resolveKey(row, kind) ??
    resolveKey(row, "text") ??
    (hasLetters ? undefined : resolveKey(row, "letter")) ??
    (hasDigits || kind === "number0" ? undefined : resolveKey(row, "number"))
  );
}
