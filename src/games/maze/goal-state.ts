import type { Offer } from "../../engine/move.js";
import { NOT_ON_OFFER, type Outcome } from "../../engine/outcome.js";
import type { Scene } from "../../engine/scene.js";
import type { Progress } from "../adventure/progress.js";
import { CellState } from "./cell-state.js";

/** Wins the maze. No move leads on from here. */
export class GoalState extends CellState {
  readonly kind = "goal";

  override moves(): readonly Offer[] {
    return [];
  }

  override handle(): Outcome<Progress> {
    return NOT_ON_OFFER;
  }

  override scene(progress: Progress): Scene {
    return { ...super.scene(progress), ending: "win" };
  }
}
