import { truncate } from "../../../../text/format.js";
import { type Expression, mistakeNode } from "./ast.js";
import type { HarloweToken } from "./lexer.js";

/** What Harlowe writes for the operators of other languages. */
const FOREIGN_OPERATORS = new Map(
  Object.entries({
    is: "== === eq are equals",
    "is not": "!= !== <> neq isnot",
    "is a": "isa",
    ">=": "=> gte",
    "<=": "=< lte",
    ">": "gt",
    "<": "lt",
    and: "&& &",
    or: "|| |",
    not: "!",
    "*": "x",
  }).flatMap(([ours, theirs]) => theirs.split(" ").map((word) => [word, ours] as const)),
);

const MAX_QUOTE_LENGTH = 40;

function quoteCode(code: string): string {
  return `“${truncate(code, MAX_QUOTE_LENGTH)}”`;
}

export function unknownWordMistake(word: string): Expression {
  const translation = FOREIGN_OPERATORS.get(word.toLowerCase());
  if (translation) return mistakeNode(`Harlowe has no ${quoteCode(word)}. Write “${translation}”.`);
  if (/^["']/.test(word))
    return mistakeNode(`The string ${quoteCode(word)} needs its closing quote.`);
  if (/^[([]|\[$/.test(word)) return mistakeNode(`${quoteCode(word)} needs its closing bracket.`);
  if (/^[“”‘’]/.test(word)) return mistakeNode('A string needs straight quotes, as in "word".');
  if (word === ".") return mistakeNode("A macro cannot hold JavaScript. For “.”, write “'s”.");
  if (/^\d+(st|nd|rd|th)/i.test(word)) {
    return mistakeNode(`${quoteCode(word)} needs something to be a part of, as in “$list's 1st”.`);
  }
  if (!/^\p{L}/u.test(word))
    return mistakeNode(`${quoteCode(word)} has no meaning inside a macro.`);
  return mistakeNode(
    `Harlowe does not know the word ${quoteCode(word)}. Put text in quotes, and $ before a variable.`,
  );
}

export function missingValueMistake(
  previous: HarloweToken | undefined,
  next: HarloweToken | undefined,
): Expression {
  const sides = [
    previous && `after ${quoteCode(previous.text)}`,
    next && `before ${quoteCode(next.text)}`,
  ];
  return mistakeNode(`A value is missing ${sides.filter(Boolean).join(" and ")}.`);
}

export function missingCommaMistake({ text, closer }: HarloweToken): Expression {
  const code = closer ? `${text}…${closer}` : text;
  return mistakeNode(`A comma or an operator is missing before ${quoteCode(code)}.`);
}

export function foreignMacroMistake(macro: string): Expression {
  return mistakeNode(
    `${quoteCode(macro)} is written for Twine 1 or SugarCube. A Harlowe macro looks like (set: $a to 1).`,
  );
}

export const MAX_EXPRESSION_DEPTH = 200;

export const EXPRESSION_TOO_DEEP = mistakeNode(
  `This code is more than ${MAX_EXPRESSION_DEPTH} steps deep. Keep a part of it in a variable.`,
);
