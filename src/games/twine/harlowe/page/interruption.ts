import { MoveIds } from "../../../../engine/move-ids.js";
import type { Offer } from "../../../../engine/state.js";
import type { PassageEntry } from "../progress.js";
import type { Call } from "../syntax/expression.js";
import { asPlain } from "../values/typed-text.js";
import type { PageBox } from "./parts.js";

/** A way out of the passage. A redirect takes no turn. */
export type Departure =
  | { readonly kind: "go" | "redirect"; readonly to: string }
  | { readonly kind: "load"; readonly entry: PassageEntry }
  | { readonly kind: "undo" | "restart" };

/** A question that holds the passage up. */
export interface StoryDialog {
  readonly kind: "dialog";
  readonly message: PageBox;
  /** The one that agrees comes first. */
  readonly buttons: readonly string[];
  /** What its text field starts with, if it has one. */
  readonly text?: string | undefined;
  readonly call?: Call | undefined;
}

/** Thrown to stop the passage where it stands. */
export class PassageInterruption {
  readonly cause: Departure | StoryDialog;

  constructor(cause: Departure | StoryDialog) {
    this.cause = cause;
  }
}

export { PassageInterruption as Interruption }; // FORWARD

export interface DialogReply {
  readonly button: number;
  /** What the seeker typed, if they changed the field. */
  readonly text: string | undefined;
}

export function dialogButtonsOf({ buttons }: StoryDialog): Offer[] {
  const ids = new MoveIds();
  return buttons.map(asPlain).map((label) => ({ id: ids.next(label), label }));
}

export type { DialogReply as Reply }; // FORWARD
