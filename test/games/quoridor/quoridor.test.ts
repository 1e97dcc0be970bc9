import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Quoridor } from "../../../src/games/quoridor/quoridor.js";
import { countGames } from "./perft.js";

const FACE_TO_FACE = "e2 e8 e3 e7 e4 e6 e5";
const WHITE_WINS = "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9";
const NO_WHITE_WALLS = "a1h e8 a2h e9 a3h e8 a4h e9 a5h e8 a6h e9 a7h e8 g1h e9 g2h e8 g3h e9";

const legalAfter = (moves: string) => Quoridor.fromMoves(moves).legalMoves();
const pawnMovesAfter = (moves: string) => legalAfter(moves).filter((move) => move.length === 2);

describe("Quoridor.legalMoves", () => {
  it("gives exactly the known moves in each of 400 positions", () => {
    const file = new URL("positions.json", import.meta.url);
    const cases: { moves: string; legal: string[] }[] = JSON.parse(readFileSync(file, "utf8"));
    expect(cases).toHaveLength(400);
    for (const { moves, legal } of cases) expect(legalAfter(moves), moves).toEqual(legal);
  });

  it.each([
    [131, 1],
    [16_677, 2],
  ])("gives %i games of %i plies", (count, depth) => {
    expect(countGames(Quoridor.fromMoves(""), depth)).toBe(count);
  });
});

describe("a pawn", () => {
  it("jumps straight over the rival", () => {
    expect(pawnMovesAfter(FACE_TO_FACE)).toEqual(["d6", "e4", "e7", "f6"]);
  });

  it("goes diagonally when a wall stands behind the rival", () => {
    expect(pawnMovesAfter(`${FACE_TO_FACE} e6h`)).toEqual(["d5", "d6", "e4", "f5", "f6"]);
  });

  it("goes diagonally when the edge is behind the rival", () => {
    const moves = "e2 d9 e3 e9 e4 d9 e5 e9 e6 d9 e7 e9 e8 a1h";
    expect(pawnMovesAfter(moves)).toEqual(["d8", "d9", "e7", "f8", "f9"]);
  });
});

describe("Quoridor.play", () => {
  it.each([
    ["", "e1", "The pawn is already on e1."],
    ["", "e3", "The pawn on e1 cannot reach e3"],
    ["e1h e8", "e2", "A wall stands between e1 and e2."],
    [FACE_TO_FACE, "e5", "The other pawn is on e5."],
    [FACE_TO_FACE, "d5", "only when a wall or the board's edge is behind"],
    [`${FACE_TO_FACE} e6h`, "e7", "A wall stands between e6 and e7."],
    [`${FACE_TO_FACE} e5h`, "e7", "A wall stands between e5 and e6."],
    ["", "i1h", "its name runs from a1 to h8"],
    ["e3h", "f3h", "would overlap e3h"],
    ["e3h", "e3v", "would cross e3h"],
    ["d1v e1v", "e2h", "would leave White no path to row 9"],
    [NO_WHITE_WALLS, "g5h", "White has no walls left."],
    [WHITE_WINS, "a5", "White has already won."],
    ["", "north", "Write a square such as e2"],
  ])("after %j, throws an error that says why %s is illegal", (moves, move, reason) => {
    expect(() => Quoridor.fromMoves(moves).play(move)).toThrow(reason);
  });
});

describe("a move list", () => {
  it.each([
    "1. e2 e8 2. e3h",
    "1.e2,e8;2.e3h",
    "1) E2 E8\r\n2) HE3\r\n",
    "1. e2 1... e8 2. e3h",
    '\uFEFF1,"e2","e8"\n2,"e3h",',
    "ｅ２\u00A0e8\u200B\te3h",
  ])("may be written as %j", (text) => {
    expect(legalAfter(text)).toEqual(legalAfter("e2 e8 e3h"));
  });

  it.each([
    ["1. e2 e8 2. e4 e1", `Move 3, White's "e4", is illegal.`],
    ["e2 he3v", `Move 2, Black's "he3v", is illegal.`],
    ["e2 e10", `Move 2, Black's "e10", is illegal.`],
    [`${WHITE_WINS} a5`, `Move 16, Black's "a5", is illegal. White has already won.`],
  ])("such as %j is refused with its first illegal move named", (text, message) => {
    expect(() => Quoridor.fromMoves(text)).toThrow(message);
  });
});

describe("a position", () => {
  it("is not changed by playing a move", () => {
    const start = Quoridor.fromMoves("");
    expect(start.play("e2").play("a1h").getPlayers()).toEqual([
      { colour: "White", row: 2, column: 5, walls: 10 },
      { colour: "Black", row: 9, column: 5, walls: 9 },
    ]);
    expect(start.legalMoves()).toEqual(legalAfter(""));
  });

  it("has no legal moves once the game is won", () => {
    expect(legalAfter(WHITE_WINS)).toEqual([]);
  });
});
