import { RoomState } from "../../maze/cell-state.js";
import { openClosed } from "../lessons.js";

export class A3State extends RoomState {
  constructor() {
    super("A3", {
      title: "The Sealed Engine",
      text: `An engine hums in the dark. Its padlock has rusted solid, yet every generation has
        fitted a new tool to its shaft. From the south comes a smell of old woodsmoke.`,
      lessons: [openClosed],
    });
  }

  override northMove(): string {
    return "A2";
  }

  override eastMove(): string {
    return "B3";
  }

  override southMove(): string {
    return "A4";
  }
}
