import type { Dice } from "../../../../engine/dice.js";
import { fail } from "../story-error.js";

const MOST_ROLLS = 5000;

/** Rolls each die once and keeps how it fell, so that making the page again rerolls nothing. */
export class Tape {
  readonly rolls: number[] = [];
  readonly #recorded: readonly number[];
  readonly #dice: Dice;

  constructor(recorded: readonly number[], dice: Dice) {
    this.#recorded = recorded;
    this.#dice = dice;
  }

  /** `isIdle` says whether the roll changes only what is shown. It is asked only in a search. */
  pick(sides: number, isIdle: () => boolean): number {
    if (sides <= 1) return 0;
    if (this.rolls.length >= MOST_ROLLS) {
      fail(`A passage may use chance ${MOST_ROLLS} times, and this one asks for more.`);
    }
    if (!Number.isSafeInteger(sides)) fail("That is too wide a range to pick from.");
    const roll = this.#recorded[this.rolls.length] ?? this.#roll(sides, isIdle);
    this.rolls.push(roll % sides);
    return roll % sides;
  }

  #roll(sides: number, isIdle: () => boolean): number {
    return this.#dice.exhaustive && isIdle() ? 0 : this.#dice.pick(sides);
  }
}
