import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { drawMap } from "../../../src/checker/map/draw-map.js";
import { traceRoute } from "../../../src/checker/map/playthrough.js";
import { MAP_COLOURS } from "../../../src/checker/map/svg.js";
import { GameWalker } from "../../../src/checker/search/walker.js";
import { makeStarterMaze } from "../../../src/formats/starters/templates.js";
import { GoalState, RoomState } from "../../../src/games/maze/cell-state.js";
import { Maze } from "../../../src/games/maze/maze.js";
import { TimeSlicer } from "../../../src/runtime/time-slicer.js";
import { gameOf } from "../../support/games.js";
import type { Html } from "../../support/html.js";
import { checkAndDraw, legendOf, textsIn } from "./maps.js";

const cellar = readFileSync("test/examples/cellar.md", "utf8");

/** Each run of wall, as its corner and its length in cells: "0 0 h3". */
function wallsOf(map: Html): string[] {
  const path = map.all("path", { stroke: MAP_COLOURS.ink }).at(-1)?.attribute("d") ?? "";
  const runs = [...path.matchAll(/M(\d+) (\d+)([hv])(\d+)/g)];
  const side = Math.min(...runs.map(([, , , , length]) => Number(length)));
  const cells = (units?: string) => Number(units) / side;
  return runs.map(([, x, y, way, length]) => `${cells(x)} ${cells(y)} ${way}${cells(length)}`);
}

describe("the map of a maze", () => {
  it("draws each straight wall as one stroke", async () => {
    const maze = gameOf(
      ["+---+---+---+", "| S     | G |", "+---+   +   +", "| T         |", "+---+---+---+"].join(
        "\n",
      ),
    );
    const map = await checkAndDraw(maze);
    expect(wallsOf(map)).toEqual(["0 0 h3", "0 1 h1", "0 2 h3", "0 0 v2", "2 0 v1", "3 0 v2"]);
    expect(textsIn(map)).toEqual(expect.arrayContaining(["A", "B", "C", "1", "2"]));
    expect(legendOf(map)).toEqual(["Start", "Win", "Trap", "Shortest way"]);
  });

  it("keeps the rim of rock around a block grid", async () => {
    const map = await checkAndDraw(gameOf("#####\n#S.G#\n#####"));
    expect(map.first("desc")?.text).toContain("A maze of 5 by 3 cells.");
    expect(wallsOf(map)).toEqual(["1 1 h3", "1 2 h3", "1 1 v1", "4 1 v1"]);
  });

  it("marks a door that opens one way", async () => {
    const cells = [
      new RoomState("A1", { exits: ["east"] }),
      new RoomState("B1", { exits: ["east"] }),
      new GoalState("C1"),
    ];
    const map = await checkAndDraw(new Maze({ id: "slide", title: "Slide", start: "A1", cells }));
    expect(legendOf(map)).toContain("One way");
  });

  it("writes names and items in the rooms of a small maze", async () => {
    const words = textsIn(await checkAndDraw(gameOf(cellar)));
    expect(words).toEqual(expect.arrayContaining(["The wine rack", "brass key"]));
  });

  it("lists the described cells in footnotes, for a larger maze", async () => {
    const map = await checkAndDraw(gameOf(makeStarterMaze("Large", { columns: 12, rows: 12 }, 1)));
    expect(textsIn(map)).toContainEqual(expect.stringMatching(/^[A-L]\d+: .+ · Win · Needs /));
  });

  it("marks faults and seekers", async () => {
    const locked = gameOf(cellar.replace("adds: brass key", "$&\nrequires: brass key"));
    const map = await checkAndDraw(locked, new Map(Object.entries({ B1: 4, Z9: 1, Hall: 2 })));
    expect(legendOf(map)).toEqual(expect.arrayContaining(["Error", "Warning"]));
    expect(legendOf(map)).not.toContain("Shortest way");
    expect(textsIn(map.first("g", { id: "badges" }))).toEqual(["4"]);
  });

  it("traces a route into a trap, and then on from the start", async () => {
    const maze = gameOf("#####\n#GST#\n#####");
    const route = ["east", "west"].map((move) => ({ move, label: move }));
    expect(await traceRoute(new GameWalker(maze), route, new TimeSlicer())).toEqual([
      { from: "C2", move: "east", to: "D2" },
      { from: "C2", move: "west", to: "B2" },
    ]);
  });

  it("takes fewer than 8 bytes for each cell of a huge maze", async () => {
    const svg = await drawMap(gameOf(makeStarterMaze("Vast", { columns: 200, rows: 200 }, 1)));
    expect(svg.length / 200 ** 2).toBeLessThan(8);
  });
});
