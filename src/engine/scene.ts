import type { Offer } from "./move.js";
import type { Node } from "./node.js";

export type Ending = "win" | "lose" | "end";

/** Something drawn: the name of a template in `views/figures/`, and what it may show. */
export interface Figure<Model = unknown> {
  readonly view: string;
  readonly model: Model;
}

/** What a seeker sees of a State. Templates get this, and never the game or a saved record. */
export interface Scene {
  readonly title: string;
  readonly body: readonly Node[];
  readonly moves: readonly Offer[];
  readonly ending?: Ending | undefined;
  /** A drawing of the place. */
  readonly figure?: Figure | undefined;
  /** Lays the moves out, where a plain list of buttons will not do. */
  readonly controls?: Figure | undefined;
}
