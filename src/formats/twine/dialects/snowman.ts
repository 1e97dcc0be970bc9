import { readMarkdownPassage } from "./markdown.js";
import { anyOf, BLOCK_COMMENT, RAW_ELEMENT, TAG } from "./patterns.js";
import type { PlainDialect } from "./plain-dialect.js";

const TEMPLATE = /<%[=-]?/g;

/** HTML is matched only so that what looks like a comment inside it is left alone. */
const COMMENT = anyOf(RAW_ELEMENT, TAG, BLOCK_COMMENT, String.raw`^\/\/.*`);

export const SNOWMAN: PlainDialect = {
  name: "Snowman",

  *codeIn(text) {
    for (const { 0: opening, index } of text.matchAll(TEMPLATE)) {
      yield { what: `the template ${opening} … %>`, offset: index };
    }
  },

  read({ name, text, textLine }, allowance) {
    // A comment leaves its line ends in one of HTML's, so that the lines below keep their numbers.
    const bare = text.replace(COMMENT, (found) =>
      found.startsWith("/") ? `<!--${found.replace(/[^\n]+/g, "")}-->` : found,
    );
    return readMarkdownPassage(bare, { passage: name, line: textLine }, allowance);
  },

  rolesOf: ({ tags }) => (["header", "footer"] as const).filter((role) => tags.includes(role)),
  isSpecial: () => false,
};
