import { TrapState } from "../../maze/cell-state.js";

export class B4State extends TrapState {
  constructor() {
    super("B4", {
      title: "The Forty-First Case",
      text: `You squeeze in the forty-first case, jog the ninth, and the floor swings open. This
        is the Ever-Growing Switch: each new case means cutting into code that worked, and puts
        every old case at risk.`,
    });
  }

  override northMove(): string {
    return "B3";
  }
}
