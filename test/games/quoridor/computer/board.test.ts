import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SearchBoard } from "../../../../src/games/quoridor/computer/board.js";
import { formatMoveCode, isWallCode } from "../../../../src/games/quoridor/computer/encoding.js";
import { wallsAcrossPath } from "../../../../src/games/quoridor/computer/move-ordering.js";
import { Quoridor } from "../../../../src/games/quoridor/quoridor.js";

const STYLES = ["any", "pawn", "advance", "advance"] as const;

/** Moves drawn uniformly would nearly all be walls, and the pawns would never meet. */
const games = fc
  .array(fc.tuple(fc.constantFrom(...STYLES), fc.nat()), { maxLength: 100, size: "max" })
  .map((choices) => {
    const board = new SearchBoard();
    const game: string[] = [];
    for (const [style, index] of choices) {
      if (board.isOver) break;
      const moves = movesOfStyle(style, board);
      const move = moves[index % moves.length] as number;
      board.play(move);
      game.push(formatMoveCode(move));
    }
    return game;
  });

function movesOfStyle(style: (typeof STYLES)[number], board: SearchBoard): number[] {
  if (style === "any") return board.legalMoves();
  if (style === "pawn") return board.pawnMoves();
  const { turn } = board;
  const stepsAfter = (move: number) => board.peek(move, (next) => next.distanceOf(turn));
  const fewest = Math.min(...board.pawnMoves().map(stepsAfter));
  return board.pawnMoves().filter((move) => stepsAfter(move) === fewest);
}

function legalNames(board: SearchBoard): string[] {
  return board.legalMoves().map(formatMoveCode).sort();
}

function countGames(board: SearchBoard, depth: number): number {
  const moves = board.legalMoves();
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + board.peek(move, () => countGames(board, depth - 1)), 0);
}

function keyAfter(moves: string): number {
  return SearchBoard.after(moves.split(" ")).key;
}

describe("SearchBoard", () => {
  it.each([
    [1, 131],
    [2, 16_677],
    [3, 2_062_264],
  ])("counts the games of %i plies as %i", (depth, count) => {
    expect(countGames(new SearchBoard(), depth)).toBe(count);
  });

  it("has the same legal moves as the rules, at every move of a game", () => {
    const agrees = (game: string[]) => {
      let rules = Quoridor.fromMoves("");
      for (const [ply, move] of game.entries()) {
        rules = rules.play(move);
        expect(legalNames(SearchBoard.after(game.slice(0, ply + 1)))).toEqual(rules.legalMoves());
      }
    };
    fc.assert(fc.property(games, agrees), { numRuns: 60 });
  });

  it("has its earlier hash and legal moves after each undo", () => {
    const undoes = (game: string[]) => {
      const board = SearchBoard.after(game);
      for (let ply = game.length - 1; ply >= 0; ply--) {
        board.undo();
        const earlier = SearchBoard.after(game.slice(0, ply));
        expect([board.key, legalNames(board)]).toEqual([earlier.key, legalNames(earlier)]);
      }
    };
    fc.assert(fc.property(games, undoes), { numRuns: 20 });
  });

  it("has every wall that lengthens a path among its wallsAcrossPath", () => {
    const missesNone = (game: string[], seat: 0 | 1) => {
      const board = SearchBoard.after(game);
      const steps = board.distanceOf(seat);
      const lengthening = board
        .legalMoves()
        .filter(
          (move) => isWallCode(move) && board.peek(move, () => board.distanceOf(seat)) > steps,
        );
      expect(wallsAcrossPath(board, seat)).toEqual(expect.arrayContaining(lengthening));
    };
    fc.assert(fc.property(games, fc.constantFrom(0, 1), missesNone));
  });

  it("has the same hash for a position, whatever the order of the moves", () => {
    expect(keyAfter("e2 a3h c5v e8")).toBe(keyAfter("c5v e8 e2 a3h"));
  });

  it("has a different hash when the other player placed the same wall", () => {
    expect(keyAfter("a3h e8 e2 e7 e3 e8")).not.toBe(keyAfter("e2 a3h e3 e8"));
  });
});
