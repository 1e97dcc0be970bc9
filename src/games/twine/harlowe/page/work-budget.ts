const PER_MOVE = 200_000;
const PER_REPRIEVE = 20_000;
const MOST_REPRIEVES = 3;

/** Thrown past every macro that is running, since the innermost is seldom the one at fault. */
export const BUDGET_EXCEEDED = Symbol("out of fuel");

/** Counts work, not time, so that a story stops at the same point on every machine. */
export class WorkBudget {
  /** Since the passage was entered. */
  spent = 0;
  #limit = PER_MOVE;
  #reprieves = 0;

  spend(units: number): void {
    const left = this.#limit - this.spent;
    if (units <= left) {
      this.spent += Math.max(0, units);
      return;
    }
    this.spent += Math.max(0, left);
    throw BUDGET_EXCEEDED;
  }

  /** Counts work that must be finished whatever it costs. */
  owe(units: number): void {
    this.spent += units;
    this.#limit += units;
  }

  /** Gives a little more, so that the rest of the page can play. */
  reprieve(): boolean {
    if (this.#reprieves++ >= MOST_REPRIEVES) return false;
    this.#limit = this.spent + PER_REPRIEVE;
    return true;
  }

  refill(): void {
    this.#limit = this.spent + PER_MOVE;
    this.#reprieves = 0;
  }
}
