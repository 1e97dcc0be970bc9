import type { Body } from "../../markup/piece.js";
import { expressionsIn } from "../../markup/walk.js";
import { isActive } from "../macros/table.js";
import {
  type Call,
  type Expression,
  isVariableName,
  operandsOf,
  stringOf,
} from "../syntax/expression.js";
import { borrowingIn, isIt } from "./borrowing.js";
import { type Fact, factsMentionedIn, pastIn, timesLeft, WHOLE_HISTORY } from "./facts.js";
import type { Habits } from "./habits.js";
import { hazardsIn } from "./hazards.js";
import { isStyling } from "./inert.js";

/** What a value can come from: a fact, a roll of the dice, or a prompt. */
export type Origin = Fact | Call;

/** What about a value can make an error of the expression that it is in. */
export type Risk = "nothing" | "type" | "value";

const UNFORESEEN = new Set(["random", "either", "shuffled", "prompt"]);

/** A hook, a link or a macro, or the beginning of one. */
const CODE_IN_TEXT = /\[|\([\w$-]*(:|$)/;

interface Setting {
  readonly risk: Risk;
  readonly isDeferred: boolean;
  /** Past any number that it is being compared with. */
  readonly cap: number;
}

/** Where the value of an expression comes from. */
export class Tracing {
  readonly origins: Origin[] = [];
  /** Those that are read only when the value is used, which may be in any passage. */
  readonly deferred: Origin[] = [];
  /** Those whose type can be an error, and those whose very value can. */
  readonly operands: Origin[] = [];
  readonly hazards: Origin[] = [];
  /** The variables that code in its strings may set. */
  readonly named: Fact[] = [];
  /** The strings and numbers that it compares things with. */
  readonly compared: readonly (string | number)[];
  /** The largest number that it could be counting towards. `$t / 10 > 4` counts to 40. */
  readonly highest: number;
  /** What its dialogs say, which is no part of its value. */
  readonly messages: Expression[] = [];
  readonly codeHooks: Body[] = [];
  /** It may be, or hold, code that runs when it is shown. */
  isCode = false;
  /** It may hold words that the story looks for. */
  readonly spells: boolean;
  readonly #borrowing: ReturnType<typeof borrowingIn>;
  #isItAHazard = false;

  /** `it` is what that word begins as. */
  constructor(whole: Expression, risk: Risk, habits: Habits, it?: Expression) {
    const parts = expressionsIn(whole);
    const literals = parts.flatMap((part) => stringOf(part) ?? numberOf(part) ?? []);
    this.compared = parts.some(({ kind }) => kind === "compare") ? literals : [];
    const divisors = parts.flatMap((part) =>
      part.kind === "arithmetic" && part.operator === "/" ? part.right : [],
    );
    this.highest = largestOf(parts) * Math.max(1, largestOf(divisors));
    this.spells = literals.some((literal) => habits.maySpell(String(literal)));
    this.#borrowing = borrowingIn(parts, habits);
    this.#visit(whole, { risk, isDeferred: false, cap: Infinity });
    if (it && parts.some(isIt)) this.#visit(it, { risk: "type", isDeferred: false, cap: Infinity });
    if (this.#isItAHazard) for (const origin of this.origins) this.hazards.push(origin);
  }

  #visit(expression: Expression, setting: Setting): void {
    if (this.#readPast(expression, setting)) return;
    const text = stringOf(expression);
    let operands = operandsOf(expression);
    this.#isItAHazard ||= isIt(expression) && setting.risk === "value";
    if (text !== undefined) this.#readText(text, setting);
    else if (expression.kind === "variable") this.#read(expression.name, setting);
    else if (expression.kind === "call") operands = this.#readCall(expression, setting);
    else if (expression.kind === "hook") {
      this.isCode = true;
      this.codeHooks.push(expression.hook.children);
    } else if (expression.kind === "bind") {
      if (!expression.twoWay && expression.operand.kind === "variable") return;
    }

    const isCounting =
      expression.kind === "compare" && operands.some((side) => numberOf(side) !== undefined);
    const cap = isCounting && this.#borrowing !== "anything" ? this.highest + 1 : Infinity;
    const isDeferred = setting.isDeferred || expression.kind === "lambda";
    const hazards = new Set(hazardsIn(expression));
    for (const operand of operands) {
      const risk = setting.risk === "value" || hazards.has(operand) ? "value" : "type";
      this.#visit(operand, { risk, isDeferred, cap });
    }
  }

  #read(origin: Origin, { risk, isDeferred }: Setting): void {
    this.origins.push(origin);
    if (isDeferred) this.deferred.push(origin);
    if (risk === "type") this.operands.push(origin);
    if (risk === "value") this.hazards.push(origin);
  }

  #readPast(expression: Expression, setting: Setting): boolean {
    const isTest = expression.kind === "compare";
    const past = pastIn(expression, setting.cap);
    if (!past || (isTest && this.#borrowing === "anything")) return false;
    this.#read(past, setting);
    for (const name of isTest && this.#borrowing === "literals" ? this.compared : []) {
      this.#read(timesLeft(1, String(name)), setting);
    }
    // A story's first passages have no `last` to give.
    if (expression.kind === "property") this.hazards.push(past);
    return true;
  }

  #readText(text: string, setting: Setting): void {
    const isCode = CODE_IN_TEXT.test(text);
    this.isCode ||= isCode;
    for (const fact of factsMentionedIn(text, isCode)) {
      this.#read(fact, { ...setting, risk: "nothing", isDeferred: true });
      if (isCode && /\((set|put|move|unpack):|bind /i.test(text)) this.named.push(fact);
    }
  }

  /** Gives the arguments that go into its value. */
  #readCall(call: Call, setting: Setting): readonly Expression[] {
    const { name, args } = call;
    if (UNFORESEEN.has(name)) this.#read(call, setting);
    if (isVariableName(name)) this.#read(name, setting);
    if (name === "history" || name === "visited") this.#read(WHOLE_HISTORY, setting);
    this.isCode ||= isVariableName(name) || (isActive(name) && !isStyling(name));
    if (name !== "prompt" && name !== "confirm") return args;
    this.messages.push(...args.slice(0, 1));
    return args.slice(1);
  }
}

function largestOf(parts: readonly Expression[]): number {
  return parts.reduce((most, part) => Math.max(most, numberOf(part) ?? 0), 0);
}

function numberOf(expression: Expression): number | undefined {
  const value = expression.kind === "literal" ? expression.value : undefined;
  return typeof value === "number" ? value : undefined;
}
