import { RoomState } from "../../maze/cell-state.js";
import { singleResponsibility } from "../lessons.js";

export class B2State extends RoomState {
  constructor() {
    super("B2", {
      title: "The Tool Store",
      text: `A pick, a hammer and a lantern hang on three pegs, each worn smooth by a single job.
        Something that tried to be all three lies in the dust.`,
      lessons: [singleResponsibility],
    });
  }

  override northMove(): string {
    return "B1";
  }

  override westMove(): string {
    return "A2";
  }
}
