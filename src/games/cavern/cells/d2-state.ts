import { RoomState } from "../../maze/cell-state.js";
import { interfaceSegregation } from "../lessons.js";

export class D2State extends RoomState {
  constructor() {
    super("D2", {
      title: "The Locksmith’s Nook",
      text: `A ring of two hundred keys lies where its last owner sank under it. Above it hang
        single keys, bright with use. A ladder climbs away to the north.`,
      lessons: [interfaceSegregation],
    });
  }

  override northMove(): string {
    return "D1";
  }

  override eastMove(): string {
    return "E2";
  }

  override westMove(): string {
    return "C2";
  }
}
