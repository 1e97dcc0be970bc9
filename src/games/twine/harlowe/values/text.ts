import { fail } from "../story-error.js";
import type { Value } from "./value.js";

/**
 * What a seeker types must never run as markup, however the story cuts and joins it. So its
 * punctuation is kept as Unicode's 32 noncharacters, which mean nothing to the parser.
 */
const PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
const FIRST_NONCHARACTER = 0xfdd0;
const NONCHARACTERS = /[\ufdd0-\ufdef]/g;

export function escapeInput(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, (mark) =>
    String.fromCharCode(FIRST_NONCHARACTER + PUNCTUATION.indexOf(mark)),
  );
}

/** Restores the punctuation, to compare or show a text. The result must never become a value. */
export function unescapeInput(text: string): string {
  return text.replace(NONCHARACTERS, (standIn) =>
    PUNCTUATION.charAt(standIn.charCodeAt(0) - FIRST_NONCHARACTER),
  );
}

/** The datatypes that stand for one character. */
export const CHARACTER_DATATYPES: ReadonlyMap<string, RegExp> = new Map(
  Object.entries({
    alnum: /^[\p{L}\p{Nd}]$/u,
    anycase: /^\p{Changes_When_Casemapped}$/u,
    lowercase: /^\p{Changes_When_Uppercased}$/u,
    uppercase: /^\p{Changes_When_Lowercased}$/u,
    whitespace: /^\s$/,
    digit: /^\d$/,
    linebreak: /^(?:\r\n?|\n)$/,
  }),
);

/** The code point that starts at an offset, or nothing at the end of the text. */
export function characterAt(text: string, offset: number): string {
  const code = text.codePointAt(offset);
  return code === undefined ? "" : String.fromCodePoint(code);
}

/** JSON has no infinity and no negative zero, so neither may reach a save. */
export function requireFinite(result: number, cause: string): number {
  if (Number.isFinite(result)) return result + 0;
  const fault = Number.isNaN(result) ? "has no answer" : "has an answer too large to hold";
  return fail(`${cause} ${fault}. Check the numbers that it is given.`);
}

/** As in Harlowe, a blank string is 0. */
export function parseHarloweNumber(text: string): number | undefined {
  const number = Number(unescapeInput(text));
  return Number.isFinite(number) ? number + 0 : undefined;
}

/** A key as a word such as "length". No such word is long, so a long key is not read. */
export function propertyNameOf(key: Value): string {
  return typeof key === "string" && key.length <= MAX_PROPERTY_NAME_LENGTH
    ? unescapeInput(key)
    : "";
}

const MAX_PROPERTY_NAME_LENGTH = 50;
