import type { Walker } from "./walker.js";

/** The work allowed for each state of a search's limit, and the least that any search gets. */
const WORK_PER_STATE = 10;
const LEAST_WORK = 4_000_000;

/** Decides where a search must stop short, in a game that is costly to play or has no bounds. */
export class Allowance<P> {
  readonly #walker: Walker<P>;
  #workLimit: number;
  #hasMetHorizon = false;
  #isSpent = false;

  constructor(walker: Walker<P>, limit: number) {
    this.#walker = walker;
    this.#workLimit = walker.work + Math.max(LEAST_WORK, limit * WORK_PER_STATE);
  }

  covers(progress: P): boolean {
    const walker = this.#walker;
    if (walker.work > this.#workLimit) {
      if (!this.#isSpent && !this.#hasMetHorizon) {
        this.stop("The search stopped, as it had done all the work that its limit allows.");
      }
      this.#isSpent = true;
      return false;
    }
    const horizon = walker.proof.horizon?.(progress);
    if (horizon === undefined) return true;
    // No proof can come now, so a little more searching for faults is enough.
    if (!this.#hasMetHorizon) walker.gaps.add(horizon);
    this.#workLimit = Math.min(this.#workLimit, walker.work + LEAST_WORK / 4);
    this.#hasMetHorizon = true;
    return false;
  }

  stop(why: string): void {
    this.#walker.gaps.add([why, this.#walker.proof.whyLarge?.() ?? []].flat().join(" "));
  }
}
