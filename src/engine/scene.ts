import type { Offer } from "./move.js";
import type { Node } from "./node.js";

export type Ending = "win" | "lose" | "end";

/** Something drawn: the name of a template in `views/figures/`, and what it may show. */
export interface Figure<Model = unknown> {
  readonly view: string;
  readonly model: Model;
}

export interface Prompt {
  readonly prompt: readonly Node[];
  /** Empty where the answer is typed. The words of the option picked are the answer. */
  readonly options: readonly (readonly Node[])[];
}

/** What a seeker sees of a State. Templates get this, and never the game or a saved record. */
export interface Scene {
  readonly title: string;
  readonly body: readonly Node[];
  /** All of them. Those that do not stand in the body are listed after it. */
  readonly moves: readonly Offer[];
  readonly ending?: Ending | undefined;
  /** What the seeker carries. */
  readonly items?: readonly string[];
  /** Bars the way on. It is answered by the move `answer`, in the field `answer`. */
  readonly question?: Prompt;
  /** A drawing of the place. */
  readonly figure?: Figure | undefined;
  /** Lays the moves out, where a plain list of buttons will not do. */
  readonly controls?: Figure | undefined;
}
