import { CellState } from "./cell-state.js";

/** A cell that is safe to stand in. */
export class RoomState extends CellState {
  readonly kind = "room";
}
