import { GoalState } from "../../maze/cell-state.js";

export class D5State extends GoalState {
  constructor() {
    super("D5", {
      title: "Daylight",
      text: `The door swings open on wet grass and morning sun. There is no gold: the builders
        left only eight ways of making the next change cheaper than the last, and you are
        carrying them all.

        None is a law. Reach for one when the code begins to hurt.`,
    });
  }

  override westMove(): string {
    return "C5";
  }
}
