import type { HookPiece } from "../../markup/piece.js";
import type { HarloweValue } from "../values/value.js";

export type ComparisonOperator =
  "is" | "contains" | "is in" | "is a" | "matches" | "<" | ">" | "<=" | ">=";

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%";

export type HarloweKeyword = "it" | "time" | "turns" | "visits" | "exits" | "pos";

/** What can stand inside a macro's brackets. */
export type HarloweExpression =
  | { readonly kind: "literal"; readonly value: HarloweValue }
  | { readonly kind: "keyword"; readonly name: HarloweKeyword }
  | VariableExpression
  | CallExpression
  | PropertyExpression
  | CompareExpression
  | LogicExpression
  | AssignmentExpression
  | LambdaExpression
  | { readonly kind: "hook"; readonly hook: HookPiece }
  | { readonly kind: "group" | "not" | "negative" | "spread"; readonly operand: HarloweExpression }
  | { readonly kind: "bind"; readonly operand: HarloweExpression; readonly twoWay: boolean }
  | {
      readonly kind: "typed";
      readonly datatype: HarloweExpression;
      readonly operand: HarloweExpression;
    }
  | ({ readonly kind: "arithmetic"; readonly operator: ArithmeticOperator } & BinaryOperands)
  | { readonly kind: "mistake"; readonly message: string };

interface BinaryOperands {
  readonly left: HarloweExpression;
  readonly right: HarloweExpression;
}

export interface VariableExpression {
  readonly kind: "variable";
  /** With its `$` or `_`. */
  readonly name: string;
}

export interface CallExpression {
  readonly kind: "call";
  /** In lower case and without hyphens, unless it is a variable that holds a macro. */
  readonly name: string;
  readonly written: string;
  readonly args: readonly HarloweExpression[];
}

export interface PropertyExpression {
  readonly kind: "property";
  readonly owner: HarloweExpression;
  readonly key: HarloweExpression;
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
  readonly target: HarloweExpression;
  readonly value: HarloweExpression;
}

export interface LambdaExpression {
  readonly kind: "lambda";
  readonly source: string;
  readonly parameter?: string | undefined;
  readonly making?: string | undefined;
  readonly where?: HarloweExpression | undefined;
  readonly when?: HarloweExpression | undefined;
  readonly via?: HarloweExpression | undefined;
}

export const IT_KEYWORD: HarloweExpression = { kind: "keyword", name: "it" };

export function literalNode(value: HarloweValue): HarloweExpression {
  return { kind: "literal", value };
}

/** The string that an expression is, if it is one written out. */
export function stringLiteralOf(expression: HarloweExpression | undefined): string | undefined {
  const value = expression?.kind === "literal" ? expression.value : undefined;
  return typeof value === "string" ? value : undefined;
}

export function mistakeNode(message: string): HarloweExpression {
  return { kind: "mistake", message };
}

/** Macros and hooks answer to their names in any case, with or without hyphens. */
export function normaliseHarloweName(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

export function isVariableName(name: string): boolean {
  return name.startsWith("$") || name.startsWith("_");
}

/** The expressions that this one is made of. */
export function operandsOf(expression: HarloweExpression): readonly HarloweExpression[] {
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
