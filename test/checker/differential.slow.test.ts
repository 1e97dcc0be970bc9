import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Context, check, type IGame, type Report, type Store } from "../../src/index.js";
import { MemoryStore } from "../../src/store/memory-store.js";
import { gameOf } from "../support/games.js";
import { answer } from "../support/player.js";
import { scratchStore } from "../support/site.js";
import { books, CHARMS, mazes } from "./random/games.js";
import { markdownOf } from "./random/markdown.js";
import { answerAt, type Model } from "./random/model.js";
import { type Fault, naiveCheck, type State } from "./random/naive-search.js";

const TRACED = ["soft-lock", "dead-end", "doomed"];
const IN_ANY_GAME = ["sound", "flawed", "unwinnable", "soft-lock", "unreachable", "never-granted"];
const ONLY_IN_BOOKS = ["dead-end", "broken-link", "no-ending", "doomed", "ends-at-start"];

const idsOf = (route: Report["shortest"]) => route?.map(({ move }) => move);

const faultsOf = ({ findings }: Report): Fault[] =>
  findings.map(({ code, state, route }) => ({ code, state, route: idsOf(route) ?? [] }));

const formatFaults = (faults: readonly Fault[]) =>
  faults.map(({ code, state, route }) => `${code} at ${state} by [${route}]`).sort();

/** A failure shows the shrunken game as its file. */
function forAny(
  models: fc.Arbitrary<Model>,
  numRuns: number,
  test: (model: Model) => Promise<void>,
) {
  const printable = models.map((model) => ({
    ...model,
    [fc.toStringMethod]: () => markdownOf(model),
  }));
  return fc.assert(fc.asyncProperty(printable, test), { numRuns, unbiased: true });
}

/** Plays a route as a seeker would, and notes each question that they meet. */
async function follow(route: NonNullable<Report["shortest"]>, game: IGame, store: Store) {
  const context = await Context.restore({ store, game, seeker: "Ada" });
  const answers: { after: number; state: string; answer: string }[] = [];
  const answerAny = async (after: number) => {
    if (!context.scene().question) return;
    const state = context.state.id;
    answers.push({ after, state, answer: answerAt(state) });
    await answer(context, answerAt(state));
  };

  await answerAny(0);
  for (const [index, { move: id, label }] of route.entries()) {
    expect(context.scene().moves).toContainEqual({ id, label });
    expect(await context.move({ id }, context.turn)).toEqual({ status: "taken" });
    await answerAny(index + 1);
  }
  return { state: context.state.id, scene: context.scene(), answers };
}

async function expectRoutesToReplay(game: IGame, report: Report, newStore: () => Store) {
  if (report.shortest) {
    const { scene, answers } = await follow(report.shortest, game, newStore());
    expect(scene.ending).toBeDefined();
    expect(report.answers).toMatchObject(answers);
  }
  for (const { code, state, route } of report.findings.filter(({ code }) =>
    TRACED.includes(code),
  )) {
    const end = await follow(route, game, newStore());
    expect([end.state, end.scene.ending]).toEqual([state, undefined]);
    if (code === "dead-end") expect(end.scene.moves).toEqual([]);
  }
}

function stateAfter(route: readonly string[], start: State | undefined) {
  return route.reduce((state, id) => state?.next.find(({ move }) => move === id)?.to, start);
}

describe.each([
  { kind: "books", models: books, count: 3000, expected: [...IN_ANY_GAME, ...ONLY_IN_BOOKS] },
  { kind: "mazes", models: mazes, count: 2000, expected: IN_ANY_GAME },
])("on random $kind, the checker", ({ models, count, expected }) => {
  it(`agrees with a naive search ${count} times, and its routes replay`, async () => {
    const tally = new Map<string, number>();
    await forAny(models, count, async (model) => {
      const game = gameOf(markdownOf(model));
      const report = await check(game);
      const naive = naiveCheck(model);
      expect(report.verdict).toBe(naive.verdict);
      expect(formatFaults(faultsOf(report))).toEqual(formatFaults(naive.faults));
      expect(idsOf(report.shortest) ?? null).toEqual(naive.shortest);
      expect(report.states).toBeLessThanOrEqual(naive.states.length);
      await expectRoutesToReplay(game, report, () => new MemoryStore());

      const traits = new Set([report.verdict, ...report.findings.map(({ code }) => code)]);
      if (report.states < naive.states.length) traits.add("merged states");
      if (naive.faults.some(({ code, route }) => code === "soft-lock" && route.length > 1)) {
        traits.add("late soft-lock");
      }
      if (report.answers.length > 0) traits.add("answers");
      if (model.places.some(({ adds }) => adds.length >= CHARMS.length)) traits.add("many items");
      for (const trait of traits) tally.set(trait, (tally.get(trait) ?? 0) + 1);
    });

    // Agreement proves little about a trait that few of the random games have.
    const wanted = [...expected, "late soft-lock", "merged states", "answers", "many items"];
    expect(wanted.filter((trait) => (tally.get(trait) ?? 0) < count / 200)).toEqual([]);
  });

  it("gives routes that replay with every move saved to disk", async () => {
    await forAny(models, 25, async (model) => {
      const game = gameOf(markdownOf(model));
      await expectRoutesToReplay(game, await check(game), scratchStore);
    });
  });

  it("reports only real faults when its limit stops it early", async () => {
    await forAny(models, 500, async (model) => {
      const game = gameOf(markdownOf(model));
      const { states, verdict } = await check(game);
      if (states === 1) return;
      const naive = naiveCheck(model);

      for (const limit of [Math.floor(states / 2), states - 1]) {
        const report = await check(game, { limit });
        // The search of many keys may finish where the plain one stops, and must then agree with it.
        expect(["unproven", verdict]).toContain(report.verdict);
        if (report.shortest && report.shortestIsExact)
          expect(idsOf(report.shortest)).toEqual(naive.shortest);
        for (const fault of faultsOf(report)) {
          // It may name a later move than a complete search would, but the seeker must be stuck.
          const end = stateAfter(fault.route, naive.states[0]);
          if (fault.code === "soft-lock") expect(end?.endings).toEqual(new Set());
          else if (fault.code === "dead-end") expect(end?.next).toEqual([]);
          else expect(naive.faults).toContainEqual(fault);
        }
      }
    });
  });
});
