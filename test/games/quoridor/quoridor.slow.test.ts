import { describe, expect, it } from "vitest";
import { Quoridor } from "../../../src/games/quoridor/quoridor.js";
import { countGames } from "./perft.js";

describe("Quoridor.legalMoves", () => {
  it("gives 2,062,264 games of 3 plies", { timeout: 120_000 }, () => {
    expect(countGames(Quoridor.fromMoves(""), 3)).toBe(2_062_264);
  });
});
