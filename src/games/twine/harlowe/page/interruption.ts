import { MoveIds } from "../../../../engine/move-ids.js";
import type { Offer } from "../../../../engine/state.js";
import type { PassageEntry } from "../progress.js";
import type { CallExpression } from "../syntax/ast.js";
import { unescapeInput } from "../values/text.js";
import type { PageBox } from "./parts.js";

/** A way out of the passage. A redirect takes no turn. */
export type Departure =
  | { readonly kind: "go" | "redirect"; readonly to: string }
  | { readonly kind: "load"; readonly entry: PassageEntry }
  | { readonly kind: "undo" | "restart" };

/** A dialog that pauses the passage until it is answered. */
export interface StoryDialog {
  readonly kind: "dialog";
  readonly message: PageBox;
  /** The labels of the buttons, with the one that confirms first. */
  readonly buttons: readonly string[];
  /** What its text field starts with, if it has one. */
  readonly text?: string | undefined;
  readonly call?: CallExpression | undefined;
}

/** Thrown to stop the passage where it stands. */
export class Interruption {
  readonly cause: Departure | StoryDialog;

  constructor(cause: Departure | StoryDialog) {
    this.cause = cause;
  }
}

export interface DialogReply {
  readonly button: number;
  /** What the seeker typed, if they changed the field. */
  readonly text: string | undefined;
}

export function dialogButtonsOf({ buttons }: StoryDialog): Offer[] {
  const ids = new MoveIds();
  return buttons.map(unescapeInput).map((label) => ({ id: ids.next(label), label }));
}
