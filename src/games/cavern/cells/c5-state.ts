import { RoomState } from "../../maze/cell-state.js";
import { encapsulateWhatVaries } from "../lessons.js";

export class C5State extends RoomState {
  constructor() {
    super("C5", {
      title: "The Last Doors",
      text: `Light shows under two doors. Their password changes every dawn.

        East: the door reads it from one slate, in one niche.

        West: it is carved on all twelve bolts, to save looking it up.`,
      lessons: [encapsulateWhatVaries],
    });
  }

  override northMove(): string {
    return "C4";
  }

  override eastMove(): string {
    return "D5";
  }

  override westMove(): string {
    return "B5";
  }
}
