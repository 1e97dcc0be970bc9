import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { UndoSnapshot } from "../../src/accounts/save.js";
import { MAX_UNDO_STEPS, popSnapshot, pushSnapshot } from "../../src/play/undo.js";
import { diceGame, gameOf } from "../support/games.js";
import { answer, play } from "../support/player.js";

const tale = (settings = "") =>
  gameOf(`# Tale
${settings}

## Porch
- [Enter](#hall)
- [Leave](#street)

## Hall
adds: hat
question: Password?
answer: fish
reward: badge

- [Climb](#roof)

## Street
ending: lose

## Roof
ending: win

## Cellar
ending: lose
`);

describe("undo", () => {
  it("takes back the last 50 moves, and no more", async () => {
    const context = await play(diceGame, "roll ".repeat(MAX_UNDO_STEPS + 2));
    for (let count = 0; count < MAX_UNDO_STEPS; count++) {
      expect(await context.undo(context.turn)).toEqual({ status: "taken" });
    }
    expect(context.scene().title.split(" ")).toHaveLength(3);
    expect(await context.undo(context.turn)).toMatchObject({ status: "refused" });
    expect(context.turn).toBe(2 * MAX_UNDO_STEPS + 2);
  });

  it.each([
    [100_000, 4],
    [600_000, 1],
  ])("takes back fewer where progress has %d characters: %d", async (size, kept) => {
    const heavy = { ...diceGame, start: () => ({ progress: Array(size / 2).fill(0) }) };
    const context = await play(heavy, "roll ".repeat(6));
    let undone = 0;
    while ((await context.undo(context.turn)).status === "taken") undone++;
    expect(undone).toBe(kept);
  });

  it("rewinds the dice, so that it rerolls nothing", async () => {
    const context = await play(diceGame, "roll");
    const { title } = context.scene();
    await context.undo(1);
    await context.move({ id: "roll" }, 2);
    expect(context.scene().title).toBe(title);
  });

  it("takes back an answer with its reward, and then the arrival with its items", async () => {
    const context = await play(tale(), "enter");
    await answer(context, "cat");
    await answer(context, "fish");
    await context.undo(context.turn);
    expect(context.scene()).toMatchObject({ title: "Hall", items: ["hat"], question: {} });
    await context.undo(context.turn);
    expect(context.scene()).toMatchObject({ title: "Porch", items: [] });
  });

  it("where it is off, only steps back from a question", async () => {
    const context = await play(tale("undo: no"), "enter");
    await answer(context, "cat");
    expect(await context.undo(context.turn)).toEqual({ status: "taken" });
    expect(context.scene()).toMatchObject({ title: "Porch", items: [] });

    await context.move({ id: "enter" }, context.turn);
    await answer(context, "fish");
    expect(context.standing().canUndo).toBe(false);
    expect(await context.undo(context.turn)).toMatchObject({ status: "refused" });
  });
});

describe("endings found", () => {
  it("counts each once, through undo and restart", async () => {
    const context = await play(tale(), "leave");
    await context.undo(context.turn);
    await context.move({ id: "leave" }, context.turn);
    await context.restart(context.turn);
    expect(context.standing().endings).toEqual({ found: 1, total: 3 });

    await context.move({ id: "enter" }, context.turn);
    await answer(context, "fish");
    await context.move({ id: "climb" }, context.turn);
    expect(context.standing().endings).toEqual({ found: 2, total: 3 });
  });
});

const snapshotOf = (play: number, ledger: string): UndoSnapshot => ({
  progress: { play, ledger: { entries: [ledger] } },
  dice: play,
});

describe("the undo history", () => {
  it("stores an unchanged quest ledger only once", () => {
    const history = [..."aaabba"]
      .map((ledger, at) => snapshotOf(at, ledger))
      .reduce(pushSnapshot, []);
    expect(JSON.stringify(history).match(/\["[ab]"\]/g)).toEqual(['["a"]', '["b"]', '["a"]']);
  });

  it("returns each snapshot whole, after any pushes and pops", () => {
    const steps = fc.array(fc.constantFrom(..."aaaab", "undo"), { maxLength: 200, size: "max" });
    fc.assert(
      fc.property(steps, (steps) => {
        let history: readonly UndoSnapshot[] = [];
        let whole: UndoSnapshot[] = [];
        for (const [at, step] of [...steps, ...Array(MAX_UNDO_STEPS).fill("undo")].entries()) {
          const snapshot = snapshotOf(at, step);
          history = step === "undo" ? popSnapshot(history) : pushSnapshot(history, snapshot);
          whole =
            step === "undo" ? whole.slice(0, -1) : [...whole, snapshot].slice(-MAX_UNDO_STEPS);
          expect(history.at(-1)).toEqual(whole.at(-1));
        }
      }),
      { numRuns: 30 },
    );
  });
});
