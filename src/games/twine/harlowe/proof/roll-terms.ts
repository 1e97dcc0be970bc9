import type { CallExpression, Expression } from "../syntax/ast.js";
import { numberLiteralOf, stringLiteralOf } from "../syntax/ast.js";
import { expressionsIn } from "../walk.js";

/** A number that follows from how a group's dice fell, and from its inputs. True is 1. */
export type RollTerm = (faces: readonly number[], inputs: readonly number[]) => number;

/** A `(random:)` or `(either:)` whose numbers are all written out. */
export interface WrittenDie {
  readonly call: CallExpression;
  /** The number that each side gives. */
  readonly numbers: readonly number[];
}

const MAX_SIDES = 1000;

export function writtenDieOf(call: Expression): WrittenDie | undefined {
  if (call.kind !== "call") return undefined;
  const given = call.args.flatMap((arg) => signedNumberOf(arg) ?? []);
  if (given.length < call.args.length) return undefined;
  if (call.name === "either") return given.length > 1 ? { call, numbers: given } : undefined;
  if (call.name !== "random" || given.length > 2 || !given.every(Number.isInteger))
    return undefined;
  const [a = 0, b = 0] = given;
  const length = Math.abs(a - b) + 1;
  if (length < 2 || length > MAX_SIDES) return undefined;
  return { call, numbers: Array.from({ length }, (_, side) => Math.min(a, b) + side) };
}

/** The number that an expression is, if it is one written out, with or without a minus sign. */
export function signedNumberOf(expression: Expression): number | undefined {
  if (expression.kind !== "negative") return numberLiteralOf(expression);
  const number = signedNumberOf(expression.operand);
  return number && -number;
}

const OPERATORS: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  is: (a, b) => Number(a === b),
  "<": (a, b) => Number(a < b),
  ">": (a, b) => Number(a > b),
  "<=": (a, b) => Number(a <= b),
  ">=": (a, b) => Number(a >= b),
};

type ReadLeaf = (leaf: Expression) => RollTerm | undefined;

/** Compiles sums and products. `readLeaf` is asked first about each part that is not a number. */
export function compileSum(expression: Expression, readLeaf: ReadLeaf): RollTerm | undefined {
  const number = signedNumberOf(expression);
  if (number !== undefined) return () => number;
  const leaf = readLeaf(expression);
  if (leaf) return leaf;
  if (expression.kind === "group") return compileSum(expression.operand, readLeaf);
  return expression.kind === "arithmetic" ? compileOperation(expression, readLeaf) : undefined;
}

/** Compiles an operator of arithmetic or a comparison, with a sum on each side. */
export function compileOperation(
  { operator, left, right }: Extract<Expression, { kind: "arithmetic" | "compare" }>,
  readLeaf: ReadLeaf,
): RollTerm | undefined {
  const operate = OPERATORS[operator];
  const a = operate && compileSum(left, readLeaf);
  const b = a && compileSum(right, readLeaf);
  return b && ((faces, inputs) => operate(a(faces, inputs), b(faces, inputs)));
}

const PURE_MACRO = /^(cond|min|max|floor|ceil|round|trunc|abs)$/;
const PURE_KIND = /^(literal|arithmetic|compare|logic|group|not|negative)$/;

/** Whether an expression rolls nothing, changes nothing, and reads only these variables. */
export function isPure(expression: Expression, mayRead: (variable: string) => boolean): boolean {
  return expressionsIn(expression).every((part) => {
    if (part.kind === "variable") return mayRead(part.name);
    if (part.kind === "call") return PURE_MACRO.test(part.name);
    if (part.kind !== "property") return PURE_KIND.test(part.kind);
    return part.key.kind === "literal" && stringLiteralOf(part.key) !== "random";
  });
}
