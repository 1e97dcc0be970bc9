import { fail } from "../story-error.js";
import type { Expression, LambdaSyntax } from "../syntax/expression.js";
import type { Lambda } from "../values/caller.js";
import { describe } from "../values/describe.js";
import type { Source, Value } from "../values/value.js";
import type { Frame } from "./frame.js";

const CLAUSES = ["where", "when", "via", "making"] as const;

export function syntaxOf({ source }: Source, frame: Frame): LambdaSyntax {
  frame.spend(source.length / 4);
  const syntax = frame.page.library.expression(source);
  return syntax.kind === "lambda" ? syntax : fail("This lambda can no longer be read.");
}

export function lambdaOf(value: Source, outer: Frame): Lambda {
  const syntax = syntaxOf(value, outer);
  const { parameter, making, via } = syntax;
  const condition = syntax.where ?? syntax.when;

  const run = (clause: Expression, item: Value, position: number, made?: Value) => {
    const frame = outer.within(outer.box);
    if (parameter) frame.scope.declare(parameter, item);
    if (making) frame.scope.declare(making, made);
    frame.it = item;
    frame.position = position;
    return frame.deeper(() => frame.evaluate(clause));
  };
  return {
    clauses: CLAUSES.filter((clause) => syntax[clause] !== undefined),
    passes(item, position) {
      const result = condition ? run(condition, item, position) : true;
      if (typeof result === "boolean") return result;
      return fail(`A lambda's condition must be true or false, but gave ${describe(result)}.`);
    },
    via: (item, position, made) => (via ? run(via, item, position, made) : item),
  };
}
