import { RoomState } from "../../maze/cell-state.js";

export class D3State extends RoomState {
  constructor() {
    super("D3", {
      title: "The Mirror Grotto",
      text: `In walls of crystal, the cave reflects on itself. You are standing in an object. Its
        class is D3State, and all it knows of the world is that southMove() leads to D4.

        Every cave answers the same four moves in its own way, and none holds the map. The
        builders called this the State pattern.`,
    });
  }

  override southMove(): string {
    return "D4";
  }
}
