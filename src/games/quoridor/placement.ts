import type { Refusal } from "../../engine/state.js";
import { shortestPath } from "./path.js";
import type { Pawn } from "./pawn/pawn.js";
import { crosses, fitsOnBoard, isWalled, overlaps, type Wall, wallName } from "./wall.js";

/** Says why a wall may not be placed, or nothing if it may. */
export type WallCheck = (wall: Wall) => Refusal | undefined;

/** The rules for one more wall on this board. Make them once, and ask them about any slot. */
export function wallCheck(walls: readonly Wall[], pawns: readonly Pawn[]): WallCheck {
  const shutIns = pawns.map((pawn) => ({ pawn, isShutInBy: shutInCheck(walls, pawn) }));

  return (wall) => {
    if (!fitsOnBoard(wall)) {
      return { refusal: "A wall is two squares long, so its name runs from a1 to h8." };
    }
    const overlapped = walls.find((other) => overlaps(wall, other));
    if (overlapped) return { refusal: `That wall would overlap ${wallName(overlapped)}.` };
    const crossed = walls.find((other) => crosses(wall, other));
    if (crossed) return { refusal: `That wall would cross ${wallName(crossed)}.` };
    const pawn = shutIns.find(({ isShutInBy }) => isShutInBy(wall))?.pawn;
    return pawn && { refusal: `That wall would leave ${pawn.colour} no path to row ${pawn.goal}.` };
  };
}

function shutInCheck(walls: readonly Wall[], { square, goal }: Pawn): (wall: Wall) => boolean {
  const path = shortestPath(walls, square, goal) ?? [];
  // Most walls miss the path that we already know, and so need no search for another.
  return (wall) =>
    path.some(({ from, direction }) => isWalled([wall], from, direction)) &&
    !shortestPath([...walls, wall], square, goal);
}
