import type { Body, Code, Hook, Piece } from "../../markup/piece.js";
import { isSpace, Sequence } from "../run/sequence.js";

const CONDITION = /^(if|unless|elseif|else)$/;
const LONGEST_CHAIN = 20;

export interface Condition {
  readonly code: Code;
  readonly isElse: boolean;
  /** Its hook, unless it has none or shares it with another changer. */
  readonly hook: Hook | undefined;
  /** The link or command that it is attached to in place of a hook. */
  readonly command: Piece | undefined;
}

/** In the order that they run. An `(else:)` can see past bold and the like, but not past a hook. */
export function conditionsIn(body: Body): Condition[] {
  return body.flatMap((code, index) => {
    if (code.kind === "styled" || code.kind === "collapsed") return conditionsIn(code.children);
    if (code.kind !== "code" || code.expression.kind !== "call") return [];
    const { name } = code.expression;
    if (!CONDITION.test(name)) return [];
    const hook = isAddend(body, index) ? undefined : new Sequence(body, index + 1).takeHook();
    const command = new Sequence(body, index + 1).takeCode();
    return { code, isElse: name.startsWith("else"), hook, command };
  });
}

export function beginsWithElse(body: Body): boolean {
  return conditionsIn(body)[0]?.isElse ?? false;
}

/** The conditions that choose only between inert hooks, each with those hooks. */
export function idleConditions(body: Body, isInert: (hook: Hook) => boolean): Map<Code, Hook[]> {
  const idle = new Map<Code, Hook[]>();
  let later: Hook[] | undefined = [];
  for (const { code, isElse, hook } of conditionsIn(body).reverse()) {
    const chain: Hook[] | undefined =
      hook && later && later.length < LONGEST_CHAIN && isInert(hook) ? [hook, ...later] : undefined;
    if (chain) idle.set(code, chain);
    // A changer that shares its hook may leave the last verdict standing.
    later = isElse || !hook ? chain : [];
  }
  return idle;
}

function isAddend(body: Body, index: number): boolean {
  let before = index - 1;
  while (isSpace(body[before])) before--;
  const piece = body[before];
  return piece?.kind === "words" && piece.text.trim() === "+";
}
