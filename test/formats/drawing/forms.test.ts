import { describe, expect, it } from "vitest";
import { looksLikeDrawing, readDrawing } from "../../../src/formats/drawing/read-drawing.js";
import { summarise } from "./route.js";

/** In these tables a slash ends a line. */
function expectMaze(_name: string, drawn: string, summary: string): void {
  const text = drawn.replaceAll("/", "\n");
  const { value, problems } = readDrawing(text);
  expect(problems).toEqual([]);
  expect(summarise(value)).toBe(summary);
  expect(looksLikeDrawing(text)).toBe(true);
}

describe("a wall drawing", () => {
  const BEND = "2x2 A1 to B1 in 3";
  it.each([
    ["narrow cells", "+-+-+/|S|G|/+ + +/|   |/+-+-+", BEND],
    ["round posts", "o---o---o/| s | g |/o   o   o/|       |/o---o---o", BEND],
    ["columns of two widths", "+-+----+/|S|  G |/+ +    +/|      |/+-+----+", BEND],
    ["tall cells", "+--+--+/|S |  |/|  | G|/+  +  +/|     |/|     |/+--+--+", BEND],
    ["posts left out", "+-------+/| S | G |/|   +   +/|       |/+---+---+", BEND],
    ["padded walls", "+ - + - +/| S | G |/+   +   +/|       |/+ - + - +", BEND],
    ["a traced solution", "+---+---+/| S | G |/+ . + . +/| . . . |/+---+---+", BEND],
    ["indentation", "\t+-+-+/\t|S|G|/        + + +/\t|   |/\t+-+-+", BEND],
    ["tabs for spaces", "+---+---+/| S | G |/+\t+\t+/|\t\t|/+---+---+", BEND],
    ["double spacing", "+-+-+//|S|G|//+ + +//|   |//+-+-+", BEND],
    ["marks in the border", "+S+-+/| | G/+ + +/|   |/+-+-+", BEND],
    ["two gaps", "+ + +/| | |/+ + +/|   |/+-+-+", BEND],
    ["a gap at the top before one at the side", "+-+ +/    |/+-+-+", "2x1 B1 to A1 in 1"],
    ["a short row", "+-+-+/    |/+-+ +/|/+-+-+", "2x2 A1 to B2 in 2"],
    ["no way through", "+ + +/|S|G|/+-+-+", "2x1 A1 to B1 in no way"],
  ])("may have %s", expectMaze);

  it("gives each cell its exits and its line, and no exit off the map", () => {
    expect([...(readDrawing("\n+ +-+\n S T|\n+ +-+\n|G| |\n+-+-+").value?.cells ?? [])]).toEqual([
      ["A1", { kind: "room", exits: ["east", "south"], line: 3 }],
      ["B1", { kind: "trap", exits: ["west"], line: 3 }],
      ["A2", { kind: "goal", exits: ["north"], line: 5 }],
      ["B2", { kind: "room", exits: [], line: 5 }],
    ]);
  });
});

describe("a spreadsheet", () => {
  const BEND = "3x2 A1 to C1 in 4";
  it.each([
    ["commas", "S,#,G/,,", BEND],
    ["semicolons", "S;x;G/.;-;.", BEND],
    ["tabs", "S\tW\tG/.\t\t.", BEND],
    ["quotes and spaces", '"S", "█" , G/""," ",""', BEND],
    ["a separator line", "sep=|/S|#|G/||", BEND],
    ["a short row", "S,#,G/.", BEND],
    ["empty fields first", "\t#\tG/S\t\t.", "3x2 A2 to C1 in 3"],
    ["a code fence around it", "```csv/S,#,G/,,/```", BEND],
    ["a margin", ",,,,/,#,#,#,/,,#,#,/,#,#,,/,#,#,#,/,,,,", "4x5 B3 to D4 in no way"],
  ])("may have %s", expectMaze);
});

describe("a block grid", () => {
  it.each([
    ["dots", "S#G/...", "3x2 A1 to C1 in 4"],
    ["small letters", "xxxxx/xs-ex/xxxxx", "5x3 B2 to D2 in 2"],
    ["leading spaces", " S#/ ##/ G#", "3x3 B1 to B3 in 4"],
    ["short rows", "S#G/.#/.", "3x3 A1 to C1 in 6"],
    ["a space after every character", "# # # # #/# S   F #/# # # # #", "5x3 B2 to D2 in 2"],
    ["tabs before every row", "\tS#G/\t...", "3x2 A1 to C1 in 4"],
    ["odd spaces", "//####\u00A0/#S\u00A0G\t/####  //", "4x3 B2 to D2 in 2"],
    ["double spacing", "S#G//.#.//...", "3x3 A1 to C1 in 6"],
    ["A, B and a trap", "A.B/T..", "3x2 A1 to C1 in 2, traps A2"],
    ["several goals", "G.S..G", "6x1 C1 to A1 F1 in 2"],
    ["two gaps", "█ ███/█    /█████", "5x3 B1 to E2 in 4"],
    ["two wide gaps", "##  ####/##    ##/####  ##", "8x3 C1 to E3 F3 in 4"],
    ["a margin that is no short cut", " ####/   .#/ ## #/   .#/ ####", "5x5 B2 to B4 in 6"],
    ["a first row of letters", "XSXGX/X...X/XXXXX", "5x3 B1 to D1 in 4"],
  ])("may have %s", expectMaze);
});

describe("the lines above a bare drawing", () => {
  const GRID = "####\n#SG#\n####";
  const SHEET = "#,#,#,#\n#,S,G,#\n#,#,#,#";
  it.each([
    ["The old mill", GRID, "The old mill"],
    ["# Maze #2", GRID, "Maze #2"],
    ["TEST", GRID, "TEST"],
    ["迷路", GRID, "迷路"],
    ["Mill\n----", GRID, "Mill"],
    ["Mill\n=======\n\nby Ada\n4 x 3\n", GRID, "Mill"],
    ["3 4", GRID, undefined],
    ["Rows: 3, columns: 4", GRID, undefined],
    ['"Mill, ""old""",,,\n,,,', SHEET, 'Mill, "old"'],
    ["4,3,,", SHEET, undefined],
  ])("may be %j", (heading, body, title) => {
    const { value, problems } = readDrawing(`${heading}\n${body}`);
    expect(problems).toEqual([]);
    expect(value?.title).toBe(title);
    expect(summarise(value)).toBe("4x3 B2 to C2 in 1");
  });
});

describe("looksLikeDrawing", () => {
  it.each([
    [true, "1 1 1\n1 0 1\n1 1 1"],
    [true, "┌─┬─┐\n│ │ │\n└─┴─┘"],
    [true, "Mill\nby Ada\n#S.G#"],
    [false, ""],
    [false, "# Notes\n\nBuy string.\n\n---\n"],
    [false, '{\n  "name": "maze",\n  "size": 10\n}'],
    [false, ":: Start\nYou wake.\n[[Get up]]"],
    [false, "name,score\nAda,10\nBen,11"],
  ])("is %s for %j", (expected, text) => {
    expect(looksLikeDrawing(text)).toBe(expected);
  });
});
