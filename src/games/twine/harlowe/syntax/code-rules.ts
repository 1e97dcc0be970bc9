import { SHARED_RULES } from "./prose-rules.js";
import { LOOSE_NAME, NAME, sticky, WORD_PART } from "./spelling.js";
import type { Rule, Token } from "./token.js";

const WORD_END = `(?!${WORD_PART})`;

const WORD_OPERATORS = [
  "is(?: not)?(?: in| an?)?",
  "does not (?:contain|match)",
  "contains|matches|and|or|not|of|its|to|into|2?bind|each|making|where|when|via|-type",
]
  .join("|")
  .replaceAll(" ", String.raw`\s+`);

/** Anywhere else, `'s` is the start of a string. */
const endsValue = (previous: Token | undefined) =>
  previous !== undefined && !["operator", "comma", "text"].includes(previous.kind);

const awaitsProperty = (previous: Token | undefined) =>
  previous?.kind === "operator" && /^('|it)s$/i.test(previous.text);

/** How the inside of a macro is read. A `word` is any value written without quotes or brackets. */
export const CODE_RULES: readonly Rule[] = [
  { kind: "space", match: /[^\S\n]+/y },
  { kind: "break", match: /\n/y },
  { kind: "comma", match: /,/y },
  ...SHARED_RULES,
  { kind: "brackets", role: "opens", match: /\(/y },
  { kind: "brackets", role: "closes", match: /\)/y },
  { kind: "operator", match: /'s(?=[\s(])/iy, after: endsValue },
  { kind: "string", match: /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'/sy },
  // A string that is never closed runs to the end of the text.
  { kind: "text", match: /["'].*/sy },
  { kind: "property", match: sticky`${NAME}`, after: awaitsProperty },
  { kind: "property", match: sticky`${NAME}(?=\s+of${WORD_END})` },
  // Operators from other languages are kept whole, so that the mistake can name them.
  { kind: "word", match: /[=!]==?|=[<>]|<>|&&|\|\|/y },
  { kind: "operator", match: /(?:is\s*(?:not\s*)?)?[<>]=?/iy },
  { kind: "operator", match: sticky`(?:${WORD_OPERATORS})${WORD_END}` },
  { kind: "operator", match: /[-+*/%]=?|=|\.\.\./y },
  { kind: "word", match: sticky`(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?(?:m?s)?${WORD_END}` },
  { kind: "word", match: sticky`\?${LOOSE_NAME}|#?${WORD_PART}+|\\.` },
];
