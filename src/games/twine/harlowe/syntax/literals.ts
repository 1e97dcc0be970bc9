import { NAMED_COLOURS, parseColour } from "../../markup/css.js";
import type { Expression, HarloweKeyword } from "./ast.js";
import { literalNode, mistakeNode, normaliseName } from "./ast.js";
import { unknownWordMistake } from "./mistakes.js";

const KEYWORDS = new Map<string, HarloweKeyword>([
  ["it", "it"],
  ["time", "time"],
  ["pos", "pos"],
  ...(["turns", "visits", "exits"] as const).flatMap((name) => [
    [name, name] as const,
    [name.slice(0, -1), name] as const,
  ]),
]);

/** The spellings of each datatype, with the one that names it first. */
const DATATYPES = new Map(
  [
    ..."num/number str/string bool/boolean dm/datamap ds/dataset int/integer".split(" "),
    ..."alnum/alphanumeric colour/color linebreak/newline array any anycase".split(" "),
    ..."lowercase uppercase whitespace digit empty even odd const changer command".split(" "),
    ..."lambda macro codehook datatype gradient".split(" "),
  ].flatMap((entry) => {
    const spellings = entry.split("/");
    return spellings.map((spelling) => [spelling, spellings[0]] as const);
  }),
);

/** A number, a hook's name, a colour, or a word that the language knows. */
export function parseWordToken(written: string): Expression {
  const word = written.toLowerCase();
  const [, digits, unit] = word.match(/^([\d.]+(?:e[-+]?\d+)?)(m?s)?$/) ?? [];
  if (digits) {
    const number = Number(digits) * (unit === "s" ? 1000 : 1);
    return Number.isFinite(number) ? literalNode(number) : mistakeNode("This number is too large.");
  }
  if (word === "true" || word === "false") return literalNode(word === "true");
  if (word.startsWith("?")) {
    return literalNode({ type: "hook name", names: [{ name: normaliseName(word.slice(1)) }] });
  }
  const keyword = KEYWORDS.get(word);
  if (keyword) return { kind: "keyword", name: keyword };
  const datatype = DATATYPES.get(word);
  if (datatype) return literalNode({ type: "datatype", name: datatype });
  const isColour = NAMED_COLOURS.has(word) || /^#([\da-f]{3}){1,2}$/.test(word);
  const rgba = isColour && parseColour(word);
  return rgba ? literalNode({ type: "colour", rgba }) : unknownWordMistake(written);
}

/** A backslash before a real line break stays, for it joins the lines when they are printed. */
const ESCAPES = new Map(
  Object.entries({ n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", v: "\v", "\n": "\\\n" }),
);

const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{(?:10|[\da-fA-F])?[\da-fA-F]{1,4}\}|.)/gs;

export function parseStringToken(quoted: string): Expression {
  return literalNode(
    quoted.slice(1, -1).replace(ESCAPE, (_, code: string) => {
      if (code.length === 1) return ESCAPES.get(code) ?? code;
      return String.fromCodePoint(Number.parseInt(code.replace(/[xu{}]/g, ""), 16));
    }),
  );
}
