import { describe, expect, it } from "vitest";
import type { DrawingOptions } from "../../../src/formats/drawing/drawing.js";
import { readDrawing } from "../../../src/formats/drawing/read-drawing.js";
import { summarise } from "./route.js";

/** In these tables a slash ends a line. */
const read = (drawn: string, options?: DrawingOptions) =>
  readDrawing(drawn.replaceAll("/", "\n"), options);

const problem = (severity: string, line: number, message: RegExp) => ({
  severity,
  line,
  message: expect.stringMatching(message),
});

describe("a faulty drawing", () => {
  it.each([
    ["", 1, /no maze here/],
    ["###/#.#/###", 1, /no start and no goal\. Write S .* and G in the goal cell\.$/],
    ["#.#.#/#...#/#.###", 1, /no start and no goal/],
    ["#.#/#S#/#.#", 1, /has no goal/],
    ["A..", 1, /Write B in the goal cell/],
    ["S.G/.S.", 2, /B2 is a start, and so is A1/],
    ["S.G/.A.", 2, /A in B2 has no meaning/],
    ["##?##/#S.G#/##?##", 1, /"\?", first in C1, could be a wall or floor/],
    ["#,wall,#,#/#,S,G,#", 1, /"wall", first in B1/],
    ["####/#S,G/####", 2, /",", first in C2/],
    ["####/S\t.G/####", 2, /Replace each tab with spaces/],
    ["S.G//S is the start", 3, /no part of the drawing/],
    ["+---+---+/| S  | G|/+---+---+/| G     |/+---+---+", 2, /wall out of line/],
    ["+---+---+/| S   G |/+----+--+/|       |/+---+---+", 3, /out of line/],
    ["+---+---+/| S   G |/+-  +---+", 3, /neither wall nor gap/],
    ["+---+---+/| S T G |/+---+---+", 2, /"T" at character 5 is between cells/],
    ["+-+-+-+/|S * G|/+-+-+-+", 2, /is no mark/],
    ["+-+-+/|S G| <- exit/+-+-+", 2, /outside the maze/],
    ["+-+-+/|S G|/+-+-+/|   |", 4, /Close the maze/],
    ["+-+-+/|S G|/+-+-+/+-+-+", 4, /Two lines of posts/],
    ["+-+-+/|S G|/+ + +/|   |/|   |/+-+-+", 5, /taller than others/],
    ["+-+-+/|S G|/| | |/+-+-+", 3, /differs from the one above/],
    ["+S+-+/|T G|/+-+-+/|S  |/+-+-+", 2, /A1 is marked T and S/],
    [" - - /|S G|/ - - ", 1, /Add a post/],
    ["#####/.G..#/#####", 1, /has no start/],
    ["#.###/#..G#/#.###", 1, /has no start/],
    ["┌───┬───┐/│ S   G │/├───┤   │/│    │  │/└───┴───┘", 4, /out of line/],
    ["+---+", 1, /do not enclose cells/],
  ])("%j has an error on line %i", (drawn, line, message) => {
    expect(read(drawn)).toEqual({ value: undefined, problems: [problem("error", line, message)] });
  });

  it.each([
    ["####/SX.G", 2, /"#" and "X" are read as walls/],
    ["S.G/..E", 2, /"G" and "E" are read as goals/],
    ["+-+-+/|S G|/o-o-o", 3, /read as posts/],
    ["+-+-+/|S G|/+-+/|   |/+-+-+", 3, /stops short/],
    ["S#G//.#./...", 2, /empty line is read as a row of floor/],
    ["S,,/,,/,,G", 1, /CSV keeps no colours/],
  ])("%j is read, with a warning on line %i", (drawn, line, message) => {
    expect(read(drawn).value).toBeDefined();
    expect(read(drawn).problems).toEqual([problem("warning", line, message)]);
  });

  it("gets all its problems at once, in the order of their lines", () => {
    expect(read("Mill/1111/1S01/1S11").problems).toEqual([
      problem("error", 2, /"1"/),
      problem("error", 2, /no goal/),
      problem("error", 3, /"0"/),
      problem("error", 4, /is a start/),
    ]);
  });

  it("gets a few of a flood, and a count of the rest", () => {
    const { problems } = read(`G${"/S".repeat(100)}`);
    expect(problems).toHaveLength(5);
    expect(problems.at(-1)?.message).toMatch(/94 more like this/);
  });
});

describe("a drawing that needs no mending", () => {
  it.each([
    ["┌───┬───┐/│ S     │/├───┤   │/│ G     │/└───┴───┘", "2x2 A1 to A2 in 3"],
    ["╔═══════╗/║ S     ║/╠════   ║/║ G     ║/╚═══╩═══╝", "2x2 A1 to A2 in 3"],
    ["╭─────┬──╮/│S    │G │/│  ╷  ╵  │/│  │     │/╰──┴─────╯", "3x2 A1 to C1 in 4"],
    ["┌─┬─┐/│S│G│/│ │ │/│ │ │/│ ╵ │/│   │/└───┘", "2x3 A1 to B1 in 5"],
    ["╷   ┌───┐/│   │   │/│   ╵   │/│       │/└───╴   ╵", "2x2 A1 to B2 in 2"],
    ["#####/....#/###.#/#F..#/#####", "5x5 A2 to B4 in 7"],
    ["#.###/#...#/###G#", "5x3 B1 to D3 in 4"],
    ["+ +-+-+/|    G|/+-+-+-+", "3x1 A1 to C1 in 2"],
  ])("%j is %s", (drawn, summary) => {
    expect(read(drawn).problems).toEqual([]);
    expect(summarise(read(drawn).value)).toBe(summary);
  });
});

describe("the limit on cells", () => {
  const rows = (row: string, count: number) => `${row}\n`.repeat(count);
  const posts = `${"+-".repeat(500)}+`;

  it.each([
    ["a block grid", rows("#".repeat(501), 500)],
    ["a spreadsheet", rows(`${"#,".repeat(500)}#`, 500)],
    ["a wall drawing", rows(`${posts}\n|`, 501) + posts],
    ["one long column", rows("#", 600_000)],
    ["short rows under a long one", `${"#".repeat(1000)}\n${rows("#", 250)}`],
  ])("refuses %s", (_, text) => {
    expect(readDrawing(text).problems).toEqual([problem("error", 1, /limit of 250,000 cells/)]);
  });

  it("admits a maze of just that size", () => {
    const text = `SG\n${rows("#".repeat(500), 499)}`;
    expect(readDrawing(text).value).toMatchObject({ columns: 500, rows: 500 });
  });
});

describe("a drawing in a fence", () => {
  const fence = { fenced: true, firstLine: 10 };

  it.each([
    ["S.S.G", { start: "B1" }, "5x1 B1 to E1 in 3"],
    ["S..G", { goals: ["B1"] }, "4x1 A1 to B1 D1 in 1"],
    ["...", { start: "C1", goals: ["A1"] }, "3x1 C1 to A1 in 2"],
    ["#.#/#.#/#.#", { goals: ["B2"] }, "3x3 B1 to B2 in 1"],
  ])("%j follows the keys %j", (drawn, keys, summary) => {
    expect(summarise(read(drawn, { ...fence, ...keys }).value)).toBe(summary);
  });

  it.each([
    ["/..G", {}, 11, /or use "start:" under the title/],
    ["Mill/S.G", {}, 10, /out of the fence/],
    ["S#G", { start: "B1" }, 10, /"start:" names "B1", which is a wall or outside/],
    ["S.G", { goals: ["Z9"] }, 10, /"goal:" names "Z9"/],
    ["S.G/T..", { start: "A2" }, 11, /The start, A2, is a trap/],
    ["S.G/T..", { goals: ["A2"] }, 11, /The goal, A2, is a trap/],
    ["S.G", { start: "C1" }, 10, /also a goal/],
  ])("%j with the keys %j has an error on line %i", (drawn, keys, line, message) => {
    expect(read(drawn, { ...fence, ...keys }).problems).toEqual([problem("error", line, message)]);
  });
});
