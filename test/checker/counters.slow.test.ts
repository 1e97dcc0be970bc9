import { describe, expect, it } from "vitest";
import { newSeeker, seekers } from "../../src/accounts/seeker.js";
import { SeededDice } from "../../src/engine/dice.js";
import { Context, check } from "../../src/index.js";
import { QuestSet } from "../../src/quests/quest-set.js";
import { MemoryStore } from "../../src/store/memory-store.js";
import { gameOf } from "../support/games.js";
import { randomCounterBook } from "./random/counter-books.js";
import { naiveOdds } from "./random/naive-odds.js";

const BOOKS = 2000;
const FAULTS = ["dead-end", "soft-lock", "unwinnable"];

/** The kinds of fault among the states that come of every face of every die, with none merged. */
function naiveFaults(states): string[] {
  const canEnd = new Set(states.filter(({ ending }) => ending));
  const leadsOn = ({ outcomes }) => outcomes.some(({ to }) => canEnd.has(to));
  for (let known = -1; known < canEnd.size; ) {
    known = canEnd.size;
    for (const state of states) if (state.moves.some(leadsOn)) canEnd.add(state);
  }
  const isFound = {
    "dead-end": states.some(({ ending, moves }) => !ending && moves.length === 0),
    "soft-lock": canEnd.size < states.length,
    unwinnable: !states.some(({ ending }) => ending === "win"),
  };
  return FAULTS.filter((code) => isFound[code]);
}

describe("on random books with counters and dice, the checker", () => {
  it(`agrees with a naive search and an independent solver ${BOOKS} times`, async () => {
    const tally = new Map<string, number>();
    for (let seed = 0; seed < BOOKS; seed++) {
      const file = randomCounterBook(seed);
      const game = gameOf(file);
      const { verdict, findings, odds } = await check(game);
      const { best, random, states } = naiveOdds(game);
      const faults = naiveFaults(states);
      const found = FAULTS.filter((fault) => findings.some(({ code }) => code === fault));
      expect(found, file).toEqual(faults);
      expect(verdict, file).toBe(faults.length > 0 ? "flawed" : "sound");

      if (odds) {
        const near = { best: expect.closeTo(best, 4), random: expect.closeTo(random, 4) };
        expect(odds, file).toEqual({ ...near, exact: true });
      } else {
        // Without odds, no roll may decide whether the book can be won.
        expect(best, file).toBeCloseTo(Math.round(best), 4);
      }

      const traits = [verdict, ...faults, ...(best > 0.01 && best < 0.99 ? ["luck"] : [])];
      for (const trait of traits) tally.set(trait, (tally.get(trait) ?? 0) + 1);
    }

    // Agreement proves little about a trait that few of the books have.
    const wanted = ["sound", "flawed", "luck", ...FAULTS];
    expect(wanted.filter((trait) => (tally.get(trait) ?? 0) < BOOKS / 50)).toEqual([]);
  });

  it("gives the odds of random play through a Context", async () => {
    const [books, runs] = [4, 300];
    const choices = new SeededDice(1);
    for (let seed = 0, played = 0; played < books; seed++) {
      const file = randomCounterBook(seed);
      const game = gameOf(file);
      const { verdict, odds } = await check(game);
      if (verdict !== "sound" || !odds || Math.abs(odds.random - 0.5) > 0.3) continue;
      played++;

      const [store, courses] = [new MemoryStore(), new QuestSet([])];
      let wins = 0;
      for (let run = 0; run < runs; run++) {
        // A run's dice come from its seeker's id, so fixed ids make every test play the same.
        const seeker = newSeeker(`Seeker ${run}`, null, `seeker-${run}`);
        await seekers.update(store, seeker.recordKey, () => ({ save: seeker, result: undefined }));
        const context = await Context.of(store, game, courses, seeker);
        for (let scene = context.scene(); !scene.ending; scene = context.scene()) {
          const { id } = scene.moves[choices.pick(scene.moves.length)];
          expect(await context.move({ id }, context.turn)).toEqual({ status: "taken" });
        }
        wins += Number(context.scene().ending === "win");
      }
      expect(Math.abs(wins / runs - odds.random), file).toBeLessThan(0.09);
    }
  });
});
