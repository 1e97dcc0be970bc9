/** The datatypes that stand for one character. */
export const CHARACTER_TYPES: ReadonlyMap<string, RegExp> = new Map(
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
