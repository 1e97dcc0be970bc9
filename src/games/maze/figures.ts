import type { Figure } from "../../engine/state.js";
import type { CellState } from "./cell-state.js";
import type { Direction } from "./grid.js";

export type CellKind = "room" | "trap" | "goal";

export type Ways = Readonly<Record<Direction, "open" | "wall" | "locked">>;

export interface RoomModel {
  readonly kind: CellKind;
  readonly ways: Ways;
  readonly start: boolean;
  readonly lesson: boolean;
  /** Differs from a cell to its neighbours, so that the drawing can vary its details. */
  readonly variant: number;
}

export interface CompassModel {
  readonly cell: string;
  readonly ways: Ways;
}

export function roomFigure(cell: CellState, ways: Ways): Figure<RoomModel> {
  const model = {
    kind: cell.kind,
    ways,
    start: cell === cell.game.entrance,
    lesson: cell.lessons.length > 0,
    variant: cell.square.column * 7 + cell.square.row * 11,
  };
  return { view: "room", model };
}

export function compassFigure(cell: CellState, ways: Ways): Figure<CompassModel> {
  return { view: "compass", model: { cell: cell.id, ways } };
}
