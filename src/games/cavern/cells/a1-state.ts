import { TrapState } from "../../maze/cell-state.js";

export class A1State extends TrapState {
  constructor() {
    super("A1", {
      title: "The Clerk’s Tomb",
      text: `The clerk changes his letterhead, and the accounts, the post and the ceiling come
        down together. He is a God Object: he has so many jobs that a change to one can break all
        the rest.`,
    });
  }

  override southMove(): string {
    return "A2";
  }
}
