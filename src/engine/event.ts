/** A fact that a move made true. The journal is folded from these, so a State keeps no counts. */
export type GameEvent =
  /** The target is a State. */
  | { readonly type: "entered" | "trapped" | "learned" | "solved"; readonly target: string }
  /** A wrong answer to that State's question. */
  | { readonly type: "missed"; readonly target: string; readonly answer: string }
  /** The target is an item. */
  | { readonly type: "gained"; readonly target: string };
