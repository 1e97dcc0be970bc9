import { RoomState } from "../../maze/cell-state.js";
import { liskovSubstitution } from "../lessons.js";

export class C3State extends RoomState {
  constructor() {
    super("C3", {
      title: "The Three Bridges",
      text: `Stone, timber and rope span the chasm. Each is marked “Bears one seeker and a pack”,
        and each does. You cross without noticing which you chose.`,
      lessons: [liskovSubstitution],
    });
  }

  override northMove(): string {
    return "C2";
  }

  override westMove(): string {
    return "B3";
  }
}
