import { TrapState } from "../../maze/cell-state.js";

export class E5State extends TrapState {
  constructor() {
    super("E5", {
      title: "The Long Drop",
      text: `The Mark III coughs and dies, and no other engine will fit. Down you go. This is a
        Hard-Wired Dependency: rules welded to one detail cannot swap it for another, or even be
        tested without it.`,
    });
  }

  override northMove(): string {
    return "E4";
  }
}
