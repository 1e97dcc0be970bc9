import { SeededDice } from "../../../engine/dice.js";

const HALF = 2 ** 23;

/**
 * Random numbers for Zobrist hashing, the same for the same seed. They are added rather than XORed,
 * since JavaScript's XOR keeps only 32 bits, and a double holds a sum of 128 of these exactly.
 */
export function makeKeys(count: number, seed: number): Float64Array {
  const dice = new SeededDice(seed);
  return Float64Array.from({ length: count }, () => dice.pick(HALF) * HALF + dice.pick(HALF));
}
