import { fail } from "../story-error.js";
import type { Arithmetic } from "../syntax/expression.js";
import type { Caller } from "./caller.js";
import { blend } from "./colour.js";
import { datamapOf } from "./datamap.js";
import { datasetOf, except } from "./dataset.js";
import { describe } from "./describe.js";
import { finite } from "./number.js";
import { splitAt } from "./search.js";
import { costOfText } from "./size.js";
import { is, isArray, type Value } from "./value.js";

export function calculate(operator: Arithmetic, left: Value, right: Value, caller: Caller): Value {
  if (typeof left === "number" && typeof right === "number") return reckon(operator, left, right);
  const combine = operator === "+" ? add : operator === "-" ? subtract : undefined;
  const result = combine?.(left, right, caller);
  if (result !== undefined) return result;
  const types = [typeof left, typeof right];
  const mixed = types.includes("string") && types.includes("number");
  const advice = mixed ? " Convert one of them with (str:) or (num:)." : "";
  return fail(`${operator} cannot combine ${describe(left)} and ${describe(right)}.${advice}`);
}

function reckon(operator: Arithmetic, a: number, b: number): number {
  if (b === 0 && (operator === "/" || operator === "%")) {
    fail(`${a} cannot be divided by zero. Check the divisor first.`);
  }
  const result = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "%": a % b }[operator];
  return finite(result, `This use of ${operator}`);
}

function add(a: Value, b: Value, caller: Caller): Value | undefined {
  const join = <T>(first: readonly T[], second: readonly T[]) => {
    caller.spend(first.length + second.length);
    return [...first, ...second];
  };
  if (typeof a === "string" && typeof b === "string") {
    caller.spend(costOfText(a.length + b.length));
    return a + b;
  }
  if (typeof a === "boolean" && typeof b === "boolean") return Number(a) + Number(b);
  if (isArray(a) && isArray(b)) return join(a, b);
  if (is(a, "datamap") && is(b, "datamap")) return datamapOf([...a.entries, ...b.entries], caller);
  if (is(a, "dataset") && is(b, "dataset")) return datasetOf([...a.items, ...b.items], caller);
  if (is(a, "colour") && is(b, "colour")) return blend(a, b);
  if (is(a, "changer") && is(b, "changer")) return { ...a, calls: join(a.calls, b.calls) };
  if (is(a, "hook name") && is(b, "hook name")) return { ...a, names: join(a.names, b.names) };
  return undefined;
}

function subtract(a: Value, b: Value, caller: Caller): Value | undefined {
  if (typeof a === "string" && typeof b === "string") return splitAt(b, a, caller).join("");
  if (isArray(a) && isArray(b)) return except(a, b, caller);
  if (is(a, "dataset") && is(b, "dataset"))
    return { ...a, items: except(a.items, b.items, caller) };
  return undefined;
}
