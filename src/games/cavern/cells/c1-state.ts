import { TrapState } from "../../maze/cell-state.js";

export class C1State extends TrapState {
  constructor() {
    super("C1", {
      title: "The Gilded Barge",
      text: `In mid-lake the Barge asks for your title, takes exception, and throws you. This is
        a Refused Bequest: a subclass keeps its parent’s name but turns down its duties, so no
        caller can trust the type.`,
    });
  }

  override southMove(): string {
    return "C2";
  }
}
