import type { Ending } from "../../engine/state.js";
import { CellState } from "./cell-state.js";

/** Wins the maze. */
export class GoalState extends CellState {
  readonly kind = "goal";

  override get ending(): Ending {
    return "win";
  }
}
