import type { Direction } from "../square.js";
import {
  type Detour,
  isLegalDiagonalMove,
  isLegalJump,
  isLegalStep,
  type Surroundings,
} from "./guards.js";

/** An arrow of the statechart: if its guard holds, the pawn goes one square each of these ways. */
export interface Transition {
  readonly guard: (around: Surroundings) => boolean;
  readonly route: readonly Direction[];
}

export function step(ahead: Direction): Transition {
  return { guard: (around) => isLegalStep(around, ahead), route: [ahead] };
}

export function jump(ahead: Direction): Transition {
  return { guard: (around) => isLegalJump(around, ahead), route: [ahead, ahead] };
}

export function diagonalMove(detour: Detour): Transition {
  return {
    guard: (around) => isLegalDiagonalMove(around, detour),
    route: [detour.ahead, detour.aside],
  };
}
