import { DIRECTIONS, type Direction, isOnBoard, neighbour, SIZE, type Square } from "./square.js";
import { isWalled, type Wall } from "./wall.js";

export interface Leg {
  readonly from: Square;
  readonly direction: Direction;
}

interface Trail {
  readonly end: Square;
  readonly last?: { readonly trail: Trail; readonly direction: Direction };
}

/** A shortest way to a row, if the walls leave one. Pawns never block a path. */
export function shortestPath(
  walls: readonly Wall[],
  start: Square,
  goalRow: number,
): Leg[] | undefined {
  const seen = new Array<boolean>(SIZE * SIZE).fill(false);
  seen[indexOf(start)] = true;
  const queue: Trail[] = [{ end: start }];
  for (const trail of queue) {
    if (trail.end.row === goalRow) return legsOf(trail);
    for (const direction of DIRECTIONS) {
      const end = neighbour(trail.end, direction);
      if (!isOnBoard(end) || seen[indexOf(end)] || isWalled(walls, trail.end, direction)) continue;
      seen[indexOf(end)] = true;
      queue.push({ end, last: { trail, direction } });
    }
  }
  return undefined;
}

function indexOf({ row, column }: Square): number {
  return (row - 1) * SIZE + (column - 1);
}

function legsOf({ last }: Trail): Leg[] {
  return last ? [...legsOf(last.trail), { from: last.trail.end, direction: last.direction }] : [];
}
