import { MoveIds } from "../../../../engine/move-ids.js";
import type { Offer } from "../../../../engine/state.js";
import { asPlain } from "../values/typed-text.js";
import type { Dialog } from "./interruption.js";

export interface Reply {
  readonly button: number;
  /** What the seeker typed, if they changed the field. */
  readonly text: string | undefined;
}

export function buttonsOf({ buttons }: Dialog): Offer[] {
  const ids = new MoveIds();
  return buttons.map(asPlain).map((label) => ({ id: ids.next(label), label }));
}
