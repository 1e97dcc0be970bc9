import type { Hook } from "../../markup/piece.js";
import type { Value } from "../values/value.js";

export type Comparison = "is" | "contains" | "is in" | "is a" | "matches" | "<" | ">" | "<=" | ">=";

export type Arithmetic = "+" | "-" | "*" | "/" | "%";

export type Keyword = "it" | "time" | "turns" | "visits" | "exits" | "pos";

/** What can stand inside a macro's brackets. */
export type Expression =
  | { readonly kind: "literal"; readonly value: Value }
  | { readonly kind: "keyword"; readonly name: Keyword }
  | Variable
  | Call
  | Property
  | Compare
  | Logic
  | Assignment
  | LambdaSyntax
  | { readonly kind: "hook"; readonly hook: Hook }
  | { readonly kind: "group" | "not" | "negative" | "spread"; readonly operand: Expression }
  | { readonly kind: "bind"; readonly operand: Expression; readonly twoWay: boolean }
  | { readonly kind: "typed"; readonly datatype: Expression; readonly operand: Expression }
  | ({ readonly kind: "arithmetic"; readonly operator: Arithmetic } & Sides)
  | { readonly kind: "mistake"; readonly message: string };

interface Sides {
  readonly left: Expression;
  readonly right: Expression;
}

export interface Variable {
  readonly kind: "variable";
  /** With its `$` or `_`. */
  readonly name: string;
}

export interface Call {
  readonly kind: "call";
  /** In lower case and without hyphens, unless it is a variable that holds a macro. */
  readonly name: string;
  readonly written: string;
  readonly args: readonly Expression[];
}

export interface Property {
  readonly kind: "property";
  readonly owner: Expression;
  readonly key: Expression;
}

export interface Compare extends Sides {
  readonly kind: "compare";
  readonly operator: Comparison;
  readonly negated: boolean;
}

export interface Logic extends Sides {
  readonly kind: "logic";
  readonly operator: "and" | "or";
}

export interface Assignment {
  readonly kind: "assignment";
  readonly word: "to" | "into";
  readonly target: Expression;
  readonly value: Expression;
}

export interface LambdaSyntax {
  readonly kind: "lambda";
  readonly source: string;
  readonly parameter?: string | undefined;
  readonly making?: string | undefined;
  readonly where?: Expression | undefined;
  readonly when?: Expression | undefined;
  readonly via?: Expression | undefined;
}

export const IT: Expression = { kind: "keyword", name: "it" };

export function literal(value: Value): Expression {
  return { kind: "literal", value };
}

/** The string that an expression is, if it is one written out. */
export function stringOf(expression: Expression | undefined): string | undefined {
  const value = expression?.kind === "literal" ? expression.value : undefined;
  return typeof value === "string" ? value : undefined;
}

export function mistake(message: string): Expression {
  return { kind: "mistake", message };
}

/** Macros and hooks answer to their names in any case, with or without hyphens. */
export function looseName(name: string): string {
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
