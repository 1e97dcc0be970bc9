/** A State's only source of chance. */
export interface Dice {
  /**
   * A whole number from 0 up to, but not including, `sides`. `roller` is whatever asks for the roll.
   * Our dice ignore it: it is for the dice that a game's own `Proof.dice` wraps around them.
   */
  pick(sides: number, roller?: object): number;
  /**
   * An index into `weights`, with a chance in proportion to its weight. Weights are positive. Only
   * the checker's dice have this: a State that merges the rolls which end alike saves it work.
   */
  pickWeighted?(weights: readonly number[]): number;
  /** True when the checker is trying every side. A State should then skip rolls that decide nothing. */
  readonly exhaustive?: boolean;
}

export function checkSides(sides: number): void {
  if (!Number.isInteger(sides) || sides < 1) {
    throw new RangeError(`Dice need a whole number of sides, at least one, not ${sides}.`);
  }
}

/** Dice whose rolls all follow from one seed, so that a save can hold them and undo can rewind them. */
export class SeededDice implements Dice {
  #seed: number;

  constructor(seed: number) {
    this.#seed = seed >>> 0;
  }

  get seed(): number {
    return this.#seed;
  }

  pick(sides: number): number {
    checkSides(sides);
    // A counter that steps by the golden ratio, scrambled so that near seeds roll unlike numbers.
    this.#seed = (this.#seed + 0x9e3779b9) >>> 0;
    let bits = this.#seed;
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * sides);
  }
}

/** A copy in an order that the dice choose. Every order is as likely. */
export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.pick(left.length), 1));
}
