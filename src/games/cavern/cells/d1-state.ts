import { RoomState } from "../../maze/cell-state.js";

export class D1State extends RoomState {
  constructor() {
    super("D1", {
      title: "The Surveyor’s Loft",
      text: `From this ledge the whole cavern glimmers below you. Far to the south is a thread of
        daylight.

        The surveyor left a note under her mug. “Two lifts ahead. The one that needs no setting
        up has been reported twice.”`,
    });
  }

  override southMove(): string {
    return "D2";
  }
}
