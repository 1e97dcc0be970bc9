import { Sequence } from "../harlowe/run/sequence.js";
import type { Body, Code, Hook } from "../markup/piece.js";
import { type Inertness, variablesShownIn } from "./inert.js";

const LONGEST_CHAIN = 20;

/** The conditions that choose only between inert hooks, each with the variables that those show. */
export function idleConditions(body: Body, inertness: Inertness): Map<Code, string[]> {
  const idle = new Map<Code, string[]>();
  let later: (Hook | undefined)[] = [];
  for (let index = body.length - 1; index >= 0; index--) {
    const piece = body[index];
    if (piece?.kind !== "code" || piece.expression.kind !== "call") continue;
    const { name } = piece.expression;
    if (!["if", "unless", "elseif", "else"].includes(name)) continue;
    const hooks = [new Sequence(body, index + 1).takeHook(), ...later];
    const isIdle =
      later.length <= LONGEST_CHAIN && hooks.every((hook) => hook && inertness.holds([hook]));
    if (isIdle)
      idle.set(
        piece,
        hooks.flatMap((hook) => variablesShownIn(hook?.children ?? [])),
      );
    later = name.startsWith("else") ? hooks.slice(0, LONGEST_CHAIN + 1) : [];
  }
  return idle;
}
