import { readMarkdownPassage } from "./markdown.js";
import { anyOf, RAW_ELEMENT } from "./patterns.js";
import type { CodeUse, PlainDialect } from "./plain-dialect.js";

const END_OF_VARIABLES = /^--[ \t]*$/m;
const VARIABLE = /^[ \t]*([^\s:(]{1,60})[^:\n]*:/gm;

const MODIFIER = String.raw`^\[(?!\[)(?<modifier>[^\s\]]{1,30})[^\n]*(?<!\])\]$`;
const INSERT = String.raw`(?<!\\)\{ ?(?<insert>[a-z_$][^{}:,\n]{0,60})[^{}\n]*\}`;
const CODE = anyOf(RAW_ELEMENT, MODIFIER, INSERT);

/** A fork is a run of lines such as `> [[Go on]]`, each of which stands alone. */
const FORK = /^>[ \t]*(?=\[\[)(.*)/gm;

/** Two tildes mean small capitals here, where Markdown would strike the words out. */
const SMALL_CAPITALS = /~~([^~\n]+)~~/g;

export const CHAPBOOK: PlainDialect = {
  name: "Chapbook",

  *codeIn(text) {
    const body = Math.max(text.search(END_OF_VARIABLES), 0);
    yield* variablesIn(text.slice(0, body));
    for (const { groups, index } of text.slice(body).matchAll(CODE)) {
      const offset = body + index;
      if (groups?.modifier) yield { what: `the modifier [${groups.modifier}]`, offset };
      if (groups?.insert) yield { what: `the insert {${groups.insert.trim()}}`, offset };
    }
  },

  read({ name, text, textLine }, allowance) {
    const plain = text
      .replace(END_OF_VARIABLES, "")
      .replace(FORK, "$1<br>")
      .replace(SMALL_CAPITALS, '<span style="text-transform: uppercase">$1</span>');
    return readMarkdownPassage(plain, { passage: name, line: textLine }, allowance);
  },

  rolesOf: () => [],
  isSpecial: () => false,
};

function* variablesIn(section: string): Generator<CodeUse> {
  for (const { 1: name, index } of section.matchAll(VARIABLE)) {
    yield { what: `the variable ${name}`, offset: index };
  }
}
