import { RoomState } from "../../maze/cell-state.js";

export class A4State extends RoomState {
  constructor() {
    super("A4", {
      title: "The Cold Camp",
      text: `A diary lies by the ashes. “Day 3. Made everything extensible. Day 90. Nothing has
        needed extending. Next time I shall wait to see what changes.”

        The last page is still damp. “At the lake, never mind the paintwork. Ask who gets
        across.”`,
    });
  }

  override northMove(): string {
    return "A3";
  }

  override southMove(): string {
    return "A5";
  }
}
