import type { Body, Piece, Spot } from "../../markup/piece.js";
import { type Expression, mistake, operandsOf } from "./expression.js";

/** Whatever reads these trees recurses, so their depth must stay far from the stack's. */
export const DEEPEST_MARKUP = 150;
export const DEEPEST_CODE = 200;

export const CODE_TOO_DEEP = mistake(
  `This code is more than ${DEEPEST_CODE} steps deep. Keep a part of it in a variable.`,
);

export function markupTooDeep(spot: Spot | undefined): Piece {
  const message = `This markup is nested more than ${DEEPEST_MARKUP} deep. Move a part of it to another passage.`;
  return { kind: "code", expression: mistake(message), spot };
}

/** A chain such as `1 + 1 + 1` is read without recursion, but its tree is as deep as it is long. */
export function codeWithin(room: number, expression: Expression): Expression {
  return fits(room, expression) ? expression : CODE_TOO_DEEP;
}

function fits(room: number, expression: Expression): boolean {
  return room > 0 && operandsOf(expression).every((operand) => fits(room - 1, operand));
}

/** HTML and lists add levels that are known only once the pieces are put together. */
export function markupWithin(room: number, body: Body, spot: Spot | undefined): Body {
  return body.map((piece) => {
    if (!("children" in piece)) return piece;
    if (room <= 0) return markupTooDeep(spot);
    return { ...piece, children: markupWithin(room - 1, piece.children, spot) };
  });
}
