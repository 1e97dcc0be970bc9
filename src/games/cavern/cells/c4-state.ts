import { RoomState } from "../../maze/cell-state.js";
import { favourComposition } from "../lessons.js";

export class C4State extends RoomState {
  constructor() {
    super("C4", {
      title: "The Golem Works",
      text: `Legs, wings and lamps crowd the shelves. No golem here has ancestors: each was put
        together from the parts that its work called for.`,
      lessons: [favourComposition],
    });
  }

  override eastMove(): string {
    return "D4";
  }

  override southMove(): string {
    return "C5";
  }
}
