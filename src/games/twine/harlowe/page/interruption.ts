import type { Entry } from "../progress.js";
import type { Call } from "../syntax/expression.js";
import type { Box } from "./parts.js";

/** A way out of the passage. A redirect takes no turn. */
export type Departure =
  | { readonly kind: "go" | "redirect"; readonly to: string }
  | { readonly kind: "load"; readonly entry: Entry }
  | { readonly kind: "undo" | "restart" };

/** A question that holds the passage up. */
export interface Dialog {
  readonly kind: "dialog";
  readonly message: Box;
  /** The one that agrees comes first. */
  readonly buttons: readonly string[];
  /** What its text field starts with, if it has one. */
  readonly text?: string | undefined;
  readonly call?: Call | undefined;
}

/** Thrown to stop the passage where it stands. */
export class Interruption {
  readonly cause: Departure | Dialog;

  constructor(cause: Departure | Dialog) {
    this.cause = cause;
  }
}
