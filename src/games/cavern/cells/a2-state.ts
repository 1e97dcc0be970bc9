import { RoomState } from "../../maze/cell-state.js";

export class A2State extends RoomState {
  constructor() {
    super("A2", {
      title: "The Counting House",
      text: `Two stone clerks grind round to face you. Each guards a passage, and each boasts of
        three skills.

        North: “I total the bill, design its letterhead and run it to the post.”

        South: “I add up the items, take off the discount and total the bill.”`,
    });
  }

  override northMove(): string {
    return "A1";
  }

  override eastMove(): string {
    return "B2";
  }

  override southMove(): string {
    return "A3";
  }
}
