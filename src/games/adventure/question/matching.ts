import { foldName } from "../../../text/names.js";
import type { Decimal, Fraction } from "./decimal.js";
import { fractionOf, isWithin, parseDecimal, parseFraction } from "./decimal.js";

/** How a typed answer is compared with the right ones. */
export interface AnswerMatching {
  /** Whether case, accents and punctuation must match too. */
  readonly exact: boolean;
  /** How far a number may be from the right one. */
  readonly within: Decimal | undefined;
  /** What the game's language writes before decimals. */
  readonly decimalMark: string;
  /** The game's language, whose alphabet says which letters are distinct. The default is English. */
  readonly language?: string;
  /** Whether "7/8" is a number too. Options are then told apart by their text, and never by value. */
  readonly readsFractions?: boolean;
}

/** Raised digits, signs and letters. Unicode's folding would turn x² into x2. */
const SUPERSCRIPT = /([²³¹\u2070-\u207f\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d61\u1d9b-\u1dbf]+)/u;

/** Accents and optional vowel points, but not the stroke of ≠ or the vowel signs of Indic scripts. */
const ACCENT = /[\u0300-\u0337]|[\u0339-\u036f]|[\u05b0-\u05bd]|[\u064b-\u0652]/gu;

/** Letters that Unicode does not decompose, and signs that keyboards substitute, by plain form. */
const VARIANTS = {
  oe: "œ",
  ae: "æ",
  o: "ø",
  l: "ł",
  d: "đ",
  h: "ħ",
  "/": "⁄",
  "'": "‚‛′`٬",
  '"': "“”„‟«»",
  "-": "−‐‑‒–—",
  ".": "٫",
  ",": "،、",
  "%": "٪",
  // Arabic and Persian keyboards type different code points for the same kaf and yeh.
  "\u0643": "\u06a9",
  "\u064a": "\u06cc",
};

const PLAIN_FORMS = new Map(
  Object.entries(VARIANTS).flatMap(([plain, forms]) => [...forms].map((form) => [form, plain])),
);

/** "other letters" is the right word but for letters that the language holds distinct, as n and ñ. */
export type TextMatch = "same" | "other letters" | "different";

export function compareAnswer(typed: string, answer: string, matching: AnswerMatching): TextMatch {
  const { exact, within, decimalMark, language = "en" } = matching;
  if (exact) return exactKey(typed) === exactKey(answer) ? "same" : "different";

  const [a, b] = [valueOfAnswer(typed, matching), valueOfAnswer(answer, matching)];
  if (a && b) return isWithin(a, b, within ?? ZERO) ? "same" : "different";

  const isSameText =
    normaliseAnswer(typed) === normaliseAnswer(answer) ||
    valueKey(typed, decimalMark) === valueKey(answer, decimalMark);
  if (!isSameText) return "different";
  return hasSameLetters(typed, answer, language) ? "same" : "other letters";
}

const ZERO: Decimal = { units: 0n, exponent: 0 };

/** Reads an answer that is a number and nothing else, in the digits of any script. */
export function parseNumber(answer: string, decimalMark: string): Decimal | undefined {
  return parseDecimal(foldAnswer(answer), decimalMark);
}

/** The value of an answer that is a number and nothing else. */
export function valueOfAnswer(answer: string, matching: AnswerMatching): Fraction | undefined {
  const { decimalMark, readsFractions } = matching;
  const decimal = parseNumber(answer, decimalMark);
  if (decimal) return fractionOf(decimal);
  return readsFractions ? parseFraction(foldAnswer(answer), decimalMark) : undefined;
}

/** A language's sort order knows its alphabet: Swedish sorts ä apart from a, and German does not. */
function hasSameLetters(a: string, b: string, language: string): boolean {
  // English has no such letters, but its sort order would tell apart some of other alphabets.
  if (/^en\b/.test(language)) return true;
  const lettersOf = (text: string) =>
    text
      .normalize("NFKC")
      .toLocaleLowerCase(language)
      .replace(/\P{Ll}/gu, "");
  return lettersOf(a).localeCompare(lettersOf(b), [language, "en"], { sensitivity: "base" }) === 0;
}

/** Makes a function that finds an option. An exact match wins, so "Polish" and "polish" stay two. */
export function indexOptions(options: readonly string[], matching: AnswerMatching) {
  const written = new Set(options);
  const firsts = new Map(options.toReversed().map((text) => [optionKey(text, matching), text]));
  return (text: string) => (written.has(text) ? text : firsts.get(optionKey(text, matching)));
}

function optionKey(option: string, { exact, decimalMark, readsFractions }: AnswerMatching): string {
  if (exact) return exactKey(option);
  const number = !readsFractions && parseNumber(option, decimalMark);
  return number ? numberKey(number) : normaliseAnswer(option);
}

function exactKey(answer: string): string {
  return answer.trim().normalize();
}

/** The capital keeps a number apart from any text, which is folded to lower case. */
function numberKey({ units, exponent }: Decimal): string {
  return `(${units}E${exponent})`;
}

/** A sum or a measure. In brackets a comma parts two numbers, and after a word "1.10" is a name. */
const QUANTITY = /^(?=\P{L}*\d)[^([{]*$/u;
const FIGURES = /\d+(?:[.,']\d+| \d{3}(?!\d))*/g;

/** A key in which the numbers of "31/10,000" or "2,50 m" stand by their values. */
function valueKey(answer: string, decimalMark: string): string {
  const text = foldAnswer(answer);
  if (!QUANTITY.test(text)) return text;
  const byValue = text.replace(FIGURES, (figures) => {
    const number = parseDecimal(figures, decimalMark);
    return number ? numberKey(number) : figures;
  });
  return byValue.replace(OPTIONAL_SPACE, "");
}

/** Any space but one between two words or two numbers. */
const OPTIONAL_SPACE = /(?!(?<=[\p{L}\p{M}]) \p{L}|(?<=\p{N}) \p{N}) /gu;

/** Removes what does not count in an answer: case, accents, spacing and end punctuation. */
export function normaliseAnswer(answer: string): string {
  return foldAnswer(answer).replace(OPTIONAL_SPACE, "");
}

/** Like `normaliseAnswer`, but keeps single spaces, so that "2, 6" is not read as a decimal. */
function foldAnswer(answer: string): string {
  const parts = answer
    // Folding would turn these two stand-ins for quotes into a space and a pair of primes.
    .replaceAll("´", "'")
    .replaceAll("″", '"')
    // Without this space, folding would turn 1½ into 11/2.
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .split(SUPERSCRIPT)
    .map((part, index) => (index % 2 === 1 ? part : foldKeepingEdges(part)));
  const text = parts
    .join("")
    .normalize("NFD")
    .replace(ACCENT, "")
    .replace(/[^a-z]/g, (letter) => PLAIN_FORMS.get(letter) ?? letter)
    .replace(/(?![0-9])\p{Nd}/gu, toAsciiDigit)
    .trim();
  // An answer that is only punctuation keeps it.
  return trimEndPunctuation(text) || text;
}

/** Unicode keeps each script's digits in a row from 0 to 9, and some such rows adjoin. */
function toAsciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

const END_PUNCTUATION = /[\p{Sentence_Terminal} ]/u;

/** Spanish also opens a sentence with a mark, and Greek ends a question with a semicolon. */
const OTHER_SENTENCE_MARKS = /[¿¡] ?|(?<=\p{Script=Greek} ?);$/gu;

function trimEndPunctuation(text: string): string {
  let end = text.length;
  while (end > 0 && END_PUNCTUATION.test(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(OTHER_SENTENCE_MARKS, "").trim();
}

/** Folds a part of an answer without trimming it, which would lose the space in "10² m". */
function foldKeepingEdges(part: string): string {
  return foldName(`|${part}|`).slice(1, -1);
}
