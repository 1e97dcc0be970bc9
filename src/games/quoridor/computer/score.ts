/** The score of a win on the board. Each ply until then costs one, so the quickest is preferred. */
export const WIN = 1_000_000;

export const MAX_DEPTH = 64;

/** Whether a score is a win or a loss that the search saw to the end, and so no estimate. */
export function isDecisive(score: number): boolean {
  return Math.abs(score) >= WIN - MAX_DEPTH;
}

/** The same score, as it looks from a position so many plies later. */
export function seenLater(score: number, plies: number): number {
  return isDecisive(score) ? score + Math.sign(score) * plies : score;
}
