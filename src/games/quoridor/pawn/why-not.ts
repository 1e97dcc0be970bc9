import { DIRECTIONS, isSameSquare, neighbour, type Square, squareName } from "../square.js";
import { isWalled } from "../wall.js";
import { facesRival, type Surroundings } from "./guards.js";

/** Puts into words why no transition led to a square. It decides nothing. */
export function whyNot(target: Square, around: Surroundings): string {
  const { square, rival, walls } = around;
  const [from, to] = [square, target].map(squareName);
  if (isSameSquare(target, square)) return `The pawn is already on ${to}.`;
  if (isSameSquare(target, rival)) return `The other pawn is on ${to}.`;
  if (directionBetween(square, target)) return `A wall stands between ${from} and ${to}.`;

  const ahead = directionBetween(square, rival);
  const onwards = directionBetween(rival, target);
  if (!ahead || !onwards) {
    return `The pawn on ${from} cannot reach ${to}: it moves one square up, down, left or right.`;
  }
  const over = squareName(rival);
  if (!facesRival(around, ahead)) return `A wall stands between ${from} and ${over}.`;
  if (isWalled(walls, rival, onwards)) return `A wall stands between ${over} and ${to}.`;
  return "A pawn goes diagonally only when a wall or the board's edge is behind the other pawn.";
}

function directionBetween(from: Square, to: Square) {
  return DIRECTIONS.find((direction) => isSameSquare(neighbour(from, direction), to));
}
