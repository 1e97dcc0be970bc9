import { type Step, sequence } from "../../engine/outcome.js";
import type { Progress } from "../adventure/progress.js";
import { CellState } from "./cell-state.js";

/** Sends the seeker back to the start. What they have learned stays with them. */
export class TrapState extends CellState {
  readonly kind = "trap";

  protected override settle(progress: Progress): Step<Progress> {
    const fall = sequence(super.settle(progress), {
      progress,
      events: [{ type: "trapped", target: this.id }],
      news: ["A trap!", ...this.text, "You are back at the start."],
    });
    return sequence(fall, this.maze.entrance.enter(progress));
  }
}
