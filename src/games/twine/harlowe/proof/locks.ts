import { type Lock, NO_LOCK } from "../../../../engine/proof.js";
import type { MarkupBody, MarkupPiece } from "../../markup/piece.js";
import { type Expression, stringLiteralOf } from "../syntax/ast.js";
import { findConditionMacros } from "../walk.js";

const MAX_CONDITIONS = 4;
const MAX_ARGUMENTS_SHOWN = 4;
const MAX_DEPTH_SHOWN = 6;

/** Finds the conditions around each link and macro in a body, in the author's own words. */
export function findLocks(body: MarkupBody, outer = NO_LOCK, locks = new Map<MarkupPiece, Lock>()) {
  const guarded = new Map<MarkupPiece, Lock>();
  // What must hold for an `(else:)` to run: the conditions before it have all failed.
  let elseLock = outer;
  for (const { code, isElse, hook, command } of findConditionMacros(body)) {
    const { name = "", args = [] } = code.expression.kind === "call" ? code.expression : {};
    const base = isElse ? elseLock : outer;
    const isUnless = name === "unless";
    const piece = hook ?? command;
    if (piece) guarded.set(piece, addConditions(base, args, isUnless));
    elseLock = addConditions(base, args, !isUnless);
  }
  const visit = (piece: MarkupPiece): void => {
    if (piece.kind === "hook") findLocks(piece.children, guarded.get(piece) ?? outer, locks);
    else if (piece.kind === "link" || piece.kind === "code")
      locks.set(piece, guarded.get(piece) ?? outer);
    else if ("children" in piece) piece.children.forEach(visit);
  };
  body.forEach(visit);
  return locks;
}

/** Keeps only the innermost few conditions of each sign, with the negated ones last. */
function addConditions(lock: Lock, tests: readonly Expression[], negated: boolean): Lock {
  const added = tests.map((test) => {
    const variables: string[] = [];
    return { text: formatExpression(test, variables), negated, variables };
  });
  const all = [...(lock.conditions ?? []), ...added];
  const conditions = [false, true].flatMap((sign) =>
    all.filter((condition) => condition.negated === sign).slice(-MAX_CONDITIONS),
  );
  return { ...lock, conditions };
}

/** Writes an expression back as source text, and adds each variable that it writes to `variables`. */
function formatExpression(test: Expression, variables: string[], depth = 0): string {
  const inner = (part: Expression) =>
    depth < MAX_DEPTH_SHOWN ? formatExpression(part, variables, depth + 1) : "…";
  if ("left" in test) {
    const isNegated = test.kind === "compare" && test.negated;
    const operator = isNegated ? negateOperator(test.operator) : test.operator;
    return `${inner(test.left)} ${operator} ${inner(test.right)}`;
  }
  switch (test.kind) {
    case "literal":
      return typeof test.value === "object" ? "…" : JSON.stringify(test.value);
    case "variable":
      variables.push(test.name);
      return test.name;
    case "keyword":
      return test.name;
    case "call":
      return `(${test.written}:${test.args.slice(0, MAX_ARGUMENTS_SHOWN).map((arg) => ` ${inner(arg)}`)})`;
    case "property":
      return `${inner(test.owner)}'s ${stringLiteralOf(test.key) ?? inner(test.key)}`;
    case "group":
      return `(${inner(test.operand)})`;
    case "not":
    case "negative":
      return `${test.kind === "not" ? "not " : "-"}${inner(test.operand)}`;
    default:
      return "…";
  }
}

function negateOperator(operator: string): string {
  if (operator.startsWith("is")) return operator.replace("is", "is not");
  return (
    { contains: "does not contain", matches: "does not match" }[operator] ?? `is not ${operator}`
  );
}
