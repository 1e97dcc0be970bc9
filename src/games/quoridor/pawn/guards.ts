import { type Direction, isSameSquare, neighbour, type Square } from "../square.js";
import { isWalled, type Wall } from "../wall.js";

/** What a pawn has to get round. */
export interface Obstacles {
  readonly rival: Square;
  readonly walls: readonly Wall[];
}

/** All that a guard sees. The edge of the board is not in it: only the regions' States know that. */
export interface Surroundings extends Obstacles {
  readonly square: Square;
}

export function isLegalStep({ square, rival, walls }: Surroundings, ahead: Direction): boolean {
  return !isWalled(walls, square, ahead) && !isSameSquare(neighbour(square, ahead), rival);
}

export function isLegalJump(around: Surroundings, ahead: Direction): boolean {
  return facesRival(around, ahead) && !isWalled(around.walls, around.rival, ahead);
}

/** A way round the rival: ahead to their square, and then aside. */
export interface Detour {
  readonly ahead: Direction;
  readonly aside: Direction;
  readonly edgeBehindRival: boolean;
}

export function isLegalDiagonalMove(around: Surroundings, detour: Detour): boolean {
  const { rival, walls } = around;
  return (
    facesRival(around, detour.ahead) &&
    (detour.edgeBehindRival || isWalled(walls, rival, detour.ahead)) &&
    !isWalled(walls, rival, detour.aside)
  );
}

/** Whether the rival is on the next square, with no wall between. */
export function facesRival({ square, rival, walls }: Surroundings, ahead: Direction): boolean {
  return isSameSquare(neighbour(square, ahead), rival) && !isWalled(walls, square, ahead);
}
