import type { TextStyle } from "../../../../engine/node.js";
import { applyChanger } from "../macros/table.js";
import type { Origin } from "../page/parts.js";
import type { Target } from "../page/targets.js";
import type { Changer, Value } from "../values/value.js";
import type { Frame } from "./frame.js";

export type Revision = "replace" | "append" | "prepend";

/** A hook that is waiting for a click or a timer. */
export interface Waiting {
  /** Its box is the hook's own. */
  readonly frame: Frame;
  readonly origin: Origin;
  /** Runs the hook, after whatever its box holds. */
  reveal(): void;
}

/** What some changers, taken together, will do to a hook. Each writes its part into this. */
export interface Plan {
  shown: boolean;
  name?: string;
  looks: TextStyle[];
  isBlock?: boolean;
  unseen?: boolean;
  collapsing?: boolean;
  verbatim?: boolean;
  /** Temporary variables, each with its value in every round of the loop. */
  readonly loops: Map<string, readonly Value[]>;
  /** Where the hook's output goes, if not into the hook. */
  revisions: readonly { readonly target: Target; readonly how: Revision }[];
  /** Markup to run before, after or instead of the hook's own. */
  readonly additions: { readonly markup: Value; readonly how: Revision }[];
  /** What must happen before the hook runs. A link shows meanwhile, and a timer does not. */
  readonly gates: { readonly shows: boolean; set(waiting: Waiting): void }[];
}

export function planOf(changer: Changer | undefined, frame: Frame): Plan {
  const plan: Plan = {
    shown: true,
    looks: [],
    loops: new Map(),
    revisions: [],
    additions: [],
    gates: [],
  };
  if (changer) applyChanger(changer, plan, frame);
  return plan;
}
