import type { Fault } from "./event.js";
import type { Move, Offer } from "./move.js";
import type { Outline } from "./outline.js";
import type { Ending } from "./scene.js";

/** What a game can tell the checker, to make one search faster and its findings plainer. */
export interface Proof<P> {
  /**
   * Equal for two progresses only if the same moves lead on from them to the same places.
   * By default, the whole progress as JSON. A whole number is the fastest kind of key.
   */
  key?(progress: P): string | number;
  /** Long work that the key needs, in steps between which the checker can let others run. */
  prepare?(): Iterable<unknown>;
  /** The scene's ending, without the cost of a scene. */
  ending?(progress: P): Ending | undefined;
  /** The moves worth trying, where they are not just those on offer. */
  moves?(progress: P): readonly (Offer & Move)[];
  /** Whether holding this item can open or shut any way. By default, it can. */
  reads?(item: string): boolean;
  /** A right answer, if a question is open. */
  answer?(progress: P): string | undefined;
  /** Whether some move is worth making before that answer. Then `moves` must list the answer too. */
  mayWait?(progress: P): boolean;
  /** All that the seeker holds, hidden items too. */
  items?(progress: P): readonly string[];
  readonly outline?: Outline;
  /** Faults that show in the game's own code without playing it. */
  faults?(): Iterable<Fault>;
  /** Whether there is more to search beyond an ending. By default, there is not. */
  goesOn?(progress: P): boolean;
  /** Why a seeker might have ways on from here that `moves` cannot list. */
  doubt?(progress: P): string | undefined;
  /** Why the search should not go on from here, where it could go on for ever. */
  horizon?(progress: P): string | undefined;
  /** What it took to arrive at this progress, in units of about a microsecond, counted and not timed. */
  work?(progress: P): number;
  /** What makes the game so large, for when a search has had to stop. */
  whyLarge?(): string | undefined;
}
