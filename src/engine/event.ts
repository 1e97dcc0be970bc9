/**
 * A fact that a move made true. The journal is folded from these, so a State keeps no counts.
 * The `target` of each is the id of a State.
 */
export interface GameEvent {
  readonly type: "entered" | "trapped" | "learned";
  readonly target: string;
}
