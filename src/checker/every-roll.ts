import { checkSides, type Dice } from "../engine/dice.js";

/** Dice that come up every way in turn, like the wheels of an odometer. */
export class EveryRoll implements Dice {
  readonly exhaustive = true;
  readonly #wheels: { value: number; sides: number }[] = [];
  #position = 0;

  pick(sides: number): number {
    checkSides(sides);
    const wheel = this.#wheels[this.#position] ?? { value: 0, sides };
    this.#wheels[this.#position++] = wheel;
    return wheel.value;
  }

  /** Readies the next way to roll. After the last it says no, and is as new. */
  next(): boolean {
    if (this.#wheels.length === 0) return false;
    this.#position = 0;
    for (let wheel = this.#wheels.at(-1); wheel; wheel = this.#wheels.at(-1)) {
      if (++wheel.value < wheel.sides) return true;
      this.#wheels.pop();
    }
    return false;
  }

  reset(): void {
    this.#wheels.length = 0;
    this.#position = 0;
  }
}
