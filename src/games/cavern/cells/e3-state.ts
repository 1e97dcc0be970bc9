import { RoomState } from "../../maze/cell-state.js";
import { dependencyInversion } from "../lessons.js";

export class E3State extends RoomState {
  constructor() {
    super("E3", {
      title: "The Deep Mill",
      text: `The miller cut one square socket and let the world adapt. A waterwheel was made to
        fit it, then a steam engine. The millstones never noticed.`,
      lessons: [dependencyInversion],
    });
  }

  override northMove(): string {
    return "E2";
  }

  override southMove(): string {
    return "E4";
  }
}
