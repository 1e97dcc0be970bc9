import { endOfLink } from "./link.js";
import type { Lookahead } from "./lookahead.js";
import { LOOSE_NAME, NAME, sticky } from "./spelling.js";
import type { Pair, Rule, TokenKind } from "./token.js";

const GAP = String.raw`[^\S\n]`;
const END_OF_LINE = String.raw`${GAP}*(?:\n|$)`;
const FRONT_TAG = String.raw`(?:\|${LOOSE_NAME}[>)])?`;

/** These mean the same in prose and in code. */
export const SHARED_RULES: readonly Rule[] = [
  { kind: "brackets", role: "opens", match: sticky`\(\$?${LOOSE_NAME}:(?!/)` },
  { kind: "link", match: endOfLink },
  { kind: "variable", match: sticky`[$_]${NAME}` },
  { kind: "hook", role: "opens", match: sticky`${FRONT_TAG}\[(?!=)` },
  { kind: "hook", role: "closes", match: sticky`\](?:[<(]${LOOSE_NAME}\|)?` },
];

const LINE_RULES: readonly Rule[] = [
  { kind: "rule", match: sticky`${GAP}*-{3,}${END_OF_LINE}` },
  { kind: "bullet", match: sticky`${GAP}*\*+${GAP}+` },
  { kind: "numeral", match: sticky`${GAP}*(?:0\.)+${GAP}+` },
  { kind: "heading", match: sticky`${GAP}*#{1,6}${GAP}*` },
  { kind: "aligner", match: sticky`${GAP}*(?:<?==+>|(?:=+>)?<=+)${END_OF_LINE}` },
  { kind: "column", match: sticky`${GAP}*(?:=+\|+=*|\|+=+|\|=+\|)${END_OF_LINE}` },
];

const LINE_STARTERS = new Set<TokenKind>([
  "break",
  "escaped break",
  ...LINE_RULES.map(({ kind }) => kind),
]);

const either = (kind: Pair, match: RegExp): Rule[] => [
  { kind, role: "closes", match },
  { kind, role: "opens", match },
];

export const PROSE_RULES: readonly Rule[] = [
  ...LINE_RULES.map((rule): Rule => {
    return { ...rule, after: (previous) => !previous || LINE_STARTERS.has(previous.kind) };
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
  ...either("bold", /''/y),
  ...either("italic", /\/\//y),
  ...either("strike", /~~/y),
  ...either("superscript", /\^\^/y),
  // Closing one star before two lets `***` end in the order that it began.
  { kind: "emphasis", role: "closes", match: /\*/y },
  ...either("strong", /\*\*/y),
  { kind: "emphasis", role: "opens", match: /\*/y },
  { kind: "verbatim", match: begunBy(/`/y, (ahead, start) => ahead.endOfVerbatim(start)) },
  { kind: "comment", match: begunBy(/<!--/y, (ahead, start) => ahead.endOfComment(start)) },
  { kind: "foreign macro", match: begunBy(/<<[^\s>]/y, endOfForeignMacro) },
  { kind: "html", match: begunBy(/<(?:\/?[a-z]|!doctype|\?xml)/iy, endOfHtml) },
  // A tag that never ends is ended with its line, or a picture's whole address would show as text.
  { kind: "html", match: /<[a-z]+ +[a-z-]+=[^\n]*/iy },
  // These are taken whole, or each of their characters would begin the same search again.
  { kind: "text", match: /`+|[$_][\d_]*/y },
];

type Finder = (ahead: Lookahead, start: number) => number | undefined;

function begunBy(opening: RegExp, findEnd: Finder): Finder {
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
const WHOLE_ELEMENTS = ["script", "style", "textarea"].map((name) => ({
  opening: `<${name}`,
  closing: new RegExp(`(?<=</${name})>`, "gi"),
}));

function endOfHtml(ahead: Lookahead, start: number): number | undefined {
  const end = ahead.endOfTag(start);
  if (end === undefined) return undefined;
  const tag = ahead.text.slice(start, end).match(/^<[\w-]+/)?.[0];
  const whole = WHOLE_ELEMENTS.find(({ opening }) => opening === tag?.toLowerCase());
  const close = whole ? ahead.next(whole.closing, end) : Infinity;
  return close === Infinity ? end : close + 1;
}
