import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { indexOutline } from "../../../src/checker/findings/outline-index.js";
import { findReachabilityFaults } from "../../../src/checker/findings/reachability.js";
import {
  canCompleteByKeys,
  keyGameOf,
  ReducedSearch,
} from "../../../src/checker/keys/reduced-search.js";
import type { Finding } from "../../../src/checker/report.js";
import { STATE_FLAGS } from "../../../src/checker/search/graph.js";
import { breadthFirstSearch } from "../../../src/checker/search/search.js";
import { GameWalker } from "../../../src/checker/search/walker.js";
import { check, type IGame } from "../../../src/index.js";
import { QuestGame } from "../../../src/quests/quest-game.js";
import { TimeSlicer } from "../../../src/runtime/time-slicer.js";
import { gameOf } from "../../support/games.js";
import { booksWithKeys, mazesWithKeys } from "../random/key-games.js";
import { endsOf, replayWithKey } from "./replay.js";

/** The few games with more states than this are left out, as they would take most of the time. */
const LIMIT = 300;

const slicer = new TimeSlicer();

const IN_ANY_GAME = ["sound", "unwinnable", "soft-lock", "unreachable", "quest-impossible"];
const FOUND_ELSEWHERE = ["never-granted", "quest-impossible"];

const faultsOf = (findings: readonly Finding[]) =>
  findings.map(({ code, state }) => `${code} at ${state}`).sort();

/** Plays each fault's route, and asks the plain search's graph which endings are left after it. */
async function expectFaultsToReplay(game: IGame, findings: readonly Finding[]) {
  const traced = findings.filter(({ route }) => route.length > 0);
  if (traced.length === 0) return;
  const search = await breadthFirstSearch(new GameWalker(game), { limit: LIMIT, slicer });
  const reachable = await search.graph.reachableFlags(slicer);
  for (const { code, state, route } of traced) {
    const ends = endsOf(game, route).map((progress) => {
      const place = game.stateOf(progress);
      const moves = code === "dead-end" ? place.scene(progress).moves : [];
      return { state: place.id, endings: reachable[search.numberOf(progress)], moves };
    });
    const endings = code === "doomed" ? STATE_FLAGS.lose : 0;
    expect(ends).toContainEqual({ state, endings, moves: [] });
  }
}

describe.each([
  { kind: "books", files: booksWithKeys, count: 1400, more: ["dead-end", "doomed"] },
  { kind: "mazes", files: mazesWithKeys, count: 700, more: [] },
])("on random $kind with keys, the reduced search", ({ files, count, more }) => {
  it(`agrees with the plain one ${count} times, and its routes replay`, async () => {
    const tally = new Map<string, number>();
    const test = async (file: string) => {
      const game = gameOf(file);
      const keyGame = keyGameOf(game);
      fc.pre(keyGame !== undefined);
      const plain = await check(game, { limit: LIMIT });
      fc.pre(plain.gaps.length === 0);

      const options = { limit: 100 * LIMIT, slicer };
      const search = await ReducedSearch.run(keyGame, options);
      const atPlainSize = await ReducedSearch.run(keyGame, { limit: plain.states, slicer });
      expect(await atPlainSize?.isPlainSearchTooLarge()).toBeFalsy();
      const index = await indexOutline(game.proof().outline, slicer);
      const findings = await findReachabilityFaults(await search.explore(), index, slicer);
      const expected = plain.findings.filter(({ code }) => !FOUND_ELSEWHERE.includes(code));
      expect(faultsOf(findings)).toEqual(faultsOf(expected));
      await expectFaultsToReplay(game, findings);

      const win = await search.findRoute(STATE_FLAGS.win);
      if (win) expect(replayWithKey(game, { ...win, shortest: win.route }).ending).toBe("win");

      for (const quest of game instanceof QuestGame ? game.quests.all : []) {
        const isPossible =
          quest.enabled && !plain.findings.some(({ state }) => state === quest.name);
        expect([isPossible, undefined]).toContain(await canCompleteByKeys(game, quest, options));
      }

      const traits = new Set([plain.verdict, ...plain.findings.map(({ code }) => code)]);
      if (win?.route.some(({ move }) => move.startsWith("accept:"))) traits.add("quest reward");
      for (const trait of traits) tally.set(trait, (tally.get(trait) ?? 0) + 1);
    };
    await fc.assert(fc.asyncProperty(files, test), { numRuns: count });

    // Agreement proves little about a trait that few of the random games have.
    const wanted = [...IN_ANY_GAME, ...more, "quest reward"];
    expect(wanted.filter((trait) => (tally.get(trait) ?? 0) < count / 200)).toEqual([]);
  });

  it("takes over one state past the limit, and never before", async () => {
    const test = async (file: string) => {
      const game = gameOf(file);
      const plain = await check(game, { limit: LIMIT });
      fc.pre(plain.gaps.length === 0 && plain.states > 1);
      const { states, shortest } = plain;
      expect(await check(game, { limit: states })).toMatchObject({ states, shortest });

      // A game whose keys multiply nothing is unproven with this limit.
      const report = await check(game, { limit: states - 1 });
      fc.pre(report.gaps.length === 0);
      expect(faultsOf(report.findings)).toEqual(faultsOf(plain.findings));
      expect(report.shortest === null).toBe(shortest === null);
      if (report.shortestIsExact) expect(report.shortest).toEqual(shortest);
      else expect(replayWithKey(game, report).ending).toBeDefined();
    };
    await fc.assert(fc.asyncProperty(files, test), { numRuns: 50 });
  });
});
