import { quote } from "../../../text/format.js";
import { foldName } from "../../../text/names.js";

/* Arithmetic with names and dice: the one kind of expression in counters, conditions and text. */

export type NumberExpression =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "name"; readonly name: string }
  | DiceExpression
  | {
      readonly kind: "operation";
      readonly sign: Operator;
      readonly left: NumberExpression;
      readonly right: NumberExpression;
    };

/** `2d6` is two dice from 1 to 6, and `2..12` is one from 2 to 12. */
export interface DiceExpression extends NumberRange {
  readonly kind: "dice";
  readonly count: number;
}

type Operator = "+" | "-" | "*" | "/";

export interface NumberRange {
  readonly min: number;
  readonly max: number;
}

/** A mistake in a counter's rule or in an expression. Its message is for the author. */
export class CounterError extends Error {
  override readonly name = "CounterError";
}

export const MAX_NUMBER = 1_000_000_000;
const MAX_DICE = 100;
const MAX_SIDES = 10_000;
/** This also bounds how deeply an expression can nest. */
const MAX_TOKENS = 200;

const TOKEN = /\d*d\d+(?![\p{L}\p{N}_])|\d+|\.\.|\p{L}[\p{L}\p{M}\p{N}_]*|\S/giu;
const DICE = /^(\d*)d(\d+)$/i;

/** The signs that a word processor puts in place of ours. */
const SIGNS: Readonly<Record<string, string>> = { "−": "-", "–": "-", "×": "*", "÷": "/" };

/** Whether a word could be mistaken for dice, as `d6` could. */
export function isDice(word: string): boolean {
  return DICE.test(word);
}

/** Names are folded, so case does not count. @throws CounterError */
export function parseExpression(text: string): NumberExpression {
  const tokens = (text.replaceAll("…", "..").match(TOKEN) ?? []).map(
    (token) => (token.length === 1 && SIGNS[token]) || token,
  );
  const fail = (fault: string) =>
    new CounterError(`${quote(text.trim())} cannot be worked out: ${fault}.`);
  if (tokens.length > MAX_TOKENS) throw fail("it is too long");
  let next = 0;
  const take = (...wanted: string[]) =>
    wanted.includes(tokens[next] ?? "") ? tokens[next++] : undefined;

  const chain =
    (operand: () => NumberExpression, ...signs: Operator[]) =>
    () => {
      let left = operand();
      for (let sign = take(...signs); sign; sign = take(...signs)) {
        left = { kind: "operation", sign: sign as Operator, left, right: operand() };
      }
      return left;
    };
  const wholeNumber = () => {
    const sign = take("-") ? -1 : 1;
    const digits = tokens[next++] ?? "";
    if (!/^\d+$/.test(digits)) throw fail("a range is two whole numbers, as in 2..12");
    if (Number(digits) > MAX_NUMBER)
      throw fail(`a number is at most ${MAX_NUMBER.toLocaleString("en")}`);
    return sign * Number(digits) || 0;
  };
  const dice = (count: number, min: number, max: number): NumberExpression => {
    if (count < 1 || count > MAX_DICE) throw fail(`a roll has 1 to ${MAX_DICE} dice`);
    if (max < min || max - min >= MAX_SIDES)
      throw fail(`a die or a range has 1 to ${MAX_SIDES.toLocaleString("en")} values`);
    return { kind: "dice", count, min, max };
  };
  const term = (): NumberExpression => {
    const token = tokens[next];
    if (token === undefined) throw fail("a number or a name is missing at its end");
    if (/^\d+$/.test((token === "-" ? tokens[next + 1] : token) ?? "")) {
      const value = wholeNumber();
      return take("..") ? dice(1, value, wholeNumber()) : { kind: "number", value };
    }
    next++;
    if (token === "-")
      return { kind: "operation", sign: "-", left: { kind: "number", value: 0 }, right: term() };
    const [, count, sides] = DICE.exec(token) ?? [];
    if (sides) return dice(Number(count || 1), 1, Number(sides));
    if (/^\p{L}/u.test(token)) return { kind: "name", name: foldName(token) };
    if (token !== "(") throw fail(`${quote(token)} is out of place`);
    const inside = sum();
    if (!take(")")) throw fail("a bracket is never closed");
    return inside;
  };
  const sum: () => NumberExpression = chain(chain(term, "*", "/"), "+", "-");

  const whole = sum();
  const extra = tokens[next];
  if (extra === undefined) return whole;
  throw fail(
    extra === "." ? "numbers are whole, so write 5 / 2 for 2.5" : `${quote(extra)} is out of place`,
  );
}

/** The numbers, names and dice of an expression, from left to right. */
function termsOf(expression: NumberExpression): NumberExpression[] {
  return expression.kind === "operation"
    ? [...termsOf(expression.left), ...termsOf(expression.right)]
    : [expression];
}

export function namesIn(...expressions: NumberExpression[]): string[] {
  return expressions.flatMap(termsOf).flatMap((term) => (term.kind === "name" ? term.name : []));
}

export function diceIn(expression: NumberExpression): DiceExpression[] {
  return termsOf(expression).filter((term) => term.kind === "dice");
}

/** The values that names stand for. A roll is looked for first. */
export interface NamedValues {
  readonly counters?: Readonly<Record<string, number>> | undefined;
  readonly rolls?: Readonly<Record<string, number>> | undefined;
}

export function valueOfName({ counters, rolls }: NamedValues, name: string): number {
  return (rolls && Object.hasOwn(rolls, name) ? rolls[name] : counters?.[name]) ?? 0;
}

/** Gives the total of some dice. It is called for each, from left to right. */
export type DiceRoller = (dice: DiceExpression) => number;

/** For where no dice may be thrown. */
export const lowestRoll: DiceRoller = ({ count, min }) => count * min;

/** A whole number, or else a fraction with a positive denominator. Fractions keep division exact. */
export type ExactNumber = number | readonly [numerator: bigint, denominator: bigint];

export function evaluate(
  expression: NumberExpression,
  values: NamedValues,
  roll = lowestRoll,
): ExactNumber {
  if (expression.kind === "number") return expression.value;
  if (expression.kind === "name") return valueOfName(values, expression.name);
  if (expression.kind === "dice") return roll(expression);
  return operate(
    expression.sign,
    evaluate(expression.left, values, roll),
    evaluate(expression.right, values, roll),
  );
}

function operate(sign: Operator, left: ExactNumber, right: ExactNumber): ExactNumber {
  if (typeof left === "number" && typeof right === "number") {
    const result =
      sign === "+"
        ? left + right
        : sign === "-"
          ? left - right
          : sign === "*"
            ? left * right
            : left / right;
    if (Number.isSafeInteger(result)) return result;
  }
  const [[a, b], [c, d]] = [toFraction(left), toFraction(right)];
  if (sign === "*") return [a * c, b * d];
  if (sign === "/") return c < 0n ? [-a * d, -b * c] : [a * d, b * c];
  return [sign === "+" ? a * d + c * b : a * d - c * b, b * d];
}

function toFraction(number: ExactNumber): readonly [bigint, bigint] {
  return typeof number === "number" ? [BigInt(number), 1n] : number;
}

/** Negative, zero or positive, as the left is less than, equal to or more than the right. */
export function compareNumbers(left: ExactNumber, right: ExactNumber): number {
  const difference = operate("-", left, right);
  return typeof difference === "number" ? difference : Number(difference[0]);
}

/** The result rounded down, and then brought within the range. */
export function toWholeNumber(number: ExactNumber, { min, max }: NumberRange): number {
  const [a, b] = typeof number === "number" ? [] : number;
  const whole =
    a === undefined || b === undefined ? Number(number) : Number(a / b - (a % b < 0n ? 1n : 0n));
  // Adding zero turns -0 into 0.
  return Math.min(max, Math.max(min, whole)) + 0;
}

/**
 * Bounds on what an expression can give, from the range of each name.
 * @throws CounterError for an unknown name, or a division that can be by zero.
 */
export function rangeOf(
  expression: NumberExpression,
  ranges: ReadonlyMap<string, NumberRange>,
): NumberRange {
  if (expression.kind === "number") return { min: expression.value, max: expression.value };
  if (expression.kind === "dice")
    return { min: expression.count * expression.min, max: expression.count * expression.max };
  if (expression.kind === "name") {
    const range = ranges.get(expression.name);
    if (range) return range;
    throw new CounterError(
      `There is no counter or roll ${quote(expression.name)} here. Declare it with "counter:", or with an earlier "roll:" in this place.`,
    );
  }

  const { sign } = expression;
  const [left, right] = [rangeOf(expression.left, ranges), rangeOf(expression.right, ranges)];
  if (sign === "/" && right.min <= 0 && right.max >= 0) {
    throw new CounterError(
      "This division can be by zero. Give the counter bounds such as 1..20, or add 1 to it.",
    );
  }
  const corners = [left.min, left.max].flatMap((a) =>
    [right.min, right.max].map((b) => ({ "+": a + b, "-": a - b, "*": a * b, "/": a / b })[sign]),
  );
  return { min: Math.min(...corners), max: Math.max(...corners) };
}
