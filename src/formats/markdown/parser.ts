import MarkdownIt, { type Token } from "markdown-it";
import type { Draft } from "./draft.js";
import { metering } from "./metering.js";
import { spacedDestinations } from "./spaced-destinations.js";

const LETTERS_A_PIECE = 100;

// Without underlined headings, `---` is always a rule. Raw HTML is off, so it stays text.
const markdown = new MarkdownIt({ html: false, maxNesting: 32 })
  .disable("lheading")
  .use(spacedDestinations)
  .use(metering);

// Addresses stay as written: most name a page or a file, and the reader checks the rest itself.
markdown.normalizeLink = (address) => address;
markdown.validateLink = () => true;

/** Blocks alone: a condition must be taken off a paragraph before its inline text is read. */
export function parseBlocks(text: string, { env }: Draft): Token[] {
  const tokens: Token[] = [];
  markdown.block.parse(text, markdown, env, tokens);
  return tokens;
}

export function parseInline(text: string, { env, allowance }: Draft): Token[] {
  const tokens: Token[] = [];
  markdown.inline.parse(text, markdown, env, tokens);
  for (const token of tokens) {
    // An address that is defined once is read again at each use.
    const address = token.attrGet("href") ?? token.attrGet("src") ?? "";
    allowance.spend(Math.floor(String(address).length / LETTERS_A_PIECE));
  }
  return tokens;
}
