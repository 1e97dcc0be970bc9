import type { MarkupBody } from "../../markup/piece.js";
import { isChangerOrCommand } from "../macros/registry.js";
import type { CallExpression, CompareExpression, Expression } from "../syntax/ast.js";
import {
  isItKeyword,
  isVariableName,
  numberLiteralOf,
  operandsOf,
  stringLiteralOf,
} from "../syntax/ast.js";
import { typeNameOf } from "../values/value.js";
import { expressionsIn } from "../walk.js";
import { isStyleMacro } from "./display-only.js";
import type { StoryFact } from "./facts.js";
import { factsMentionedIn, HISTORY_FACT, historyFactOf, visitCountFact } from "./facts.js";
import type { StoryFeatures } from "./features.js";

/** What a value can come from: a fact, a roll of the dice, or a prompt. */
export type ValueSource = StoryFact | CallExpression;

/** What about a value can make an error of the expression that it is in. */
export type ErrorRisk = "nothing" | "type" | "value";

const RANDOM_OR_TYPED = new Set(["random", "either", "shuffled", "prompt"]);

/** A hook, a link or a macro, or the beginning of one. */
const CODE_IN_TEXT = /\[|\([\w$-]*(:|$)/;

interface TraceContext {
  readonly risk: ErrorRisk;
  readonly isDeferred: boolean;
  /** Past any number that it is being compared with. */
  readonly cap: number;
}

/** Where the value of an expression comes from. */
export class ExpressionTrace {
  readonly origins: ValueSource[] = [];
  /** Those that are read only when the value is used, which may be in any passage. */
  readonly deferred: ValueSource[] = [];
  /** Those whose type can be an error, and those whose very value can. */
  readonly operands: ValueSource[] = [];
  readonly hazards: ValueSource[] = [];
  /** The variables that code in its strings may set. */
  readonly named: StoryFact[] = [];
  /** The strings and numbers that it compares things with. */
  readonly compared: readonly (string | number)[];
  /** The largest number that it could be counting towards. `$t / 10 > 4` counts to 40. */
  readonly highest: number;
  /** What its dialogs say, which is no part of its value. */
  readonly messages: Expression[] = [];
  readonly codeHooks: MarkupBody[] = [];
  /** It may be, or hold, code that runs when it is shown. */
  isCode = false;
  /** It may hold words that the story looks for. */
  readonly hasTargetWords: boolean;
  readonly #borrowing: ReturnType<typeof impliedComparisons>;
  #isItAHazard = false;

  /** `it` is the expression that the keyword stands for at first. */
  constructor(whole: Expression, risk: ErrorRisk, features: StoryFeatures, it?: Expression) {
    const parts = expressionsIn(whole);
    const literals = parts.flatMap((part) => stringLiteralOf(part) ?? numberLiteralOf(part) ?? []);
    this.compared = parts.some(({ kind }) => kind === "compare") ? literals : [];
    const divisors = parts.flatMap((part) =>
      part.kind === "arithmetic" && part.operator === "/" ? part.right : [],
    );
    this.highest = largestOf(parts) * Math.max(1, largestOf(divisors));
    this.hasTargetWords = literals.some((literal) => features.mayContainTarget(String(literal)));
    this.#borrowing = impliedComparisons(parts, features);
    this.#visit(whole, { risk, isDeferred: false, cap: Infinity });
    if (it && parts.some(isItKeyword)) this.#readIt(it, parts);
    if (this.#isItAHazard) for (const origin of this.origins) this.hazards.push(origin);
  }

  #visit(expression: Expression, context: TraceContext): void {
    if (this.#readPast(expression, context)) return;
    const text = stringLiteralOf(expression);
    let operands = operandsOf(expression);
    this.#isItAHazard ||= isItKeyword(expression) && context.risk === "value";
    if (text !== undefined) this.#readText(text, context);
    else if (expression.kind === "variable") this.#read(expression.name, context);
    else if (expression.kind === "call") operands = this.#readCall(expression, context);
    else if (expression.kind === "hook") {
      this.isCode = true;
      this.codeHooks.push(expression.hook.children);
    } else if (expression.kind === "bind") {
      if (!expression.twoWay && expression.operand.kind === "variable") return;
    }

    const isCounting =
      expression.kind === "compare" && operands.some((side) => numberLiteralOf(side) !== undefined);
    const cap = isCounting && this.#borrowing !== "anything" ? this.highest + 1 : Infinity;
    const isDeferred = context.isDeferred || expression.kind === "lambda";
    const hazards = new Set(hazardsIn(expression));
    for (const operand of operands) {
      const risk = context.risk === "value" || hazards.has(operand) ? "value" : "type";
      this.#visit(operand, { risk, isDeferred, cap });
    }
  }

  #readIt(it: Expression, parts: readonly Expression[]): void {
    // `it is 3` is read as `visits is 3`, so that a count of visits keeps its cap.
    const readings =
      this.#borrowing === "literals"
        ? parts.filter(comparesItWithLiteral).map((test) => ({ ...test, left: it }))
        : [it];
    for (const one of readings)
      this.#visit(one, { risk: "type", isDeferred: false, cap: Infinity });
  }

  #read(origin: ValueSource, { risk, isDeferred }: TraceContext): void {
    this.origins.push(origin);
    if (isDeferred) this.deferred.push(origin);
    if (risk === "type") this.operands.push(origin);
    if (risk === "value") this.hazards.push(origin);
  }

  #readPast(expression: Expression, context: TraceContext): boolean {
    const isTest = expression.kind === "compare";
    const past = historyFactOf(expression, context.cap);
    if (!past || (isTest && this.#borrowing === "anything")) return false;
    this.#read(past, context);
    for (const name of isTest && this.#borrowing === "literals" ? this.compared : []) {
      this.#read(visitCountFact(1, String(name)), context);
    }
    // A story's first passages have no `last` to give.
    if (expression.kind === "property") this.hazards.push(past);
    return true;
  }

  #readText(text: string, context: TraceContext): void {
    const isCode = CODE_IN_TEXT.test(text);
    this.isCode ||= isCode;
    for (const fact of factsMentionedIn(text, isCode)) {
      this.#read(fact, { ...context, risk: "nothing", isDeferred: true });
      if (isCode && /\((set|put|move|unpack):|bind /i.test(text)) this.named.push(fact);
    }
  }

  /** Gives the arguments that go into its value. */
  #readCall(call: CallExpression, context: TraceContext): readonly Expression[] {
    const { name, args } = call;
    if (RANDOM_OR_TYPED.has(name)) this.#read(call, context);
    if (isVariableName(name)) this.#read(name, context);
    if (name === "history" || name === "visited") this.#read(HISTORY_FACT, context);
    this.isCode ||= isVariableName(name) || (isChangerOrCommand(name) && !isStyleMacro(name));
    if (name !== "prompt" && name !== "confirm") return args;
    this.messages.push(...args.slice(0, 1));
    return args.slice(1);
  }
}

function largestOf(parts: readonly Expression[]): number {
  return parts.reduce((most, part) => Math.max(most, numberLiteralOf(part) ?? 0), 0);
}

const BOOLEAN_MACRO = /^(visited|confirm|savegame|(all|some|none)?pass)$/;

/**
 * `visits is 1 or 3` and `visits > 1 and it < $n` compare `visits` with more than stands beside it.
 * This says with what: nothing, only values that are written out, or anything.
 */
export function impliedComparisons(parts: readonly Expression[], features: StoryFeatures) {
  const sides = parts.flatMap((part) => (part.kind === "logic" ? [part.left, part.right] : []));
  const borrowers = sides.filter((side) => !isBoolean(side, features));
  const its = parts.filter(isItKeyword).length;
  const plainIts = parts.filter(comparesItWithLiteral).length;
  if (its > plainIts || borrowers.some(({ kind }) => kind !== "literal")) return "anything";
  return its + borrowers.length > 0 ? "literals" : "nothing";
}

function comparesItWithLiteral(part: Expression): part is CompareExpression {
  return part.kind === "compare" && isItKeyword(part.left) && part.right.kind === "literal";
}

function isBoolean(side: Expression, features: StoryFeatures): boolean {
  if (side.kind === "group") return isBoolean(side.operand, features);
  if (side.kind === "variable") return side.name[0] === "$" && !features.nonBooleans.has(side.name);
  if (side.kind === "literal") return typeof side.value === "boolean";
  if (side.kind !== "call") return ["compare", "logic", "not"].includes(side.kind);
  if (side.name === "either") return side.args.every((arg) => isBoolean(arg, features));
  return BOOLEAN_MACRO.test(side.name);
}

/** Macros that take any value of the right type, and give a type that no value changes. */
const TOTAL_MACROS = new Set(
  `a array ds dataset either shuffled reversed str string text source joined words plural
  lowercase uppercase lowerfirst upperfirst abs sign floor ceil round trunc min max sin cos
  if unless elseif print verbatimprint prompt confirm`.split(/\s+/),
);

/** The operands that can be of the right type and still be an error, as a divisor of 0 is. */
function hazardsIn(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "arithmetic":
      return "/%".includes(expression.operator) ? [expression.right] : [];
    case "property":
      return stringLiteralOf(expression.key) === "length" ? [] : operandsOf(expression);
    case "call":
      return hazardsInCall(expression);
    case "spread":
    case "typed":
      return operandsOf(expression);
    default:
      return [];
  }
}

function hazardsInCall({ name, args }: CallExpression): readonly Expression[] {
  if (name === "dm" || name === "datamap") return args.filter((_, index) => index % 2 === 0);
  if (name === "cond") {
    const results = args.filter((_, index) => index % 2 === 1 || index === args.length - 1);
    return areOfOneType(results) ? [] : args;
  }
  return TOTAL_MACROS.has(name) || isStyleMacro(name) ? [] : args;
}

export function areOfOneType(values: readonly Expression[]): boolean {
  const types = new Set(values.map((one) => one.kind === "literal" && typeNameOf(one.value)));
  return types.size === 1 && !types.has(false);
}

/** A link's label may not be empty. */
export function mayBeEmpty(label: Expression): boolean {
  if (label.kind !== "arithmetic" || label.operator !== "+") return !stringLiteralOf(label);
  return mayBeEmpty(label.left) && mayBeEmpty(label.right);
}

/** A `(set:)` that fails leaves the old value, so only one that cannot is sure to replace it. */
export function cannotFail(value: Expression): boolean {
  if (value.kind === "variable") return value.name.startsWith("$");
  if (value.kind !== "call") return value.kind === "literal" || isInteger(value);
  if (value.name === "either") return value.args.length > 0 && value.args.every(cannotFail);
  return isInteger(value) || (["a", "ds"].includes(value.name) && value.args.every(cannotFail));
}

function isInteger(value: Expression): boolean {
  if (value.kind === "literal") return Number.isInteger(value.value);
  const isSafe =
    value.kind === "negative" ||
    (value.kind === "arithmetic" && "+-*".includes(value.operator)) ||
    (value.kind === "call" && value.name === "random" && value.args.length === 2);
  return isSafe && operandsOf(value).every(isInteger);
}
