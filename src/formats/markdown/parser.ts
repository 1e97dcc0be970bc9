import type { Env, MarkdownIt as Parser, Token } from "markdown-it";
import MarkdownIt from "markdown-it";
import { formatOverLimit } from "../limits.js";
import {
  mathPlugin,
  multiplicationPlugin,
  obsidianLinksPlugin,
  valuesPlugin,
} from "./inline-rules.js";
import type { MarkdownFile } from "./markdown-file.js";

/** Room for 150 on each of 20,000 pages. A paragraph takes about six, and a choice ten. */
export const MAX_MARKUP_TOKENS = 3_000_000;

/** A page is built and shown in one piece, and all its tokens are in memory at once. */
const MAX_SECTION_TOKENS = 300_000;

export class TokenLimitError extends Error {
  override readonly name = "TokenLimitError";
  /** Where the section starts, if it is one section that is too large. */
  readonly line: number | null;

  constructor(line: number | null) {
    const [subject, limit, fix] =
      line === null
        ? ["This file", MAX_MARKUP_TOKENS, "Split the game in two."]
        : ["This section", MAX_SECTION_TOKENS, "Split it into several pages."];
    super(`${formatOverLimit(subject, limit, "lines and Markdown marks")} ${fix}`);
    this.line = line;
  }
}

/**
 * Counts the lines, names and Markdown tokens of a file. Its size alone does not bound the memory
 * that it takes: one asterisk is a token, and a table of two kilobytes can have 60,000 cells.
 */
export class TokenBudget {
  #left = MAX_MARKUP_TOKENS;
  #section = { line: 0, left: Infinity };

  startSection(line: number): void {
    this.#section = { line, left: MAX_SECTION_TOKENS };
  }

  /** Throws, since there is no other way to stop markdown-it part of the way through a text. */
  spend(pieces = 1): void {
    this.#left -= pieces;
    this.#section.left -= pieces;
    if (this.#left < 0) throw new TokenLimitError(null);
    if (this.#section.left < 0) throw new TokenLimitError(this.#section.line);
  }
}

/** Charges each token that markdown-it makes to the budget in its `env`. */
export function tokenBudgetPlugin(markdown: Parser): void {
  markdown.block.State = class extends markdown.block.State {
    override push(type: string, tag: string, nesting: Token["nesting"]): Token {
      spendToken(this.env);
      return super.push(type, tag, nesting);
    }
  };

  markdown.inline.State = class extends markdown.inline.State {
    override push(type: string, tag: string, nesting: Token["nesting"]): Token {
      spendToken(this.env);
      return super.push(type, tag, nesting);
    }
  };

  // Looking ahead for the end of a link makes no tokens, but is slow.
  markdown.inline.ruler.before("text", "token-budget", ({ env }, isLookingAhead) => {
    if (isLookingAhead) spendToken(env);
    return false;
  });
}

function spendToken(env: Env): void {
  (env.budget as TokenBudget).spend();
}

const ADDRESS_LENGTH_PER_TOKEN = 100;

// Without underlined headings, `---` is always a rule. Raw HTML is off, so it stays text.
const markdown = new MarkdownIt({ html: false, maxNesting: 32 })
  .disable("lheading")
  .use(allowSpacesInDestinations)
  .use(multiplicationPlugin)
  .use(obsidianLinksPlugin)
  .use(valuesPlugin)
  .use(mathPlugin)
  .use(tokenBudgetPlugin);

// Addresses stay as written: most name a page or a file, and the reader checks the rest itself.
markdown.normalizeLink = (address) => address;
markdown.validateLink = () => true;

/** Blocks alone: a condition must be taken off a paragraph before its inline text is read. */
export function tokenizeBlocks(text: string, { env }: MarkdownFile): Token[] {
  const tokens: Token[] = [];
  markdown.block.parse(text, markdown, env, tokens);
  return tokens;
}

export function tokenizeInline(
  text: string,
  { env, budget, counters, format }: MarkdownFile,
): Token[] {
  env.readsMath = format >= 2;
  env.showsValues = counters.showsValues;
  const tokens: Token[] = [];
  markdown.inline.parse(text, markdown, env, tokens);
  for (const token of tokens) {
    // An address that is defined once is read again at each use.
    const address = token.attrGet("href") ?? token.attrGet("src") ?? "";
    budget.spend(Math.floor(String(address).length / ADDRESS_LENGTH_PER_TOKEN));
  }
  return tokens;
}

/** Deeper marks are dropped and their text is kept, so that no walk can overflow the stack. */
const MAX_TREE_DEPTH = 40;

export interface TokenNode {
  readonly token: Token;
  readonly children: TokenNode[];
}

/** markdown-it gives a flat run of opening and closing tokens. This nests them. */
export function buildTokenTree(tokens: readonly Token[]): TokenNode[] {
  const top: TokenNode[] = [];
  const open: TokenNode[][] = [];
  for (const token of tokens) {
    const siblings = open.at(-1) ?? top;
    const branch = { token, children: [] };
    const tooDeep = token.nesting > 0 && open.length >= MAX_TREE_DEPTH;
    if (token.nesting < 0) open.pop();
    else if (!tooDeep) siblings.push(branch);
    if (token.nesting > 0) open.push(tooDeep ? siblings : branch.children);
  }
  return top;
}

const MAX_DESTINATION_LENGTH = 300;
const END_OF_LINK = /^\s*(\)|["'].*["']\s*\)|$)/s;

/** CommonMark allows no space in a destination. Authors write `#Old Well` and `my map.png`. */
function allowSpacesInDestinations(markdown: Parser): void {
  const parseStrictly = markdown.helpers.parseLinkDestination;
  const parseLinkDestination: typeof parseStrictly = (text, start, max) => {
    const strict = parseStrictly(text, start, max);
    const rest = text.slice(start, Math.min(max, start + MAX_DESTINATION_LENGTH));
    const end = findClosingBracket(rest);
    if (end < 0 || (strict.ok && END_OF_LINK.test(rest.slice(strict.pos - start)))) return strict;
    const written = rest
      .slice(0, end)
      .replace(/\s"[^"]*"\s*$/, "")
      .trimEnd();
    return { ok: true, pos: start + written.length, str: markdown.utils.unescapeAll(written) };
  };
  markdown.helpers = { ...markdown.helpers, parseLinkDestination };
}

function findClosingBracket(text: string): number {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[()\n]/g)) {
    if (mark === "\n") break;
    depth += mark === "(" ? 1 : -1;
    if (depth < 0) return index;
  }
  return -1;
}
