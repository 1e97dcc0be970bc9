import type { Figure } from "../../engine/state.js";
import type { CellState } from "./cell-state.js";
import type { Direction } from "./grid.js";

/* The data for the drawings of a room and its compass, in `views/figures/`. */

export type CellKind = "room" | "trap" | "goal";

/** What a seeker finds on each side of a cell. */
export type CellSides = Readonly<Record<Direction, "open" | "wall" | "locked">>;

interface RoomModel {
  readonly kind: CellKind;
  readonly ways: CellSides;
  readonly start: boolean;
  readonly lesson: boolean;
  /** Differs from a cell to its neighbours, so that the drawing can vary its details. */
  readonly variant: number;
}

interface CompassModel {
  readonly cell: string;
  readonly ways: CellSides;
}

export function roomFigure(cell: CellState, ways: CellSides): Figure<RoomModel> {
  const model = {
    kind: cell.kind,
    ways,
    start: cell === cell.game.entrance,
    lesson: cell.lessons.length > 0,
    variant: cell.square.column * 7 + cell.square.row * 11,
  };
  return { view: "room", model };
}

export function compassFigure(cell: CellState, ways: CellSides): Figure<CompassModel> {
  return { view: "compass", model: { cell: cell.id, ways } };
}
