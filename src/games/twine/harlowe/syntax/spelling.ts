/** Harlowe's letters are those of Western Europe and Hungary, and any beyond the basic plane. */
const LETTERS = String.raw`a-z\u00c0-\u00ff\u0150\u0151\u0170\u0171\ud800-\udfff`;

export const WORD_PART = String.raw`[${LETTERS}\d_]`;

/** The name of a variable or a property needs a letter somewhere, so `$5` is a price. */
export const NAME = String.raw`(?=[\d_]*[${LETTERS}])${WORD_PART}+`;

/** The name of a macro or a hook, which may hold hyphens. */
export const LOOSE_NAME = String.raw`[${LETTERS}\d_-]+`;

/** A pattern that matches only where it is tried, in either case. */
export function sticky(source: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(source, ...parts), "iy");
}
