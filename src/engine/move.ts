import { MAX_FIELD_LENGTH } from "./node.js";
import type { Refusal } from "./outcome.js";

/** What a seeker asks to do: the id of an offer, and whatever they typed with it. */
export interface Move {
  readonly id: string;
  readonly fields?: Readonly<Record<string, string>>;
  /** The State that offered the move. If an edit has since moved the seeker, the move is stale. */
  readonly from?: string | undefined;
}

/** A move that can be made now. Its id must give away nothing that its label does not. */
export interface Offer {
  readonly id: string;
  readonly label: string;
}

/** The id of the move that answers a scene's question, and the name of the field it comes in. */
export const ANSWER = "answer";

/** Refuses the first field that is too long. Not every browser heeds `maxlength`. */
export function lengthRefusal(fields: Move["fields"] = {}): Required<Refusal> | undefined {
  const [field] = Object.entries(fields).find(([, text]) => text.length > MAX_FIELD_LENGTH) ?? [];
  if (field === undefined) return undefined;
  const most = MAX_FIELD_LENGTH.toLocaleString("en");
  return { field, refusal: `That is too long. Shorten it to ${most} characters or fewer.` };
}
