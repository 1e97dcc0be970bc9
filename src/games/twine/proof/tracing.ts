import { isActive } from "../harlowe/macros/table.js";
import {
  type Call,
  type Expression,
  isVariableName,
  operandsOf,
} from "../harlowe/syntax/expression.js";
import type { Body } from "../markup/piece.js";
import { expressionsIn } from "../markup/walk.js";
import { textOf } from "../ways.js";
import { type Fact, factsMentionedIn, pastIn, WHOLE_HISTORY } from "./facts.js";
import { isStyling } from "./inert.js";

/** What a value can come from: a fact, a roll of the dice, or a prompt. */
export type Origin = Fact | Call;

/** Where the value of an expression comes from. */
export interface Tracing {
  readonly origins: Origin[];
  /** Those that are read only when the value is used, which may be in any passage. */
  readonly deferred: Origin[];
  /** Variables that go into an operator or a macro, where the wrong type is an error. */
  readonly operands: Fact[];
  /** The strings and numbers that it compares things with. */
  readonly compared: (string | number)[];
  /** The largest number that is written in it. */
  readonly highest: number;
  /** What its dialogs say, which is no part of its value. */
  readonly messages: Expression[];
  readonly codeHooks: Body[];
  /** It may be, or hold, code that runs when it is shown. */
  active: boolean;
}

const UNFORESEEN = new Set(["random", "either", "shuffled", "prompt"]);

/** A hook, a link or a macro, or the beginning of one. */
const CODE_IN_TEXT = /\[|\([\w$-]*(:|$)/;

interface Setting {
  readonly isOperand: boolean;
  readonly isDeferred: boolean;
  /** Past any number that it is being compared with. */
  readonly cap: number;
}

export function trace(whole: Expression, parts: readonly Expression[]): Tracing {
  const everything = expressionsIn(whole);
  const literals = everything.flatMap((part) => textOf(part) ?? numberOf(part) ?? []);
  const compared = everything.some(({ kind }) => kind === "compare") ? literals : [];
  const highest = everything.reduce((most, part) => Math.max(most, numberOf(part) ?? 0), 0);
  const tracing: Tracing = {
    ...{ origins: [], deferred: [], operands: [], messages: [], codeHooks: [] },
    ...{ compared, highest, active: false },
  };

  const visit = (expression: Expression, setting: Setting): void => {
    const read = (origin: Origin, isDeferred = setting.isDeferred) => {
      tracing.origins.push(origin);
      if (isDeferred) tracing.deferred.push(origin);
    };
    const past = pastIn(expression, setting.cap);
    if (past) {
      read(past);
      return;
    }
    const text = textOf(expression);
    let operands = operandsOf(expression);

    if (text !== undefined) {
      const isCode = CODE_IN_TEXT.test(text);
      tracing.active ||= isCode;
      for (const fact of factsMentionedIn(text, isCode)) read(fact, true);
    } else if (expression.kind === "variable") {
      read(expression.name);
      if (setting.isOperand) tracing.operands.push(expression.name);
    } else if (expression.kind === "hook") {
      tracing.active = true;
      tracing.codeHooks.push(expression.hook.children);
    } else if (expression.kind === "bind") {
      if (!expression.twoWay && expression.operand.kind === "variable") return;
    } else if (expression.kind === "call") {
      const { name } = expression;
      if (UNFORESEEN.has(name)) read(expression);
      if (isVariableName(name)) read(name);
      if (name === "history" || name === "visited") read(WHOLE_HISTORY);
      tracing.active ||= isVariableName(name) || (isActive(name) && !isStyling(name));
      if (name === "prompt" || name === "confirm") {
        tracing.messages.push(...operands.slice(0, 1));
        operands = operands.slice(1);
      }
    }

    const isCounting =
      expression.kind === "compare" && operands.some((o) => numberOf(o) !== undefined);
    const cap = isCounting ? highest + 1 : Infinity;
    const isDeferred = setting.isDeferred || expression.kind === "lambda";
    for (const operand of operands) visit(operand, { isOperand: true, isDeferred, cap });
  };
  for (const part of parts) {
    visit(part, {
      isOperand: whole.kind === "call" || parts.length > 1,
      isDeferred: false,
      cap: Infinity,
    });
  }
  return tracing;
}

function numberOf(expression: Expression): number | undefined {
  const value = expression.kind === "literal" ? expression.value : undefined;
  return typeof value === "number" ? value : undefined;
}
