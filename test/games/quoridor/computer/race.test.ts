import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SeededDice } from "../../../../src/engine/dice.js";
import { SearchBoard } from "../../../../src/games/quoridor/computer/board.js";
import { chooseQuoridorMove } from "../../../../src/games/quoridor/computer/choose.js";
import { formatMoveCode, isWallCode } from "../../../../src/games/quoridor/computer/encoding.js";
import {
  EVALUATION_WEIGHTS,
  MAX_SEARCH_DEPTH,
  WIN_SCORE,
} from "../../../../src/games/quoridor/computer/evaluation.js";
import { solveRace } from "../../../../src/games/quoridor/computer/race.js";
import { AlphaBetaSearch } from "../../../../src/games/quoridor/computer/search.js";

/** All twenty walls, which leave the e column as a corridor from one end to the other. */
const CORRIDOR = "d1v e1v d3v e3v d5v e5v d7v e7v a1h h1h a2h h2h a3h h3h a4h h4h a5h h5h a6h h6h";

const hard = () => ({ level: "hard", dice: new SeededDice(1), outOfTime: () => true });

/** Twenty walls anywhere, and then a few steps, too few to reach a goal. */
const races = fc.array(fc.nat(), { minLength: 20, maxLength: 28 }).map((choices) => {
  const board = new SearchBoard();
  return choices.map((index) => {
    const moves = board.legalMoves().filter((move) => board.isRace || isWallCode(move));
    const move = moves[index % moves.length] as number;
    board.play(move);
    return formatMoveCode(move);
  });
});

/** Plain minimax, as a reference that shares no code with the solver. */
function minimax(board: SearchBoard, depth: number, known = new Map<string, number>()): number {
  if (board.isOver) return -WIN_SCORE;
  if (depth === 0) return 0;
  const key = `${board.pawnOf(0)} ${board.pawnOf(1)} ${depth}`;
  if (!known.has(key)) {
    const replies = board
      .pawnMoves()
      .map((move) => board.peek(move, () => minimax(board, depth - 1, known)));
    const worst = Math.min(...replies);
    known.set(key, Math.sign(worst) - worst);
  }
  return known.get(key) as number;
}

describe("a race, once the walls have run out", () => {
  it("is lost by the pawn that moves first, if it must let itself be jumped", () => {
    const board = SearchBoard.after(CORRIDOR.split(" "));
    expect([board.distanceOf(0), board.distanceOf(1)]).toEqual([8, 8]);
    expect(solveRace(board.walls)(board)).toBeLessThan(0);
  });

  it("gets the same score from solveRace as from minimax", () => {
    const agrees = (game: string[]) => {
      const board = SearchBoard.after(game);
      const score = solveRace(board.walls)(board);
      expect(score).toBe(minimax(board, score === 0 ? 60 : WIN_SCORE - Math.abs(score)));
    };
    fc.assert(fc.property(races, agrees), { numRuns: 20 });
  });

  it("stays won after the move that an unlimited alpha-beta search chooses", () => {
    const agrees = (game: string[]) => {
      const board = SearchBoard.after(game);
      const scoreOf = solveRace(board.walls);
      fc.pre(scoreOf(board) > 0);
      const move = new AlphaBetaSearch(board, EVALUATION_WEIGHTS, () => false).findBestMove(
        board.pawnMoves(),
        MAX_SEARCH_DEPTH,
      );
      expect(board.peek(move, scoreOf)).toBeLessThan(0);
    };
    fc.assert(fc.property(races, agrees), { numRuns: 10 });
  });

  it("is finished by the hard level in the fewest moves, even with no time to think", () => {
    const finishes = (start: string[]) => {
      const board = SearchBoard.after(start);
      const score = solveRace(board.walls)(board);
      fc.pre(score !== 0);
      const game = [...start];
      for (let left = WIN_SCORE - Math.abs(score); left > 0; left--)
        game.push(chooseQuoridorMove(game, hard()));
      expect(SearchBoard.after(game).isOver).toBe(true);
    };
    fc.assert(fc.property(races, finishes), { numRuns: 5 });
  });
});
