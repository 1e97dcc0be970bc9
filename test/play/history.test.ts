import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_UNDO, withMoment, withoutLastMoment } from "../../src/play/history.js";
import type { Moment } from "../../src/play/save.js";

const momentOf = (play: number, ledger: string): Moment => ({
  progress: { play, ledger: { entries: [ledger] } },
  dice: play,
});

describe("a history", () => {
  it("holds a ledger once for as long as it stays the same", () => {
    const history = [..."aaabba"].map((ledger, at) => momentOf(at, ledger)).reduce(withMoment, []);
    expect(JSON.stringify(history).match(/\["[ab]"\]/g)).toEqual(['["a"]', '["b"]', '["a"]']);
  });

  it("gives back each moment whole, whatever is added and taken away", () => {
    const steps = fc.array(fc.constantFrom(..."aaaab", "undo"), { maxLength: 200, size: "max" });
    fc.assert(
      fc.property(steps, (steps) => {
        let history: readonly Moment[] = [];
        let whole: Moment[] = [];
        for (const [at, step] of [...steps, ...Array(MAX_UNDO).fill("undo")].entries()) {
          const moment = momentOf(at, step);
          history = step === "undo" ? withoutLastMoment(history) : withMoment(history, moment);
          whole = step === "undo" ? whole.slice(0, -1) : [...whole, moment].slice(-MAX_UNDO);
          expect(history.at(-1)).toEqual(whole.at(-1));
        }
      }),
      { numRuns: 30 },
    );
  });
});
