import { fold } from "../../engine/fold.js";
import { type Decimal, isWithin, parseNumber, ZERO } from "./number.js";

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
const PLAIN_FORMS = new Map(
  Object.entries({ oe: "œ", ae: "æ", o: "ø", l: "ł", d: "đ", h: "ħ", "/": "⁄" })
    .concat(Object.entries({ "'": "‚‛′", '"': "“”„‟«»", "-": "−‐‑‒–—" }))
    .flatMap(([plain, forms]) => [...forms].map((form) => [form, plain] as const)),
);

export function matches(typed: string, answer: string, matching: Matching): boolean {
  if (matching.exact) return typed.trim().normalize() === answer.normalize();
  const [given, wanted] = [plainForm(typed), plainForm(answer)];
  const [a, b] = [given, wanted].map((text) => parseNumber(text, matching.decimalMark));
  return a && b ? isWithin(a, b, matching.within ?? ZERO) : given === wanted;
}

/** An answer without all that does not count. */
export function plainForm(answer: string): string {
  const parts = answer
    // Or 1½ would unfold into 11/2.
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .split(SUPERSCRIPT)
    .map((part, index) => (index % 2 === 1 ? part : foldKeepingEdges(part)));
  const letters = [...parts.join("").normalize("NFD").replace(ACCENT, "")];
  const text = letters
    .map((letter) => PLAIN_FORMS.get(letter) ?? letter)
    .join("")
    .trim();
  // An answer that is only punctuation keeps it.
  const end = [...text].findLastIndex((letter) => !".?!。 ".includes(letter)) + 1;
  return end === 0 ? text : [...text].slice(0, end).join("");
}

/** Folding trims, and the space in "10² m" is not an outer one. */
function foldKeepingEdges(part: string): string {
  return fold(`|${part}|`).slice(1, -1);
}
