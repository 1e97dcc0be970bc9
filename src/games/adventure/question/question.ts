import { type Node, plainText } from "../../../engine/node.js";
import { type Refusal, refuse } from "../../../engine/state.js";
import { type Message, msg } from "../../../text/message.js";
import { foldName } from "../../../text/names.js";

/** Typed answers are limited in length, because wrong ones are saved for the teacher. */
export const MAX_ANSWER_LENGTH = 200;

/** A question that keeps a seeker in a place until they answer it. */
export interface Question {
  readonly prompt: readonly Node[];
  /** The right answers. With options, each is the text of an option. */
  readonly answers: readonly string[];
  /** Empty where the answer is typed. */
  readonly options: readonly (readonly Node[])[];
  readonly hints: readonly (readonly Node[])[];
  readonly reward: readonly string[];
  readonly matching: AnswerMatching;
}

/** Whether an answer is right. One that is empty or no option is refused, and costs no try. */
export function judgeAnswer(question: Question, typed: string): boolean | Refusal {
  const { answers, options, matching } = question;
  if (options.length > 0) {
    const option = indexOptions(options.map(plainText), matching)(typed);
    return option === undefined ? refuseAnswer(msg("answer.pick")) : answers.includes(option);
  }
  if (typed.trim() === "") return refuseAnswer(msg("answer.empty"));
  if (typed.length > MAX_ANSWER_LENGTH) {
    return refuseAnswer(msg("answer.tooLong", { max: MAX_ANSWER_LENGTH }));
  }
  return answers.some((answer) => matchesAnswer(typed, answer, matching));
}

function refuseAnswer(message: Message): Refusal {
  return { ...refuse(message), field: "answer" };
}

/** How a typed answer is compared with the right ones. */
export interface AnswerMatching {
  /** Whether case, accents and punctuation must match too. */
  readonly exact: boolean;
  /** How far a number may be from the right one. */
  readonly within: Decimal | undefined;
  /** What the game's language writes before decimals. */
  readonly decimalMark: string;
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
  "'": "‚‛′`",
  '"': "“”„‟«»",
  "-": "−‐‑‒–—",
};

const PLAIN_FORMS = new Map(
  Object.entries(VARIANTS).flatMap(([plain, forms]) => [...forms].map((form) => [form, plain])),
);

const END_PUNCTUATION = ".?!。 ";

export function matchesAnswer(typed: string, answer: string, matching: AnswerMatching): boolean {
  if (answerKey(typed, matching) === answerKey(answer, matching)) return true;
  const { within, decimalMark } = matching;
  if (!within) return false;
  const [a, b] = [typed, answer].map((text) => parseDecimal(normaliseAnswer(text), decimalMark));
  return a !== undefined && b !== undefined && isWithin(a, b, within);
}

/** Makes a function that finds an option. An exact match wins, so "Polish" and "polish" stay two. */
export function indexOptions(options: readonly string[], matching: AnswerMatching) {
  const written = new Set(options);
  const firsts = new Map(options.toReversed().map((text) => [answerKey(text, matching), text]));
  return (text: string) => (written.has(text) ? text : firsts.get(answerKey(text, matching)));
}

/** A key that is the same for every way of writing one answer. */
function answerKey(answer: string, { exact, decimalMark }: AnswerMatching): string {
  if (exact) return answer.trim().normalize();
  const plain = normaliseAnswer(answer);
  const number = parseDecimal(plain, decimalMark);
  // The capital keeps a number apart from any text, which is folded to lower case.
  return number ? `${number.units}E${number.exponent}` : plain;
}

/** Removes what does not count in an answer: case, accents, spacing and end punctuation. */
export function normaliseAnswer(answer: string): string {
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
    .trim();
  // An answer that is only punctuation keeps it.
  return trimEndPunctuation(text) || text;
}

function trimEndPunctuation(text: string): string {
  let end = text.length;
  while (end > 0 && END_PUNCTUATION.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Folds a part of an answer without trimming it, which would lose the space in "10² m". */
function foldKeepingEdges(part: string): string {
  return foldName(`|${part}|`).slice(1, -1);
}

/** An exact decimal, `units × 10^exponent`. Floats would let 0.1 + 0.2 miss a tolerance. */
export interface Decimal {
  readonly units: bigint;
  readonly exponent: number;
}

const NUMBER = /^([+-]?) ?([\d.,' ]{1,100})(?:e([+-]?\d{1,3}))?$/i;

/** Thousands, or the lakhs and crores of India, with one separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([.,' ])(?:(?:\d{3}\1)*|(?:\d{2}\1)*)\d{3}$/;

/** Decimals may be spaced in threes. "1.5 2" is two numbers. */
const DECIMALS = /^(?:\d+|(?:\d{3} )+\d{1,3})$/;

/** The mark that a language writes before decimals. An unknown language gets "." on every host. */
export function decimalMarkOf(language: string): string {
  return new Intl.NumberFormat([language, "en"]).format(1.5).includes(",") ? "," : ".";
}

/** Reads a number as people write them. `decimalMark` decides only what could be read both ways. */
export function parseDecimal(text: string, decimalMark: string): Decimal | undefined {
  const [, sign, figures, power = "0"] = NUMBER.exec(text) ?? [];
  if (figures === undefined) return undefined;

  const last = Math.max(figures.lastIndexOf("."), figures.lastIndexOf(","));
  const mark = figures[last];
  const isOnlyMark = mark !== undefined && figures.indexOf(mark) === last;
  const isDecimal = isOnlyMark && (mark === decimalMark || !GROUPED.test(figures));
  const whole = isDecimal ? figures.slice(0, last) : figures;
  const fraction = isDecimal ? figures.slice(last + 1) : "";

  // Leading zeros make a code, such as 007, and not a number.
  const wellFormed = /^(0|[1-9]\d*|)$/.test(whole) || GROUPED.test(whole);
  if (!wellFormed || (isDecimal && !DECIMALS.test(fraction))) return undefined;
  const decimals = fraction.replaceAll(" ", "");
  const units = BigInt(`${sign}${whole.replace(/\D/g, "")}${decimals}`);
  return reduced(units, Number(power) - decimals.length);
}

/** Drops trailing zeros, so that equal numbers have equal parts. */
function reduced(units: bigint, exponent: number): Decimal {
  if (units === 0n) return { units, exponent: 0 };
  return units % 10n === 0n ? reduced(units / 10n, exponent + 1) : { units, exponent };
}

function isWithin(a: Decimal, b: Decimal, tolerance: Decimal): boolean {
  const finest = Math.min(a.exponent, b.exponent, tolerance.exponent);
  const scaled = ({ units, exponent }: Decimal) => units * 10n ** BigInt(exponent - finest);
  const difference = scaled(a) - scaled(b);
  return difference <= scaled(tolerance) && -difference <= scaled(tolerance);
}
