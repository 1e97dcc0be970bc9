import { describe, expect, it } from "vitest";
import { check, GoalState, Maze, RoomState } from "../../src/index.js";

/** A game that is won by counting to 2, with some of its members replaced. */
function countingGame(stateMembers = {}, gameMembers = {}) {
  const moves = () => [{ id: "count", label: "Count" }];
  const state = {
    id: "counting",
    moves,
    scene: ({ n }) => ({
      title: "Count",
      body: [],
      moves: moves(),
      ending: n >= 2 ? "win" : undefined,
    }),
    handle: (_move, { n }) => ({ progress: { n: n + 1 } }),
    ...stateMembers,
  };
  const start = () => ({ progress: { n: 0 } });
  const restore = (progress) => ({ progress });
  return { id: "count", title: "Count", start, stateOf: () => state, restore, ...gameMembers };
}

describe("checking a game in code", () => {
  it("passes one that is pure, with or without dice", async () => {
    const handle = (_move, { n }, dice) => ({ progress: { n: n + dice.pick(2) } });
    expect((await check(countingGame())).verdict).toBe("sound");
    expect((await check(countingGame({ handle }))).verdict).toBe("sound");
  });

  let calls = 0;
  const mutate = (progress) => Object.assign(progress, { n: progress.n + 1 });

  it.each([
    [
      { handle: (_move, progress) => ({ progress: mutate(progress) }) },
      {},
      'the move "count" from "counting" changed the progress',
    ],
    [
      { scene: (progress) => mutate(progress) && { body: [], moves: [] } },
      {},
      'scene() of "counting" changed the progress',
    ],
    [{ handle: () => ({ progress: { n: Math.random() } }) }, {}, "Use dice.pick(sides) for chance"],
    [
      { handle: () => ({ progress: { n: Math.min(calls++, 2) } }) },
      {},
      "played differently the second time",
    ],
    [
      {},
      { start: () => ({ progress: { n: 0, seen: new Set() } }) },
      "start() puts a Set in the progress",
    ],
    [{ handle() {} }, {}, 'handle() of "counting" gave nothing. Return { progress } or'],
    [{ handle: () => ({ n: 1 }) }, {}, "gave { n }."],
    [{ handle: async () => ({ progress: { n: 2 } }) }, {}, "without async"],
    [
      { scene: () => ({ title: "T", body: "Text", moves: [] }) },
      {},
      "where body and moves are lists",
    ],
    [{ scene: () => ({ body: [], moves: [], figure: "dial" }) }, {}, 'the figure "dial". Name its'],
    [{ scene: () => ({ body: [], moves: [], controls: { model: 1 } }) }, {}, "figure { model }."],
    [{ moves: () => ["count"] }, {}, 'moves() of "counting" gave a move with no id'],
    [{ moves: undefined }, {}, "Return a State: an object with id, moves, scene and handle."],
    [{}, { start: () => "off" }, 'start() of "count" gave "off". Return { progress }.'],
    [{}, { stateOf() {} }, 'stateOf({"n":0}) of "count" gave nothing.'],
    [{}, { restore: undefined }, 'The game "count": "restore" is missing.'],
  ])("says how to mend a slip: %$", async (stateMembers, gameMembers, message) => {
    await expect(check(countingGame(stateMembers, gameMembers))).rejects.toThrow(message);
  });

  it("finds a cell that adds an item to the list that it was given", async () => {
    class Shed extends RoomState {
      enter(progress, dice) {
        progress.items.push("spade");
        return super.enter(progress, dice);
      }
    }
    const cells = [
      new RoomState("A1", { exits: ["east"], adds: "map" }),
      new Shed("B1", { exits: ["east"] }),
      new GoalState("C1"),
    ];
    const maze = new Maze({ id: "m", title: "M", start: "A1", cells });
    await expect(check(maze)).rejects.toThrow('the move "east" from "A1" changed the progress');
  });
});
