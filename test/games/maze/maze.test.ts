import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeCellId, parseCellId } from "../../../src/games/maze/grid.js";
import { type ExploredMapModel, MAX_MAP_SPAN } from "../../../src/games/maze/map.js";
import { type Context, Maze, RoomState, TrapState } from "../../../src/index.js";
import { gameOf } from "../../support/games.js";
import { movesOf, newsOf, play, textOf } from "../../support/player.js";
import { scratchStore } from "../../support/site.js";

const maze = gameOf(`
+---+---+---+
| S       T |
+---+   +---+
|   |     G |
+---+---+---+
`);

const mapOf = (context: Context) => context.standing().map?.model as ExploredMapModel;

describe("a maze", () => {
  it("offers the open ways, and names them in words", async () => {
    const context = await play(maze, "east");
    expect(movesOf(context)).toEqual(["east", "south", "west"]);
    expect(textOf(context)).toContain("Passages lead east, south and west.");
  });

  it.each([
    ["south", "You cannot go south: there is a wall."],
    ["up", "That move is not on offer here."],
    ["constructor", "That move is not on offer here."],
  ])("refuses the move %s in words", async (id, refusal) => {
    const context = await play(maze);
    expect(await context.move({ id }, 0)).toEqual({ status: "refused", refusal });
  });

  it("sends a trapped seeker back to the start, and says so", async () => {
    const context = await play(maze, "east east");
    expect(context.state.id).toBe("A1");
    expect(newsOf(context)).toMatch(/^You go east\. A trap! .* You are back at the start\.$/);
    expect(context.standing()).toMatchObject({ moves: 2, traps: 1 });
  });

  it("ends at the goal", async () => {
    const context = await play(maze, "east south east");
    expect(context.scene()).toMatchObject({ ending: "win", moves: [] });
    expect(await context.move({ id: "west" }, 3)).toMatchObject({ status: "refused" });
  });

  it("takes a seeker whose cell is gone to the latest one that is left", async () => {
    const store = scratchStore();
    await play(gameOf("#####\n#S..#\n#G###\n#####"), "east east", store);
    const context = await play(gameOf("#####\n#S.##\n#G###\n#####"), "", store);
    expect(context.state.id).toBe("C2");
    expect(newsOf(context)).toContain("has changed");
  });

  it.each([
    [[new RoomState("A1"), new RoomState("A1")], /two cells A1/],
    [[new RoomState("B1")], /cannot start in A1/],
    [[new TrapState("A1")], /cannot start in A1/],
  ])("throws for a bad start or a bad set of cells (%#)", (cells, message) => {
    expect(() => new Maze({ id: "m", title: "M", start: "A1", cells })).toThrow(message);
  });
});

describe("the map", () => {
  it("holds only the cells that were explored, sprung traps among them", async () => {
    const { cells } = mapOf(await play(maze, "east east"));
    expect(cells.map(({ id, kind, here, untried }) => [id, kind, here, untried])).toEqual([
      ["A1", "room", true, []],
      ["B1", "room", false, ["south"]],
      ["C1", "trap", false, []],
    ]);
  });

  it("shows the seeker's surroundings in a large maze", async () => {
    const corridor = gameOf(["#".repeat(40), `#S${".".repeat(36)}G#`, "#".repeat(40)].join("\n"));
    const map = mapOf(await play(corridor, "east ".repeat(20)));
    expect(map).toMatchObject({ columns: MAX_MAP_SPAN, part: { from: "Q1" } });
    expect(map.cells.map(({ id }) => id)).toEqual(["Q2", "R2", "S2", "T2", "U2", "V2"]);
  });
});

describe("cell names", () => {
  it("run as in a spreadsheet", () => {
    const ids = [0, 25, 26, 701, 702].map((column) => makeCellId({ column, row: 9 }));
    expect(ids).toEqual(["A10", "Z10", "AA10", "ZZ10", "AAA10"]);
  });

  it("are parsed back to the position that they name", () => {
    const squares = fc.record({ column: fc.nat(249_999), row: fc.nat(249_999) });
    fc.assert(
      fc.property(
        squares,
        (square) => void expect(parseCellId(makeCellId(square))).toEqual(square),
      ),
    );
  });
});
