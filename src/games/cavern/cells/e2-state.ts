import { RoomState } from "../../maze/cell-state.js";

export class E2State extends RoomState {
  constructor() {
    super("E2", {
      title: "The Lamplighters’ Guild",
      text: `You need only light a lamp to pass, but first you must sign. A contract is nailed to
        each door.

        North: “One handy form for light(), ring() and pump(). Leave blank what you do not use.”

        South: “For light() alone. Bells and pumps have forms of their own.”`,
    });
  }

  override northMove(): string {
    return "E1";
  }

  override southMove(): string {
    return "E3";
  }

  override westMove(): string {
    return "D2";
  }
}
