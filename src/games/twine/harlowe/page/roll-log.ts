import { type Dice, SeededDice } from "../../../../engine/dice.js";
import type { PassageEntry } from "../progress.js";
import { fail } from "../story-error.js";
import type { UndoLog } from "./undo-log.js";

const MAX_ROLLS_PER_MOVE = 5000;

/** Later rolls all follow from one seed, so that a page which rolls at every click saves no more. */
const MAX_LISTED_ROLLS = 200;

/** Rolls each die once and keeps how it fell, so that making the page again rerolls nothing. */
export class RollLog {
  readonly rolls: number[] = [];
  #recorded: PassageEntry;
  #dice: Dice;
  /** The seed of the rolls that are not listed, and the seed of the next of them. */
  #seeds: { readonly first: number; readonly next: number } | undefined;
  #rollsInMove = 0;

  constructor(recorded: PassageEntry, dice: Dice) {
    this.#recorded = recorded;
    this.#dice = dice;
  }

  /** Goes on with a later record of the same visit, and with the dice of a later move. */
  resume(recorded: PassageEntry, dice: Dice): void {
    this.#recorded = recorded;
    this.#dice = dice;
  }

  beginClick(undoLog: UndoLog): void {
    const [{ length }, seeds] = [this.rolls, this.#seeds];
    undoLog.add(() => {
      this.rolls.length = length;
      this.#seeds = seeds;
    });
    this.#rollsInMove = 0;
  }

  /** The passage's entry, with the rolls so far. */
  entry(): PassageEntry {
    const { seed: _, ...entry } = this.#recorded;
    return { ...entry, rolls: [...this.rolls], ...(this.#seeds && { seed: this.#seeds.first }) };
  }

  /**
   * Rolls a die, or repeats its recorded roll. The last two arguments are for a search: whether the
   * roll changes only what is shown, and the frame of the macro that rolls, for `MergedRolls`.
   */
  pick(sides: number, isIrrelevantRoll: () => boolean, roller?: object): number {
    if (sides <= 1) return 0;
    if (this.#rollsInMove >= MAX_ROLLS_PER_MOVE) {
      fail(`One move may use chance ${MAX_ROLLS_PER_MOVE} times, and this one asks for more.`);
    }
    if (!Number.isSafeInteger(sides)) fail("That is too wide a range to pick from.");
    this.#rollsInMove++;
    const { length } = this.rolls;
    const recorded = this.#recorded.rolls[length];
    // A search tries each side of each die, which it cannot do through a seed.
    const isSearch = this.#dice.exhaustive && this.#recorded.seed === undefined;
    if (recorded === undefined && length >= MAX_LISTED_ROLLS && !isSearch) {
      return this.#rollFromSeed(sides);
    }
    const roll = (recorded ?? this.#roll(sides, isIrrelevantRoll, roller)) % sides;
    this.rolls.push(roll);
    return roll;
  }

  #roll(sides: number, isIrrelevantRoll: () => boolean, roller?: object): number {
    return this.#dice.exhaustive && isIrrelevantRoll() ? 0 : this.#dice.pick(sides, roller);
  }

  #rollFromSeed(sides: number): number {
    const first = this.#seeds?.first ?? this.#recorded.seed ?? this.#dice.pick(2 ** 32);
    const dice = new SeededDice(this.#seeds?.next ?? first);
    const roll = dice.pick(sides);
    this.#seeds = { first, next: dice.seed };
    return roll;
  }
}
