import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { readGame } from "../../src/formats/game-file.js";
import { generateMaze } from "../../src/formats/starters/random-maze.js";
import {
  MIN_MAZE_SIDE,
  makeStarterBook,
  makeStarterMaze,
  titleFromFileName,
} from "../../src/formats/starters/templates.js";
import { makeCellId } from "../../src/games/maze/grid.js";
import { check } from "../../src/index.js";
import { gameOf } from "../support/games.js";
import { sceneAfter, shortestWay } from "../support/routes.js";

const sides = fc.integer({ min: MIN_MAZE_SIDE, max: 14 });
const sizes = fc.record({ columns: sides, rows: sides });
const seeds = fc.nat({ max: 2 ** 32 - 1 });

const problemsOf = (text: string) => readGame(Buffer.from(text), { id: "a", title: "A" }).problems;

describe("carving", () => {
  it("joins every cell, once, to a neighbour that was dug before it", () => {
    fc.assert(
      fc.property(sizes, seeds, (size, seed) => {
        const cells = generateMaze(size, new SeededDice(seed));
        expect(cells).toHaveLength(size.columns * size.rows);
        expect(new Set(cells.map(makeCellId)).size).toBe(cells.length);
        for (const [index, cell] of cells.slice(1).entries()) {
          const { column, row, parent = cell } = cell;
          expect(Math.abs(column - parent.column) + Math.abs(row - parent.row)).toBe(1);
          expect(cells.indexOf(parent)).toBeLessThanOrEqual(index);
        }
      }),
    );
  });
});

describe("the starter maze", () => {
  it("loads without a warning, and is won by way of the question and the key", async () => {
    const smallest = { columns: MIN_MAZE_SIDE, rows: MIN_MAZE_SIDE };
    await fc.assert(
      fc.asyncProperty(sizes, seeds, async (size, seed) => {
        const text = makeStarterMaze("Maze", size, seed);
        expect(problemsOf(text)).toEqual([]);
        const maze = gameOf(text);
        expect(maze).toMatchObject(size);
        expect(await check(maze)).toMatchObject({ verdict: "sound", findings: [] });
        const route = await shortestWay(maze);
        expect(route).toContainEqual({ answer: "a bottle" });
        expect(sceneAfter(maze, route)).toMatchObject({ ending: "win", items: ["iron key"] });
      }),
      { examples: [[smallest, 0]] },
    );
  });

  it("is the same for one seed, and has other walls for another", () => {
    const walls = (seed: number) =>
      makeStarterMaze("Maze", { columns: 8, rows: 8 }, seed).split("```")[1];
    expect(walls(1)).toBe(walls(1));
    expect(walls(1)).not.toBe(walls(2));
  });

  it("loads at the largest size", () => {
    expect(problemsOf(makeStarterMaze("Maze", { columns: 500, rows: 500 }, 1))).toEqual([]);
  });
});

describe("the starter book", () => {
  it("loads without a warning, and can be won and lost", async () => {
    expect(problemsOf(makeStarterBook("Book"))).toEqual([]);
    const book = gameOf(makeStarterBook("Book"));
    expect(await check(book)).toMatchObject({ verdict: "sound", findings: [] });
    const pages = [...(book.proof?.().outline?.places() ?? [])];
    expect(pages.flatMap(({ ending }) => ending ?? []).sort()).toEqual(["lose", "win"]);
  });
});

describe.each([
  ["book", makeStarterBook],
  ["maze", (title: string) => makeStarterMaze(title, { columns: 2, rows: 2 }, 1)],
])("a starter %s", (_kind, starter) => {
  it("keeps its notes from the seeker", async () => {
    const game = gameOf(starter("Game"));
    const route = await shortestWay(game);
    const scenes = route.map((_, taken) => sceneAfter(game, route.slice(0, taken)));
    expect(JSON.stringify([game.blurb, scenes])).not.toMatch(/<!--|Notes like|Settings go/);
  });

  it.each([
    ["haunted-house", "Haunted house"],
    ["year_7  Quiz", "Year 7 Quiz"],
    ["école", "École"],
    ["*stars* & [brackets] #", "*stars* & [brackets] #"],
    ["$x$ and {#y}", "$x$ and {#y}"],
  ])("in a file named %j has the title %j", (name, title) => {
    expect(titleFromFileName(name)).toBe(title);
    expect(gameOf(starter(title)).title).toBe(title);
  });
});
