import { TrapState } from "../../maze/cell-state.js";

export class B5State extends TrapState {
  constructor() {
    super("B5", {
      title: "The Twelfth Bolt",
      text: `Dawn breaks. The masons recut eleven bolts, and the one they missed goes off like a
        cannon. This is Shotgun Surgery: scatter a thing that varies, and every change takes a
        dozen edits, of which one is forgotten.`,
    });
  }

  override eastMove(): string {
    return "C5";
  }
}
