import { describe, expect, it } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { Context, check, type IGame } from "../../src/index.js";
import { scratchStore } from "../support/site.js";
import { storyOf } from "../support/story.js";
import { naiveOdds } from "./random/naive-odds.js";

/** Room 0 wins, room 1 loses, and play starts in 2. A move lists the rooms that its die picks from. */
function gameOf(movesIn: (room: number) => number[][]): IGame<number> {
  const stateOf = (room: number) => {
    const moves = (room < 2 ? [] : movesIn(room)).map((_, id) => ({ id: `${id}`, label: `${id}` }));
    return {
      id: `${room}`,
      moves: () => moves,
      scene: () => ({ title: "Room", body: [], moves, ending: (["win", "lose"] as const)[room] }),
      handle({ id }, _room, dice) {
        const rooms = movesIn(room)[id];
        return { progress: rooms[dice.pick(rooms.length)] };
      },
    };
  };
  const restore = (progress) => ({ progress });
  return { id: "rooms", title: "Rooms", start: () => ({ progress: 2 }), stateOf, restore };
}

function randomGame(seed: number) {
  const dice = new SeededDice(seed);
  const some = (most, make) => Array.from({ length: 1 + dice.pick(most) }, make);
  const size = 3 + dice.pick(14);
  const rooms = Array.from({ length: size }, () => some(3, () => some(3, () => dice.pick(size))));
  rooms[2].push([dice.pick(size), dice.pick(size)]);
  return gameOf((room) => rooms[room]);
}

const near = ({ best, random }, digits = 4) => {
  return { best: expect.closeTo(best, digits), random: expect.closeTo(random, digits) };
};

describe("the odds", () => {
  it("agree with an independent solver on random games", async () => {
    for (let seed = 0; seed < 2000; seed++) {
      const game = randomGame(seed);
      const expected = { ...near(naiveOdds(game)), exact: true };
      expect((await check(game)).odds, `seed ${seed}`).toEqual(expected);
    }
  });

  it("are exact where play takes a billion moves to end", async () => {
    const step = (room) => [room === 2 ? 1 : room - 1, room === 30_000 ? 0 : room + 1];
    const { odds } = await check(gameOf((room) => [[room], step(room)]));
    expect(odds).toEqual({ ...near({ best: 1 / 30_000, random: 1 / 30_000 }, 5), exact: true });
  });

  it("agree with play through a Context", async () => {
    const game = gameOf(() => [
      [0, 1, 1, 2],
      [0, 0, 0, 1],
    ]);
    const [store, dice] = [scratchStore(), new SeededDice(1)];
    let wins = 0;
    for (let run = 0; run < 150; run++) {
      const context = await Context.restore({ store, game, seeker: `Seeker ${run}` });
      while (!context.scene().ending) await context.move({ id: `${dice.pick(2)}` }, context.turn);
      wins += Number(context.scene().ending === "win");
    }
    const report = await check(game);
    expect(Math.abs(report.odds.random - wins / 150)).toBeLessThan(0.12);
    expect(report.findings).toMatchObject([{ code: "lowers-odds", route: [{ move: "0" }] }]);
  });

  it("are estimated, with a win, where the search is cut short", async () => {
    const game = gameOf((room) => [room < 9 ? [room + 1] : [0], [1, room + 1]]);
    const report = await check(game, { limit: 4 });
    expect(report).toMatchObject({ verdict: "unproven", shortestIsExact: false });
    expect(report.odds).toEqual({ ...near({ best: 1, random: 0.1 }, 1), exact: false });
  });

  it("are those of every fall of the dice, where a story's rolls are merged", async () => {
    const story = storyOf(`(set: $hp to 2, $foe to 2, $skill to (either: 0, 1, 1))[[Fight]]
:: Fight
(set: _me to (random: 1, 3) + (random: 1, 2) + $skill)(set: _it to (random: 1, 4) + 1)_me _it
(if: _me > _it)[(set: $foe to it - 1)](else-if: _me < _it)[(set: $hp to it - 1)]
(if: $hp < 1)[ [[Dead]] ](else-if: $foe < 1)[ [[Won]] ](else:)[ [[Fight]] [[Fight]] [[Dead]] ]
:: Dead [lose]
Dead.
:: Won [win]
Won.`);
    const keyOf = ({ entry }) => JSON.stringify({ ...entry, turns: 0 });
    expect((await check(story)).odds).toEqual({ ...near(naiveOdds(story, keyOf)), exact: true });
  });
});
