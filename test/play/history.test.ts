import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { UndoSnapshot } from "../../src/accounts/save.js";
import { MAX_UNDO_STEPS, popSnapshot, pushSnapshot } from "../../src/play/undo.js";

const momentOf = (play: number, ledger: string): UndoSnapshot => ({
  progress: { play, ledger: { entries: [ledger] } },
  dice: play,
});

describe("a history", () => {
  it("holds a ledger once for as long as it stays the same", () => {
    const history = [..."aaabba"]
      .map((ledger, at) => momentOf(at, ledger))
      .reduce(pushSnapshot, []);
    expect(JSON.stringify(history).match(/\["[ab]"\]/g)).toEqual(['["a"]', '["b"]', '["a"]']);
  });

  it("gives back each moment whole, whatever is added and taken away", () => {
    const steps = fc.array(fc.constantFrom(..."aaaab", "undo"), { maxLength: 200, size: "max" });
    fc.assert(
      fc.property(steps, (steps) => {
        let history: readonly UndoSnapshot[] = [];
        let whole: UndoSnapshot[] = [];
        for (const [at, step] of [...steps, ...Array(MAX_UNDO_STEPS).fill("undo")].entries()) {
          const moment = momentOf(at, step);
          history = step === "undo" ? popSnapshot(history) : pushSnapshot(history, moment);
          whole = step === "undo" ? whole.slice(0, -1) : [...whole, moment].slice(-MAX_UNDO_STEPS);
          expect(history.at(-1)).toEqual(whole.at(-1));
        }
      }),
      { numRuns: 30 },
    );
  });
});
