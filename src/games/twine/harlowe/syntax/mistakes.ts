import { type Expression, mistake } from "./expression.js";
import type { Token } from "./token.js";

/** What Harlowe writes for the operators of other languages. */
const TRANSLATIONS = new Map(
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

const LONGEST_QUOTE = 40;

function quote(code: string): string {
  return `“${code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)}…` : code}”`;
}

export function unknownWord(word: string): Expression {
  const translation = TRANSLATIONS.get(word.toLowerCase());
  if (translation) return mistake(`Harlowe has no ${quote(word)}. Write “${translation}”.`);
  if (/^["']/.test(word)) return mistake(`The string ${quote(word)} needs its closing quote.`);
  if (/^[([]|\[$/.test(word)) return mistake(`${quote(word)} needs its closing bracket.`);
  if (/^[“”‘’]/.test(word)) return mistake('A string needs straight quotes, as in "word".');
  if (word === ".") return mistake("A macro cannot hold JavaScript. For “.”, write “'s”.");
  if (/^\d+(st|nd|rd|th)/i.test(word)) {
    return mistake(`${quote(word)} needs something to be a part of, as in “$list's 1st”.`);
  }
  if (!/^\p{L}/u.test(word)) return mistake(`${quote(word)} has no meaning inside a macro.`);
  return mistake(
    `Harlowe does not know the word ${quote(word)}. Put text in quotes, and $ before a variable.`,
  );
}

export function missingValue(previous: Token | undefined, next: Token | undefined): Expression {
  const sides = [previous && `after ${quote(previous.text)}`, next && `before ${quote(next.text)}`];
  return mistake(`A value is missing ${sides.filter(Boolean).join(" and ")}.`);
}

export function missingComma({ text, closer }: Token): Expression {
  const code = closer ? `${text}…${closer}` : text;
  return mistake(`A comma or an operator is missing before ${quote(code)}.`);
}

export function foreignMacro(macro: string): Expression {
  return mistake(
    `${quote(macro)} is written for Twine 1 or SugarCube. A Harlowe macro looks like (set: $a to 1).`,
  );
}
