import { checkSides, type Dice } from "../../engine/dice.js";

interface Pick {
  value: number;
  readonly sides: number;
  /** The chance of each side, if they are not all as likely. */
  readonly chances: readonly number[] | undefined;
}

/** Dice that give every sequence of rolls in turn, as an odometer gives every number. */
export class ExhaustiveDice implements Dice {
  readonly exhaustive = true;
  /** Whether any roll so far could have fallen in more than one way. */
  hasChance = false;
  readonly #picks: Pick[] = [];
  #position = 0;

  pick(sides: number): number {
    return this.#pick(sides, undefined);
  }

  pickWeighted(weights: readonly number[]): number {
    return this.#pick(weights.length, weights);
  }

  /** The probability of the current sequence. */
  get chance(): number {
    let product = 1;
    for (const { value, sides, chances } of this.#picks) product *= chances?.[value] ?? 1 / sides;
    return product;
  }

  /** Moves on to the next sequence. After the last one it returns false, and starts again. */
  next(): boolean {
    if (this.#picks.length === 0) return false;
    this.#position = 0;
    for (let pick = this.#picks.at(-1); pick; pick = this.#picks.at(-1)) {
      if (++pick.value < pick.sides) return true;
      this.#picks.pop();
    }
    return false;
  }

  reset(): void {
    this.#picks.length = 0;
    this.#position = 0;
  }

  #pick(sides: number, weights: readonly number[] | undefined): number {
    checkSides(sides);
    this.hasChance ||= sides > 1;
    const known = this.#picks[this.#position];
    const pick = known ?? { value: 0, sides, chances: weights && chancesOf(weights) };
    this.#picks[this.#position++] = pick;
    return pick.value;
  }
}

function chancesOf(weights: readonly number[]): number[] {
  const wrong = weights.find((weight) => !Number.isFinite(weight) || weight <= 0);
  if (wrong !== undefined) throw new RangeError(`A weight must be above zero, not ${wrong}.`);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
