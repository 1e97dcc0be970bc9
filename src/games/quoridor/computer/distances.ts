import type { Seat } from "../../../engine/match.js";
import { DIRECTIONS, goalRowOf, neighbourOf, SIZE, SQUARES, squareAt } from "./grid.js";
import type { Walls } from "./walls.js";

export const NO_PATH = 255;

const CACHED_MAPS = 2 ** 14;

const keys = new Float64Array(CACHED_MAPS).fill(Number.NaN);
const maps = new Array<Uint8Array | undefined>(CACHED_MAPS).fill(undefined);
const queue = new Uint8Array(SQUARES);

/**
 * The steps from each square to a seat's goal, with no pawn in the way. Only walls change them, so
 * they are cached by the walls. Do not keep the map: its memory is used again for other walls.
 */
export function distancesOf(walls: Walls, seat: Seat): Uint8Array {
  const key = 2 * walls.key + seat;
  const index = key & (CACHED_MAPS - 1);
  maps[index] ??= new Uint8Array(SQUARES);
  const map = maps[index];
  if (keys[index] !== key) {
    keys[index] = key;
    flood(map, walls, goalRowOf(seat));
  }
  return map;
}

function flood(map: Uint8Array, walls: Walls, goalRow: number): void {
  map.fill(NO_PATH);
  let length = 0;
  for (let column = 0; column < SIZE; column++) {
    map[squareAt(goalRow, column)] = 0;
    queue[length++] = squareAt(goalRow, column);
  }
  for (let head = 0; head < length; head++) {
    const square = queue[head] ?? 0;
    const distance = (map[square] ?? 0) + 1;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      if (!walls.isOpen(square, direction)) continue;
      const next = neighbourOf(square, direction);
      if (map[next] !== NO_PATH) continue;
      map[next] = distance;
      queue[length++] = next;
    }
  }
}
