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

const WORK_PER_MOVE = 200_000;
const WORK_PER_EXTENSION = 20_000;
const MAX_EXTENSIONS = 3;

/** Thrown past every macro that is running, since the innermost is seldom the one at fault. */
export const BUDGET_EXCEEDED = Symbol("over budget");

/** Counts work, not time, so that a story stops at the same point on every machine. */
export class WorkBudget {
  /** Since the passage was entered. */
  spent = 0;
  #limit = WORK_PER_MOVE;
  #reprieves = 0;

  spend(units: number): void {
    const left = this.#limit - this.spent;
    if (units <= left) {
      this.spent += Math.max(0, units);
      return;
    }
    this.spent += Math.max(0, left);
    throw BUDGET_EXCEEDED;
  }

  /** Counts work that must be finished whatever it costs. */
  spendAlways(units: number): void {
    this.spent += units;
    this.#limit += units;
  }

  /** Gives a little more, so that the rest of the page can play. */
  extend(): boolean {
    if (this.#reprieves++ >= MAX_EXTENSIONS) return false;
    this.#limit = this.spent + WORK_PER_EXTENSION;
    return true;
  }

  refill(): void {
    this.#limit = this.spent + WORK_PER_MOVE;
    this.#reprieves = 0;
  }
}
