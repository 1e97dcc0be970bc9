import { TrapState } from "../../maze/cell-state.js";

export class E1State extends TrapState {
  constructor() {
    super("E1", {
      title: "The Small Print",
      text: `You came to light a lamp, but you signed for the pump too, and the pump has just
        changed. The water is very cold. This is a Fat Interface: it binds you to methods you
        never use, and their troubles become yours.`,
    });
  }

  override southMove(): string {
    return "E2";
  }
}
