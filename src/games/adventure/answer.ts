import { fold } from "../../text/names.js";
import { type Decimal, isWithin, parseNumber } from "./number.js";

export interface Matching {
  /** Compares the text as it stands. */
  readonly exact: boolean;
  readonly within: Decimal | undefined;
  /** What the game's language writes before decimals. */
  readonly decimalMark: string;
}

/** Raised digits, signs and letters. Unicode's folding would turn x² into x2. */
const SUPERSCRIPT = /([²³¹\u2070-\u207f\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d61\u1d9b-\u1dbf]+)/u;

/** Accents and optional vowel points, but not the stroke of ≠ or the vowel signs of Indic scripts. */
const ACCENT = /[\u0300-\u0337]|[\u0339-\u036f]|[\u05b0-\u05bd]|[\u064b-\u0652]/gu;

/** What has no decomposition in Unicode, and what keyboards put in place of the plain sign. */
const VARIANTS = {
  oe: "œ",
  ae: "æ",
  o: "ø",
  l: "ł",
  d: "đ",
  h: "ħ",
  "/": "⁄",
  "'": "‚‛′`",
  '"': "“”„‟«»",
  "-": "−‐‑‒–—",
};

const PLAIN_FORMS = new Map(
  Object.entries(VARIANTS).flatMap(([plain, forms]) => [...forms].map((form) => [form, plain])),
);

const CLOSING = ".?!。 ";

export function matches(typed: string, answer: string, matching: Matching): boolean {
  if (essenceOf(typed, matching) === essenceOf(answer, matching)) return true;
  const { within, decimalMark } = matching;
  if (!within) return false;
  const [a, b] = [typed, answer].map((text) => parseNumber(plainForm(text), decimalMark));
  return a !== undefined && b !== undefined && isWithin(a, b, within);
}

/** Gives a way to find an option. Its very text comes first, so "Polish" and "polish" stay two. */
export function indexOptions(options: readonly string[], matching: Matching) {
  const written = new Set(options);
  const firsts = new Map(options.toReversed().map((text) => [essenceOf(text, matching), text]));
  return (text: string) => (written.has(text) ? text : firsts.get(essenceOf(text, matching)));
}

/** The same for all the ways of writing one answer. */
function essenceOf(answer: string, { exact, decimalMark }: Matching): string {
  if (exact) return answer.trim().normalize();
  const plain = plainForm(answer);
  const number = parseNumber(plain, decimalMark);
  // The capital keeps a number apart from any text, which is folded to lower case.
  return number ? `${number.units}E${number.exponent}` : plain;
}

/** An answer without all that does not count. */
export function plainForm(answer: string): string {
  const parts = answer
    // Folding would turn these two stand-ins for quotes into a space and a pair of primes.
    .replaceAll("´", "'")
    .replaceAll("″", '"')
    // Or 1½ would unfold into 11/2.
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .split(SUPERSCRIPT)
    .map((part, index) => (index % 2 === 1 ? part : foldKeepingEdges(part)));
  const text = parts
    .join("")
    .normalize("NFD")
    .replace(ACCENT, "")
    .replace(/[^a-z]/g, (letter) => PLAIN_FORMS.get(letter) ?? letter)
    .trim();
  // An answer that is only punctuation keeps it.
  return withoutClosing(text) || text;
}

function withoutClosing(text: string): string {
  let end = text.length;
  while (end > 0 && CLOSING.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Folding trims, and the space in "10² m" is not an outer one. */
function foldKeepingEdges(part: string): string {
  return fold(`|${part}|`).slice(1, -1);
}
