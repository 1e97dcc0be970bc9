import MarkdownIt from "markdown-it";
import { sanitiseHtml } from "../../../games/twine/markup/html.js";
import type { MarkupBody, PassageLocation, RawPiece } from "../../../games/twine/markup/piece.js";
import { type TokenBudget, tokenBudgetPlugin } from "../../markdown/parser.js";
import { createLineCounter } from "../../text.js";
import type { CodeUse, MarkupOnlyDialect } from "./dialect.js";
import {
  BLOCK_COMMENT,
  HTML_COMMENT,
  HTML_TAG,
  makeLinkPiece,
  matchAnyOf,
  SCRIPT_OR_STYLE,
  splitTwineLink,
  TWINE_LINK,
} from "./dialect.js";

const END_OF_VARIABLES = /^--[ \t]*$/m;
const VARIABLE = /^[ \t]*([^\s:(]{1,60})[^:\n]*:/gm;

const MODIFIER = String.raw`^\[(?!\[)(?<modifier>[^\s\]]{1,30})[^\n]*(?<!\])\]$`;
const INSERT = String.raw`(?<!\\)\{ ?(?<insert>[a-z_$][^{}:,\n]{0,60})[^{}\n]*\}`;
const CHAPBOOK_CODE = matchAnyOf(SCRIPT_OR_STYLE, MODIFIER, INSERT);

/** A fork is a run of lines such as `> [[Go on]]`, each of which stands alone. */
const FORK = /^>[ \t]*(?=\[\[)(.*)/gm;

/** Two tildes mean small capitals here, where Markdown would strike the words out. */
const SMALL_CAPITALS = /~~([^~\n]+)~~/g;

export const CHAPBOOK: MarkupOnlyDialect = {
  name: "Chapbook",

  *findCode(text) {
    const body = Math.max(text.search(END_OF_VARIABLES), 0);
    yield* variablesIn(text.slice(0, body));
    for (const { groups, index } of text.slice(body).matchAll(CHAPBOOK_CODE)) {
      const offset = body + index;
      if (groups?.modifier) yield { what: `the modifier [${groups.modifier}]`, offset };
      if (groups?.insert) yield { what: `the insert {${groups.insert.trim()}}`, offset };
    }
  },

  read({ name, text, textLine }, budget) {
    const plain = text
      .replace(END_OF_VARIABLES, "")
      .replace(FORK, "$1<br>")
      .replace(SMALL_CAPITALS, '<span style="text-transform: uppercase">$1</span>');
    return readMarkdownPassage(plain, { passage: name, line: textLine }, budget);
  },

  rolesOf: () => [],
  isSpecial: () => false,
};

function* variablesIn(section: string): Generator<CodeUse> {
  for (const { 1: name, index } of section.matchAll(VARIABLE)) {
    yield { what: `the variable ${name}`, offset: index };
  }
}

const TEMPLATE = /<%[=-]?/g;

/** HTML is matched only so that what looks like a comment inside it is left alone. */
const SNOWMAN_COMMENT = matchAnyOf(SCRIPT_OR_STYLE, HTML_TAG, BLOCK_COMMENT, String.raw`^\/\/.*`);

export const SNOWMAN: MarkupOnlyDialect = {
  name: "Snowman",

  *findCode(text) {
    for (const { 0: opening, index } of text.matchAll(TEMPLATE)) {
      yield { what: `the template ${opening} … %>`, offset: index };
    }
  },

  read({ name, text, textLine }, budget) {
    // A comment leaves its line ends in one of HTML's, so that the lines below keep their numbers.
    const bare = text.replace(SNOWMAN_COMMENT, (found) =>
      found.startsWith("/") ? `<!--${found.replace(/[^\n]+/g, "")}-->` : found,
    );
    return readMarkdownPassage(bare, { passage: name, line: textLine }, budget);
  },

  rolesOf: ({ tags }) => (["header", "footer"] as const).filter((role) => tags.includes(role)),
  isSpecial: () => false,
};

// Indented HTML is far commoner in a story than indented code.
const markdown = new MarkdownIt({ html: false, maxNesting: 32 })
  .disable("code")
  .use(tokenBudgetPlugin);

// The sanitiser judges every address, and tells the author of those that it drops.
markdown.normalizeLink = (address) => address;
markdown.validateLink = () => true;

/**
 * Links and HTML cross markdown-it as numbers, behind a character that no text may hold.
 * They end in punctuation as they did, so that emphasis opens and closes beside them.
 */
const PLACEHOLDER = /§\uFDD0(\d+)§/g;
const NOT_MARKDOWN = matchAnyOf(HTML_COMMENT, SCRIPT_OR_STYLE, TWINE_LINK, HTML_TAG, "\uFDD0");

/** Where a slot can only be the text that it stood for. */
const CODE_OR_TAG = /<code[^<>]*>[^<]*|<[^<>]*>/g;

interface MaskedText {
  readonly written: string;
  readonly spot: PassageLocation;
}

/** Reads Markdown with Twine's links and raw HTML in it, as Chapbook and Snowman have it. */
function readMarkdownPassage(
  text: string,
  spot: PassageLocation,
  budget: TokenBudget,
  as: "render" | "renderInline" = "render",
): MarkupBody {
  const lineAt = createLineCounter(text, spot.line);
  const slots: MaskedText[] = [];
  const masked = text.replace(NOT_MARKDOWN, (written, offset: number) => {
    if (written.length === 1 || written.startsWith("<!--")) return "";
    budget.spend();
    return `§\uFDD0${slots.push({ written, spot: { ...spot, line: lineAt(offset) } }) - 1}§`;
  });

  const asWritten = (_: string, index: string) =>
    markdown.utils.escapeHtml(slots[Number(index)]?.written ?? "");
  const html = markdown[as](masked, { budget })
    .replace(CODE_OR_TAG, (literal) => literal.replace(PLACEHOLDER, asWritten))
    .replace(/(<\/?(?:p|h\d|[uo]l|li|blockquote|pre|hr|br|t[a-z]+)>)\n/g, "$1");

  const items = html.split(PLACEHOLDER).map((part, index): RawPiece => {
    const slot = index % 2 === 1 ? slots[Number(part)] : undefined;
    if (!slot?.written.startsWith("[[")) {
      return { kind: "html", html: slot?.written ?? part, spot: slot?.spot ?? spot };
    }
    const { label, to } = splitTwineLink(slot.written);
    return makeLinkPiece(
      to,
      readMarkdownPassage(label, slot.spot, budget, "renderInline"),
      slot.spot,
    );
  });
  return sanitiseHtml(items);
}
