import type { ArithmeticOperator, ComparisonOperator, Expression } from "./ast.js";
import { IT_KEYWORD, literalNode, mistakeNode } from "./ast.js";
import type { HarloweToken } from "./lexer.js";

/** From the loosest hold on the values beside it to the tightest. */
const PRECEDENCE_ORDER = [
  ...(["assignment", "lambda", "type", "logic", "equality", "containment", "matching"] as const),
  ...(["order", "sum", "product", "spread", "not", "of", "possessive", "value"] as const),
];

export const PRECEDENCE = Object.fromEntries(
  PRECEDENCE_ORDER.map((name, index) => [name, index]),
) as Readonly<Record<(typeof PRECEDENCE_ORDER)[number], number>>;

export interface InfixOperator {
  readonly precedence: number;
  /** It may be written with no left side, which is then `it`. */
  readonly isComparison?: boolean;
  toNode(left: Expression, right: Expression): Expression;
}

export interface PrefixOperator {
  readonly precedence: number;
  toNode(operand: Expression): Expression;
}

type InfixEntry = readonly [string, InfixOperator];

function assignmentNode(word: "to" | "into", target: Expression, value: Expression): Expression {
  return target.kind === "assignment" || value.kind === "assignment"
    ? mistakeNode("Put a comma between one “to” or “into” and the next. To compare, write “is”.")
    : { kind: "assignment", word, target, value };
}

function comparison(
  precedence: number,
  operator: ComparisonOperator,
  ...denials: string[]
): InfixEntry[] {
  return [operator, ...denials].map((spelling) => {
    const negated = spelling !== operator;
    const toNode: InfixOperator["toNode"] = (left, right) => ({
      kind: "compare",
      operator,
      negated,
      left,
      right,
    });
    return [spelling, { precedence, isComparison: true, toNode }];
  });
}

function arithmetic(precedence: number, operator: ArithmeticOperator): InfixEntry[] {
  const toNode: InfixOperator["toNode"] = (left, right) => ({
    kind: "arithmetic",
    operator,
    left,
    right,
  });
  const update: InfixOperator["toNode"] = (target, right) =>
    assignmentNode("to", target, toNode(IT_KEYWORD, right));
  return [
    [operator, { precedence, toNode }],
    [`${operator}=`, { precedence: PRECEDENCE.assignment, toNode: update }],
  ];
}

const infix = (
  spelling: string,
  precedence: number,
  toNode: InfixOperator["toNode"],
): InfixEntry => [spelling, { precedence, toNode }];

export const INFIX_OPERATORS: ReadonlyMap<string, InfixOperator> = new Map([
  infix("to", PRECEDENCE.assignment, (target, value) => assignmentNode("to", target, value)),
  infix("=", PRECEDENCE.assignment, (target, value) => assignmentNode("to", target, value)),
  infix("into", PRECEDENCE.assignment, (value, target) => assignmentNode("into", target, value)),
  infix("-type", PRECEDENCE.type, (datatype, operand) => ({ kind: "typed", datatype, operand })),
  ...(["and", "or"] as const).map((operator) =>
    infix(operator, PRECEDENCE.logic, (left, right) => ({ kind: "logic", operator, left, right })),
  ),
  ...comparison(PRECEDENCE.equality, "is", "is not"),
  ...comparison(PRECEDENCE.containment, "contains", "does not contain"),
  ...comparison(PRECEDENCE.containment, "is in", "is not in"),
  ...comparison(PRECEDENCE.matching, "is a", "is not a"),
  ...comparison(PRECEDENCE.matching, "matches", "does not match"),
  ...(["<", ">", "<=", ">="] as const).flatMap((sign) =>
    comparison(PRECEDENCE.order, sign, `is not${sign}`),
  ),
  ...(["+", "-"] as const).flatMap((sign) => arithmetic(PRECEDENCE.sum, sign)),
  ...(["*", "/", "%"] as const).flatMap((sign) => arithmetic(PRECEDENCE.product, sign)),
  infix("of", PRECEDENCE.of, (key, owner) => ({ kind: "property", owner, key })),
  infix("'s", PRECEDENCE.possessive, (owner, key) => ({ kind: "property", owner, key })),
]);

const prefix = (spelling: string, precedence: number, toNode: PrefixOperator["toNode"]) =>
  [spelling, { precedence, toNode }] as const;

export const PREFIX_OPERATORS: ReadonlyMap<string, PrefixOperator> = new Map([
  prefix("...", PRECEDENCE.spread, (operand) => ({ kind: "spread", operand })),
  prefix("bind", PRECEDENCE.spread, (operand) => ({ kind: "bind", operand, twoWay: false })),
  prefix("2bind", PRECEDENCE.spread, (operand) => ({ kind: "bind", operand, twoWay: true })),
  prefix("not", PRECEDENCE.not, (operand) => ({ kind: "not", operand })),
  prefix("-", PRECEDENCE.not, (operand) => ({ kind: "negative", operand })),
  // A plus sign changes nothing, but it does insist on a number.
  prefix("+", PRECEDENCE.not, (right) => ({
    kind: "arithmetic",
    operator: "*",
    left: literalNode(1),
    right,
  })),
  prefix("its", PRECEDENCE.value, (key) => ({ kind: "property", owner: IT_KEYWORD, key })),
]);

/** The one spelling by which the tables know an operator. It is empty for any other token. */
export function canonicalOperator(token: HarloweToken | undefined): string {
  if (token?.kind !== "operator") return "";
  return token.text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ an$/, " a")
    .replace(/^is ?(not)? ?(?=[<>])/, (_, not) => (not ? "is not" : ""));
}
