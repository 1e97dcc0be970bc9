import { RoomState } from "../../maze/cell-state.js";

export class A5State extends RoomState {
  constructor() {
    super("A5", {
      title: "The Oracle’s Pool",
      text: `On a black pool, under a thousand glow-worms, floats a small yellow duck.

        You explain your problem to it, line by line. Halfway through, you see the answer. The
        duck has never been known to fail.`,
    });
  }

  override northMove(): string {
    return "A4";
  }
}
