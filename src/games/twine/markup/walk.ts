import { type Call, type Expression, operandsOf } from "../harlowe/syntax/expression.js";
import type { Body, Code, Piece } from "./piece.js";

/** Every piece of a body in the order written, those in a macro's code hooks too. */
export function piecesIn(body: Body, found: Piece[] = []): Piece[] {
  for (const piece of body) {
    found.push(piece);
    if ("children" in piece) piecesIn(piece.children, found);
    if (piece.kind !== "code") continue;
    for (const part of expressionsIn(piece.expression)) {
      if (part.kind === "hook") piecesIn(part.hook.children, found);
    }
  }
  return found;
}

/** An expression, and all that it is made of. */
export function expressionsIn(expression: Expression, found: Expression[] = []): Expression[] {
  found.push(expression);
  for (const operand of operandsOf(expression)) expressionsIn(operand, found);
  return found;
}

/** Every macro that is written in a body, with the piece that it is in. */
export function callsIn(body: Body): (Call & { readonly piece: Code })[] {
  return piecesIn(body).flatMap((piece) => {
    if (piece.kind !== "code") return [];
    const calls = expressionsIn(piece.expression).filter((part) => part.kind === "call");
    return calls.map((call) => ({ ...call, piece }));
  });
}
