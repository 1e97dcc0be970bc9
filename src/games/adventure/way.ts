import type { Offer } from "../../engine/state.js";
import type { Condition } from "./condition.js";

/** A way out of a place, as written. */
export interface Way {
  readonly offer: Offer;
  /** The id of the place that it leads to, if there is such a place. */
  readonly to: string;
  readonly when: Condition;
  readonly line: number | undefined;
}
