import type { Expression } from "../syntax/expression.js";
import type { Habits } from "./habits.js";

const GIVES_A_TRUTH = /^(visited|confirm|savegame|(all|some|none)?pass)$/;

/**
 * `visits is 1 or 3` and `visits > 1 and it < $n` compare `visits` with more than stands beside it.
 * This says with what: nothing, only values that are written out, or anything.
 */
export function borrowingIn(parts: readonly Expression[], habits: Habits) {
  const sides = parts.flatMap((part) => (part.kind === "logic" ? [part.left, part.right] : []));
  const borrowers = sides.filter((side) => !isTruth(side, habits));
  const its = parts.filter(isIt).length;
  const plainIts = parts.filter(
    (part) => part.kind === "compare" && isIt(part.left) && part.right.kind === "literal",
  ).length;
  if (its > plainIts || borrowers.some(({ kind }) => kind !== "literal")) return "anything";
  return its + borrowers.length > 0 ? "literals" : "nothing";
}

export function isIt(expression: Expression): boolean {
  return expression.kind === "keyword" && expression.name === "it";
}

function isTruth(side: Expression, habits: Habits): boolean {
  if (side.kind === "group") return isTruth(side.operand, habits);
  if (side.kind === "variable") return side.name[0] === "$" && !habits.nonFlags.has(side.name);
  if (side.kind === "literal") return typeof side.value === "boolean";
  if (side.kind !== "call") return ["compare", "logic", "not"].includes(side.kind);
  if (side.name === "either") return side.args.every((arg) => isTruth(arg, habits));
  return GIVES_A_TRUTH.test(side.name);
}
