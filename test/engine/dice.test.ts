import { describe, expect, it } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";

const rolls = (dice: SeededDice, count: number) =>
  Array.from({ length: count }, () => dice.pick(6));

describe("seeded dice", () => {
  it("carry on from a saved seed as if never stopped", () => {
    const dice = new SeededDice(7);
    rolls(dice, 5);
    expect(rolls(new SeededDice(dice.seed), 20)).toEqual(rolls(dice, 20));
  });

  it("give every side about equally, even on the first roll of neighbouring seeds", () => {
    const firsts = Array.from({ length: 6000 }, (_, seed) => new SeededDice(seed).pick(6));
    for (const side of [0, 1, 2, 3, 4, 5]) {
      expect(Math.abs(firsts.filter((roll) => roll === side).length - 1000)).toBeLessThan(120);
    }
  });

  it.each([0, -1, 1.5, Number.NaN])("refuse to have %d sides", (sides) => {
    expect(() => new SeededDice(1).pick(sides)).toThrow(/whole number of sides/);
  });
});
