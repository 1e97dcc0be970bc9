import { DEEPEST_CODE, DEEPEST_MARKUP } from "./depth.js";
import type { Expression } from "./expression.js";
import { codeOf } from "./prose.js";
import { scan } from "./scan.js";

/** Reads what could be one value of a macro. What is malformed becomes a mistake. */
export function readExpression(source: string): Expression {
  const reading = {
    text: source,
    spot: undefined,
    markupRoom: DEEPEST_MARKUP,
    codeRoom: DEEPEST_CODE,
  };
  return codeOf(scan(source, "code"), reading);
}
