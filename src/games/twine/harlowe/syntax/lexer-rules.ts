import type { HarloweToken, HarloweTokenKind, LexerRule, Lookahead, PairedKind } from "./lexer.js";

/** Harlowe's letters are those of Western Europe and Hungary, and any beyond the basic plane. */
const LETTERS = String.raw`a-z\u00c0-\u00ff\u0150\u0151\u0170\u0171\ud800-\udfff`;

const WORD_CHARACTER = String.raw`[${LETTERS}\d_]`;

/** The name of a variable or a property needs a letter somewhere, so `$5` is a price. */
const NAME = String.raw`(?=[\d_]*[${LETTERS}])${WORD_CHARACTER}+`;

/** The name of a macro or a hook, which may hold hyphens. */
const HYPHENATED_NAME = String.raw`[${LETTERS}\d_-]+`;

/** A pattern that matches only where it is tried, in either case. */
function sticky(source: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(source, ...parts), "iy");
}

const INLINE_SPACE = String.raw`[^\S\n]`;
const END_OF_LINE = String.raw`${INLINE_SPACE}*(?:\n|$)`;
const FRONT_TAG = String.raw`(?:\|${HYPHENATED_NAME}[>)])?`;

/** These mean the same in prose and in code. */
const SHARED_RULES: readonly LexerRule[] = [
  { kind: "brackets", role: "opens", match: sticky`\(\$?${HYPHENATED_NAME}:(?!/)` },
  { kind: "link", match: endOfLink },
  { kind: "variable", match: sticky`[$_]${NAME}` },
  { kind: "hook", role: "opens", match: sticky`${FRONT_TAG}\[(?!=)` },
  { kind: "hook", role: "closes", match: sticky`\](?:[<(]${HYPHENATED_NAME}\|)?` },
];

const LINE_RULES: readonly LexerRule[] = [
  { kind: "rule", match: sticky`${INLINE_SPACE}*-{3,}${END_OF_LINE}` },
  { kind: "bullet", match: sticky`${INLINE_SPACE}*\*+${INLINE_SPACE}+` },
  { kind: "numeral", match: sticky`${INLINE_SPACE}*(?:0\.)+${INLINE_SPACE}+` },
  { kind: "heading", match: sticky`${INLINE_SPACE}*#{1,6}${INLINE_SPACE}*` },
  { kind: "aligner", match: sticky`${INLINE_SPACE}*(?:<?==+>|(?:=+>)?<=+)${END_OF_LINE}` },
  { kind: "column", match: sticky`${INLINE_SPACE}*(?:=+\|+=*|\|+=+|\|=+\|)${END_OF_LINE}` },
];

const BEFORE_LINE_START = new Set<HarloweTokenKind>([
  "break",
  "escaped break",
  ...LINE_RULES.map(({ kind }) => kind),
]);

const toggleRules = (kind: PairedKind, match: RegExp): LexerRule[] => [
  { kind, role: "closes", match },
  { kind, role: "opens", match },
];

export const MARKUP_LEXER_RULES: readonly LexerRule[] = [
  ...LINE_RULES.map((rule): LexerRule => {
    return { ...rule, after: (previous) => !previous || BEFORE_LINE_START.has(previous.kind) };
  }),
  { kind: "text", match: /[^\n\\<`[\]{}(|$_'/~^*]+/y },
  { kind: "escaped break", match: /\\\n\\?|\n\\/y },
  { kind: "break", match: /\n/y },
  ...SHARED_RULES,
  { kind: "endless hook", match: sticky`${FRONT_TAG}\[=+` },
  { kind: "endless collapsed", match: /\{=+/y },
  { kind: "collapsed", role: "opens", match: /\{/y },
  { kind: "collapsed", role: "closes", match: /\}/y },
  // The slashes of a web address do not begin italics.
  {
    kind: "text",
    match: /(?<=(?:https?|ftp|mailto|data|javascript):)\/\/[^\s<]+[^\s<.,:;"')\]]/iy,
  },
  ...toggleRules("bold", /''/y),
  ...toggleRules("italic", /\/\//y),
  ...toggleRules("strike", /~~/y),
  ...toggleRules("superscript", /\^\^/y),
  // Closing one star before two lets `***` end in the order that it began.
  { kind: "emphasis", role: "closes", match: /\*/y },
  ...toggleRules("strong", /\*\*/y),
  { kind: "emphasis", role: "opens", match: /\*/y },
  { kind: "verbatim", match: startingWith(/`/y, (ahead, start) => ahead.endOfVerbatim(start)) },
  { kind: "comment", match: startingWith(/<!--/y, (ahead, start) => ahead.endOfComment(start)) },
  { kind: "foreign macro", match: startingWith(/<<[^\s>]/y, endOfForeignMacro) },
  { kind: "html", match: startingWith(/<(?:\/?[a-z]|!doctype|\?xml)/iy, endOfHtml) },
  // A tag that never ends is ended with its line, or a picture's whole address would show as text.
  { kind: "html", match: /<[a-z]+ +[a-z-]+=[^\n]*/iy },
  // These are taken whole, or each of their characters would begin the same search again.
  { kind: "text", match: /`+|[$_][\d_]*/y },
];

type EndFinder = (ahead: Lookahead, start: number) => number | undefined;

function startingWith(opening: RegExp, findEnd: EndFinder): EndFinder {
  return (ahead, start) => {
    opening.lastIndex = start;
    return opening.test(ahead.text) ? findEnd(ahead, start) : undefined;
  };
}

const FOREIGN_CLOSER = />>/g;

function endOfForeignMacro(ahead: Lookahead, start: number): number | undefined {
  const close = ahead.next(FOREIGN_CLOSER, start);
  return close === Infinity ? undefined : close + 2;
}

/** What stands inside these elements is not markup. */
const RAW_TEXT_ELEMENTS = ["script", "style", "textarea"].map((name) => ({
  opening: `<${name}`,
  closing: new RegExp(`(?<=</${name})>`, "gi"),
}));

function endOfHtml(ahead: Lookahead, start: number): number | undefined {
  const end = ahead.endOfTag(start);
  if (end === undefined) return undefined;
  const tag = ahead.text.slice(start, end).match(/^<[\w-]+/)?.[0];
  const whole = RAW_TEXT_ELEMENTS.find(({ opening }) => opening === tag?.toLowerCase());
  const close = whole ? ahead.next(whole.closing, end) : Infinity;
  return close === Infinity ? end : close + 1;
}

const WORD_END = `(?!${WORD_CHARACTER})`;

const WORD_OPERATORS = [
  "is(?: not)?(?: in| an?)?",
  "does not (?:contain|match)",
  "contains|matches|and|or|not|of|its|to|into|2?bind|each|making|where|when|via|-type",
]
  .join("|")
  .replaceAll(" ", String.raw`\s+`);

/** Anywhere else, `'s` is the start of a string. */
const endsValue = (previous: HarloweToken | undefined) =>
  previous !== undefined && !["operator", "comma", "text"].includes(previous.kind);

const isPossessive = (previous: HarloweToken | undefined) =>
  previous?.kind === "operator" && /^('|it)s$/i.test(previous.text);

/** How the inside of a macro is read. A `word` is any value written without quotes or brackets. */
export const CODE_LEXER_RULES: readonly LexerRule[] = [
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
  { kind: "property", match: sticky`${NAME}`, after: isPossessive },
  { kind: "property", match: sticky`${NAME}(?=\s+of${WORD_END})` },
  // Operators from other languages are kept whole, so that the mistake can name them.
  { kind: "word", match: /[=!]==?|=[<>]|<>|&&|\|\|/y },
  { kind: "operator", match: /(?:is\s*(?:not\s*)?)?[<>]=?/iy },
  { kind: "operator", match: sticky`(?:${WORD_OPERATORS})${WORD_END}` },
  { kind: "operator", match: /[-+*/%]=?|=|\.\.\./y },
  { kind: "word", match: sticky`(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?(?:m?s)?${WORD_END}` },
  { kind: "word", match: sticky`\?${HYPHENATED_NAME}|#?${WORD_CHARACTER}+|\\.` },
];

/** Of three opening brackets, the first belongs to a hook. */
function endOfLink(ahead: Lookahead, start: number): number | undefined {
  const inside = start + 2;
  if (!ahead.text.startsWith("[[", start) || ahead.text[inside] === "[") return undefined;
  const close = ahead.next(LINK_CLOSER, inside);
  if (close === inside || close === Infinity) return undefined;
  // A bar and a lone bracket together are more likely to be named hooks.
  const isHooks = ahead.next(CLOSING_BRACKET, inside) < close && ahead.next(BAR, inside) < close;
  return isHooks ? undefined : close + 2;
}

const CLOSING_BRACKET = /\]/g;
const LINK_CLOSER = /\]\]/g;
const BAR = /\|/g;
