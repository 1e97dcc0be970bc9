import {
  type Arithmetic,
  type Comparison,
  type Expression,
  IT,
  literal,
  mistake,
} from "./expression.js";
import type { Token } from "./token.js";

/** From the loosest hold on the values beside it to the tightest. */
const LEVELS = [
  ...(["assignment", "lambda", "type", "logic", "equality", "containment", "matching"] as const),
  ...(["order", "sum", "product", "spread", "not", "of", "possessive", "value"] as const),
];

export const LEVEL = Object.fromEntries(LEVELS.map((name, index) => [name, index])) as Readonly<
  Record<(typeof LEVELS)[number], number>
>;

export interface Infix {
  readonly level: number;
  /** It may be written with no left side, which is then `it`. */
  readonly compares?: boolean;
  join(left: Expression, right: Expression): Expression;
}

export interface Prefix {
  readonly level: number;
  apply(operand: Expression): Expression;
}

type Entry = readonly [string, Infix];

function assign(word: "to" | "into", target: Expression, value: Expression): Expression {
  return target.kind === "assignment" || value.kind === "assignment"
    ? mistake("Put a comma between one “to” or “into” and the next. To compare, write “is”.")
    : { kind: "assignment", word, target, value };
}

function comparison(level: number, operator: Comparison, ...denials: string[]): Entry[] {
  return [operator, ...denials].map((spelling) => {
    const negated = spelling !== operator;
    const join: Infix["join"] = (left, right) => ({
      kind: "compare",
      operator,
      negated,
      left,
      right,
    });
    return [spelling, { level, compares: true, join }];
  });
}

function arithmetic(level: number, operator: Arithmetic): Entry[] {
  const join: Infix["join"] = (left, right) => ({ kind: "arithmetic", operator, left, right });
  const update: Infix["join"] = (target, right) => assign("to", target, join(IT, right));
  return [
    [operator, { level, join }],
    [`${operator}=`, { level: LEVEL.assignment, join: update }],
  ];
}

const infix = (spelling: string, level: number, join: Infix["join"]): Entry => [
  spelling,
  { level, join },
];

export const INFIXES: ReadonlyMap<string, Infix> = new Map([
  infix("to", LEVEL.assignment, (target, value) => assign("to", target, value)),
  infix("=", LEVEL.assignment, (target, value) => assign("to", target, value)),
  infix("into", LEVEL.assignment, (value, target) => assign("into", target, value)),
  infix("-type", LEVEL.type, (datatype, operand) => ({ kind: "typed", datatype, operand })),
  ...(["and", "or"] as const).map((operator) =>
    infix(operator, LEVEL.logic, (left, right) => ({ kind: "logic", operator, left, right })),
  ),
  ...comparison(LEVEL.equality, "is", "is not"),
  ...comparison(LEVEL.containment, "contains", "does not contain"),
  ...comparison(LEVEL.containment, "is in", "is not in"),
  ...comparison(LEVEL.matching, "is a", "is not a"),
  ...comparison(LEVEL.matching, "matches", "does not match"),
  ...(["<", ">", "<=", ">="] as const).flatMap((sign) =>
    comparison(LEVEL.order, sign, `is not${sign}`),
  ),
  ...(["+", "-"] as const).flatMap((sign) => arithmetic(LEVEL.sum, sign)),
  ...(["*", "/", "%"] as const).flatMap((sign) => arithmetic(LEVEL.product, sign)),
  infix("of", LEVEL.of, (key, owner) => ({ kind: "property", owner, key })),
  infix("'s", LEVEL.possessive, (owner, key) => ({ kind: "property", owner, key })),
]);

const prefix = (spelling: string, level: number, apply: Prefix["apply"]) =>
  [spelling, { level, apply }] as const;

export const PREFIXES: ReadonlyMap<string, Prefix> = new Map([
  prefix("...", LEVEL.spread, (operand) => ({ kind: "spread", operand })),
  prefix("bind", LEVEL.spread, (operand) => ({ kind: "bind", operand, twoWay: false })),
  prefix("2bind", LEVEL.spread, (operand) => ({ kind: "bind", operand, twoWay: true })),
  prefix("not", LEVEL.not, (operand) => ({ kind: "not", operand })),
  prefix("-", LEVEL.not, (operand) => ({ kind: "negative", operand })),
  // A plus sign changes nothing, but it does insist on a number.
  prefix("+", LEVEL.not, (right) => ({
    kind: "arithmetic",
    operator: "*",
    left: literal(1),
    right,
  })),
  prefix("its", LEVEL.value, (key) => ({ kind: "property", owner: IT, key })),
]);

/** The one spelling by which the tables know an operator. It is empty for any other token. */
export function spellingOf(token: Token | undefined): string {
  if (token?.kind !== "operator") return "";
  return token.text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ an$/, " a")
    .replace(/^is ?(not)? ?(?=[<>])/, (_, not) => (not ? "is not" : ""));
}
