import { type Lock, NO_LOCK } from "../../../../engine/proof.js";
import type { Body, Piece } from "../../markup/piece.js";
import { type Expression, stringOf } from "../syntax/expression.js";
import { conditionsIn } from "./conditions.js";

const MOST_TESTS = 4;
const DEEPEST = 6;

/** The conditions around each link and macro in a body, in the author's own terms. */
export function locksIn(body: Body, around = NO_LOCK, locks = new Map<Piece, Lock>()) {
  const own = new Map<Piece, Lock>();
  let failed = around;
  for (const { code, isElse, hook, command } of conditionsIn(body)) {
    const { name = "", args = [] } = code.expression.kind === "call" ? code.expression : {};
    const tests = args.map((test) => written(test));
    const before = isElse ? failed : around;
    const [met, unmet] = [narrowed(before, tests, []), narrowed(before, [], tests)];
    const guarded = hook ?? command;
    if (guarded) own.set(guarded, name === "unless" ? unmet : met);
    failed = name === "unless" ? met : unmet;
  }
  const visit = (piece: Piece): void => {
    if (piece.kind === "hook") locksIn(piece.children, own.get(piece) ?? around, locks);
    else if (piece.kind === "link" || piece.kind === "code")
      locks.set(piece, own.get(piece) ?? around);
    else if ("children" in piece) piece.children.forEach(visit);
  };
  body.forEach(visit);
  return locks;
}

function narrowed({ needs, shuns }: Lock, met: string[], unmet: string[]): Lock {
  return {
    needs: [...needs, ...met.map((test) => [test])].slice(-MOST_TESTS),
    shuns: [...shuns, ...unmet].slice(-MOST_TESTS),
  };
}

function written(test: Expression, depth = 0): string {
  const inner = (part: Expression) => (depth < DEEPEST ? written(part, depth + 1) : "…");
  if ("left" in test) {
    const isNegated = test.kind === "compare" && test.negated;
    return `${inner(test.left)} ${isNegated ? negated(test.operator) : test.operator} ${inner(test.right)}`;
  }
  switch (test.kind) {
    case "literal":
      return typeof test.value === "object" ? "…" : JSON.stringify(test.value);
    case "variable":
    case "keyword":
      return test.name;
    case "call":
      return `(${test.written}:${test.args.slice(0, MOST_TESTS).map((arg) => ` ${inner(arg)}`)})`;
    case "property":
      return `${inner(test.owner)}'s ${stringOf(test.key) ?? inner(test.key)}`;
    case "group":
      return `(${inner(test.operand)})`;
    case "not":
    case "negative":
      return `${test.kind === "not" ? "not " : "-"}${inner(test.operand)}`;
    default:
      return "…";
  }
}

function negated(operator: string): string {
  if (operator.startsWith("is")) return operator.replace("is", "is not");
  return (
    { contains: "does not contain", matches: "does not match" }[operator] ?? `is not ${operator}`
  );
}
