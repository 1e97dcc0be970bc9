import MarkdownIt, { type Env, type Token } from "markdown-it";

const LONGEST_SPACED_DESTINATION = 300;
const END_OF_LINK = /^\s*(\)|["'].*["']\s*\)|$)/s;

// Without underlined headings, `---` is always a rule. Raw HTML is off, so it stays text.
const markdown = new MarkdownIt({ html: false }).disable("lheading");

// Addresses stay as written: most name a page or a file, and the rest are checked when shown.
markdown.normalizeLink = (address) => address;

const strictDestination = markdown.helpers.parseLinkDestination;

/** CommonMark allows no space in a destination. Authors write `#Old Well` and `my map.png`. */
const parseLinkDestination: typeof strictDestination = (text, start, max) => {
  const strict = strictDestination(text, start, max);
  const rest = text.slice(start, Math.min(max, start + LONGEST_SPACED_DESTINATION));
  const end = closingBracketIn(rest);
  if (end < 0 || (strict.ok && END_OF_LINK.test(rest.slice(strict.pos - start)))) return strict;
  const written = rest
    .slice(0, end)
    .replace(/\s+"[^"]*"\s*$/, "")
    .trimEnd();
  return { ok: true, pos: start + written.length, str: markdown.utils.unescapeAll(written) };
};
markdown.helpers = { ...markdown.helpers, parseLinkDestination };

function closingBracketIn(text: string): number {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[()\n]/g)) {
    if (mark === "\n") break;
    depth += mark === "(" ? 1 : -1;
    if (depth < 0) return index;
  }
  return -1;
}

/** Blocks alone: a condition must be taken off a paragraph before its inline text is read. */
export function parseBlocks(text: string, env: Env): Token[] {
  const tokens: Token[] = [];
  markdown.block.parse(text.replaceAll("\0", "\ufffd"), markdown, env, tokens);
  return tokens;
}

export function parseInline(text: string, env: Env): Token[] {
  const tokens: Token[] = [];
  markdown.inline.parse(text, markdown, env, tokens);
  return tokens;
}
