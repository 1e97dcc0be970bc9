import { RoomState } from "../../maze/cell-state.js";

export class C2State extends RoomState {
  constructor() {
    super("C2", {
      title: "The Ferry Landing",
      text: `Black water laps at a sign: “Any Boat will carry any passenger.” Two subclasses are
        moored here.

        North: a gilded Barge. It has cushions, and throws if the passenger is not a duke.

        East: a patched Coracle. It smells of eels, and takes goats as well as passengers.`,
    });
  }

  override northMove(): string {
    return "C1";
  }

  override eastMove(): string {
    return "D2";
  }

  override southMove(): string {
    return "C3";
  }
}
