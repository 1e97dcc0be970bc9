import type { Value } from "./value.js";

/** Such as `all of $scores`. It means something only in a comparison, and is never stored. */
export interface Determiner {
  readonly type: "determiner";
  readonly word: "all" | "any" | "start" | "end";
  readonly of: string | readonly Value[];
}

export type Operand = Value | Determiner;

export function isDeterminer(operand: Operand): operand is Determiner {
  return typeof operand === "object" && "type" in operand && operand.type === "determiner";
}
