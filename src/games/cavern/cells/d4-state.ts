import { RoomState } from "../../maze/cell-state.js";
import { programToAnInterface } from "../lessons.js";

export class D4State extends RoomState {
  constructor() {
    super("D4", {
      title: "The Speaking Tube",
      text: `A brass tube runs into the rock. You call for light, and there is light. You never
        learn who is at the other end, or need to. Something glitters to the north.`,
      lessons: [programToAnInterface],
    });
  }

  override northMove(): string {
    return "D3";
  }

  override eastMove(): string {
    return "E4";
  }

  override westMove(): string {
    return "C4";
  }
}
