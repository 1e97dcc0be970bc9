import { RoomState } from "../../maze/cell-state.js";

export class E4State extends RoomState {
  constructor() {
    super("E4", {
      title: "The Two Lifts",
      text: `Two cages creak over a drop that swallows your torchlight. Each bears its maker’s
        plate.

        South: “Builds its own Mark III engine, welded in. Nothing to set up!”

        West: “Engine not included. Hand it anything that can haul().”`,
    });
  }

  override northMove(): string {
    return "E3";
  }

  override southMove(): string {
    return "E5";
  }

  override westMove(): string {
    return "D4";
  }
}
