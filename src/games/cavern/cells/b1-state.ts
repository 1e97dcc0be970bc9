import { RoomState } from "../../maze/cell-state.js";

export class B1State extends RoomState {
  constructor() {
    super("B1", {
      title: "The Cavern Mouth",
      text: `Daylight ends here. The old builders left eight principles in these caves, and six
        traps for anyone who hurries past them.

        Their one warning is cut above the arch: “Where two designs are offered, follow the sound
        one.”`,
    });
  }

  override southMove(): string {
    return "B2";
  }
}
