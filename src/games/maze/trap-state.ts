import { joinSteps, type Step } from "../../engine/state.js";
import type { Progress } from "../adventure/progress.js";
import { resolve } from "../adventure/prose.js";
import { CellState } from "./cell-state.js";

/** Sends the seeker back to the start. What they have found and learned stays with them. */
export class TrapState extends CellState {
  readonly kind = "trap";

  override canHold(progress: Progress): boolean {
    return this.openQuestion(progress) !== undefined;
  }

  override leadsTo(): string[] {
    return [this.game.entrance.id];
  }

  protected override settle(progress: Progress): Step<Progress> {
    const fall = joinSteps(super.settle(progress), {
      progress,
      events: [{ type: "trapped", target: this.id }],
      news: ["A trap!", ...resolve(this.text, progress), "You are back at the start."],
    });
    return joinSteps(fall, this.game.entrance.enter(progress));
  }
}
