// How much work a story may do: in one move, and in one visit to a passage.

import type { StoryPage } from "./page.js";

const WORK_PER_MOVE = 200_000;
const WORK_PER_EXTENSION = 20_000;
const MAX_EXTENSIONS = 3;

/** Thrown past every macro that is running, since the innermost is seldom the one at fault. */
export const BUDGET_EXCEEDED = Symbol("over budget");

/** Counts work, not time, so that a story stops at the same point on every machine. */
export class WorkBudget {
  /** The work done since the passage was entered. */
  spent = 0;
  #limit = WORK_PER_MOVE;
  #extensions = 0;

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
  spendAlways(units: number): void {
    this.spent += units;
    this.#limit += units;
  }

  /** Allows a little more work, so that the rest of the page can play. False if it may not. */
  extend(): boolean {
    if (this.#extensions++ >= MAX_EXTENSIONS) return false;
    this.#limit = this.spent + WORK_PER_EXTENSION;
    return true;
  }

  refill(): void {
    this.#limit = this.spent + WORK_PER_MOVE;
    this.#extensions = 0;
  }
}

/** A page may have to be made again from its moves, so what can be done on one is bounded. */
const MAX_CLICKS = 1000;
const MAX_REPLIES = 2000;
const MAX_WORK = 10_000_000;
const MAX_TYPED = 50_000;

/** Every page takes this many clicks, however much work each is. */
const MIN_CLICKS = 500;

/** Every link is named again after every click. */
const WORK_PER_LINK = 10;

/** About how much work it would be to make the page again. */
export function replayWorkOf({ moves, budget, offers }: StoryPage): number {
  return budget.spent + moves.length * offers.choices.length * WORK_PER_LINK;
}

/** Whether a visit has used up its clicks, replies or typed text. Then only leaving is allowed. */
export function isPageFull(page: StoryPage): boolean {
  const { moves, clicks, dialog } = page;
  let typed = 0;
  for (const { fields } of moves) typed += fields ? Object.values(fields).join("").length : 0;
  if (typed > MAX_TYPED) return true;
  if (dialog) return moves.length - clicks >= MAX_REPLIES;
  return clicks >= (replayWorkOf(page) > MAX_WORK ? MIN_CLICKS : MAX_CLICKS);
}
