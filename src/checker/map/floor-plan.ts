import type { OutlinePlace } from "../../engine/proof.js";
import { isDirection } from "../../games/maze/grid.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { factsOf } from "./caption.js";
import type { Chart } from "./chart.js";

/** What a square is, as bits: the sides that it can be left by, and more. Rock has none. */
export const BITS = { north: 1, east: 2, south: 4, west: 8, floor: 16, ending: 32 } as const;

export type Landmark = OutlinePlace & Required<Pick<OutlinePlace, "cell">>;

/** A maze with its plain cells kept as bits, since it may have a quarter of a million. */
export interface FloorPlan {
  readonly columns: number;
  readonly rows: number;
  /** The cells that have something to show. */
  readonly landmarks: readonly Landmark[];
  bitsAt(column: number, row: number): number;
}

export async function floorPlanOf(
  { outline, faults }: Chart,
  pace: TimeSlicer,
): Promise<FloorPlan> {
  const grid: number[][] = [];
  const landmarks: Landmark[] = [];
  let columns = 0;
  for (const place of outline.places()) {
    const { cell, links } = place;
    if (!cell) continue;
    let bits = BITS.floor | (place.ending ? BITS.ending : 0);
    for (const { move } of links) if (isDirection(move)) bits |= BITS[move];
    const row = grid[cell.row] ?? [];
    row[cell.column] = bits;
    grid[cell.row] = row;
    columns = Math.max(columns, cell.column + 1);
    if (!place.plain || faults.has(place.id) || factsOf(place, outline.start).length > 0) {
      landmarks.push({ ...place, cell });
    }
    if (pace.shouldYield()) await pace.yield();
  }
  const bitsAt = (column: number, row: number) => grid[row]?.[column] ?? 0;
  // Rock to the south and east of the last cells leaves no trace, so it mirrors the far side.
  const rimEast = grid.some((row) => row[0]) ? 0 : 1;
  const rimSouth = grid[0] ? 0 : 1;
  return { columns: columns + rimEast, rows: grid.length + rimSouth, landmarks, bitsAt };
}
