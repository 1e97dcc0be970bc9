import { RoomState } from "../../maze/cell-state.js";

export class B3State extends RoomState {
  constructor() {
    super("B3", {
      title: "The Toll Gate",
      text: `The gate must learn to take a new coin. Two plans are chalked on the rock, each
        beside a passage.

        East: “Have every coin state its own worth. The gate only asks.”

        South: “Open up the gate and add one small case, as we did for the last forty coins.”`,
    });
  }

  override eastMove(): string {
    return "C3";
  }

  override southMove(): string {
    return "B4";
  }

  override westMove(): string {
    return "A3";
  }
}
