import type { HookPiece } from "../../markup/piece.js";
import type { Value } from "../values/value.js";

export type ComparisonOperator =
  "is" | "contains" | "is in" | "is a" | "matches" | "<" | ">" | "<=" | ">=";

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%";

export type HarloweKeyword = "it" | "time" | "turns" | "visits" | "exits" | "pos";

/** What can stand inside a macro's brackets. */
export type Expression =
  | { readonly kind: "literal"; readonly value: Value }
  | { readonly kind: "keyword"; readonly name: HarloweKeyword }
  | VariableExpression
  | CallExpression
  | PropertyExpression
  | CompareExpression
  | LogicExpression
  | AssignmentExpression
  | LambdaExpression
  | { readonly kind: "hook"; readonly hook: HookPiece }
  | { readonly kind: "group" | "not" | "negative" | "spread"; readonly operand: Expression }
  | { readonly kind: "bind"; readonly operand: Expression; readonly twoWay: boolean }
  | { readonly kind: "typed"; readonly datatype: Expression; readonly operand: Expression }
  | ({ readonly kind: "arithmetic"; readonly operator: ArithmeticOperator } & BinaryOperands)
  | { readonly kind: "mistake"; readonly message: string };

interface BinaryOperands {
  readonly left: Expression;
  readonly right: Expression;
}

interface VariableExpression {
  readonly kind: "variable";
  /** With its `$` or `_`. */
  readonly name: string;
}

export interface CallExpression {
  readonly kind: "call";
  /** In lower case and without hyphens, unless it is a variable that holds a macro. */
  readonly name: string;
  readonly written: string;
  readonly args: readonly Expression[];
}

interface PropertyExpression {
  readonly kind: "property";
  readonly owner: Expression;
  readonly key: Expression;
}

export interface CompareExpression extends BinaryOperands {
  readonly kind: "compare";
  readonly operator: ComparisonOperator;
  readonly negated: boolean;
}

export interface LogicExpression extends BinaryOperands {
  readonly kind: "logic";
  readonly operator: "and" | "or";
}

export interface AssignmentExpression {
  readonly kind: "assignment";
  readonly word: "to" | "into";
  readonly target: Expression;
  readonly value: Expression;
}

export interface LambdaExpression {
  readonly kind: "lambda";
  readonly source: string;
  readonly parameter?: string | undefined;
  readonly making?: string | undefined;
  readonly where?: Expression | undefined;
  readonly when?: Expression | undefined;
  readonly via?: Expression | undefined;
}

export const IT_KEYWORD: Expression = { kind: "keyword", name: "it" };

export function literalNode(value: Value): Expression {
  return { kind: "literal", value };
}

/** The string that an expression is, if it is one written out. */
export function stringLiteralOf(expression: Expression | undefined): string | undefined {
  const value = expression?.kind === "literal" ? expression.value : undefined;
  return typeof value === "string" ? value : undefined;
}

/** The number that an expression is, if it is one written out. A minus sign is no part of it. */
export function numberLiteralOf(expression: Expression): number | undefined {
  const value = expression.kind === "literal" ? expression.value : undefined;
  return typeof value === "number" ? value : undefined;
}

export function isItKeyword(expression: Expression): boolean {
  return expression.kind === "keyword" && expression.name === "it";
}

export function mistakeNode(message: string): Expression {
  return { kind: "mistake", message };
}

/** Macros and hooks answer to their names in any case, with or without hyphens. */
export function normaliseName(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

export function isVariableName(name: string): boolean {
  return name.startsWith("$") || name.startsWith("_");
}

/** The expressions that this one is made of. */
export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "call":
      return expression.args;
    case "property":
      return [expression.owner, expression.key];
    case "assignment":
      return [expression.target, expression.value];
    case "lambda":
      return [expression.where, expression.when, expression.via].flatMap((part) => part ?? []);
    case "typed":
      return [expression.datatype, expression.operand];
    default:
      if ("left" in expression) return [expression.left, expression.right];
      return "operand" in expression ? [expression.operand] : [];
  }
}
