import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Quoridor } from "../../../src/games/quoridor/quoridor.js";

const CASES: { moves: string; legal: string[] }[] = JSON.parse(
  readFileSync(new URL("positions.json", import.meta.url), "utf8"),
);

function countGames(position: Quoridor, depth: number): number {
  const moves = position.legalMoves();
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + countGames(position.play(move), depth - 1), 0);
}

describe("the legal moves of Quoridor", () => {
  it("are exactly those of 400 known positions", () => {
    expect(CASES).toHaveLength(400);
    for (const { moves, legal } of CASES) {
      expect(Quoridor.fromMoves(moves).legalMoves(), moves).toEqual(legal);
    }
  });

  it.each([
    [1, 131],
    [2, 16_677],
    [3, 2_062_264],
  ])("to depth %i number %i", { timeout: 120_000 }, (depth, count) => {
    expect(countGames(Quoridor.fromMoves(""), depth)).toBe(count);
  });
});
