import { DIRECTIONS, neighbourOf, type Square, turned } from "./grid.js";
import type { Walls } from "./walls.js";

export function pawnMoves(walls: Walls, pawn: Square, rival: Square): Square[] {
  const squares: Square[] = [];
  for (const direction of DIRECTIONS) {
    if (!walls.isOpen(pawn, direction)) continue;
    const next = neighbourOf(pawn, direction);
    if (next !== rival) {
      squares.push(next);
    } else if (walls.isOpen(rival, direction)) {
      squares.push(neighbourOf(rival, direction));
    } else {
      for (const side of [turned(direction, 1), turned(direction, 3)]) {
        if (walls.isOpen(rival, side)) squares.push(neighbourOf(rival, side));
      }
    }
  }
  return squares;
}
