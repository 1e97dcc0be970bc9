import type { Dice } from "./dice.js";
import type { Move, Offer } from "./move.js";
import type { Outcome } from "./outcome.js";
import type { Scene } from "./scene.js";

/**
 * One place in a game, and the rules that hold there. `P` is the game's progress, as plain JSON.
 *
 * A State is pure: it never prints, saves, reads the clock, calls `Math.random` or changes the
 * progress it is given. That is why one instance can serve every seeker.
 */
export interface IState<P> {
  /** Saved, so it must be stable: "B1" or "Old Well", never a class name. */
  readonly id: string;
  /** The moves on offer. Keep it cheap: a search of the game calls it millions of times. */
  moves(progress: P): readonly Offer[];
  /** Everything that the seeker may see here, and nothing else. */
  scene(progress: P): Scene;
  /** The next progress, or a refusal. */
  handle(move: Move, progress: P, dice: Dice): Outcome<P>;
}
