import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SeededDice } from "../../../src/engine/dice.js";
import { Board } from "../../../src/games/quoridor/computer/board.js";
import { chooseMove } from "../../../src/games/quoridor/computer/choose.js";
import { WEIGHTS } from "../../../src/games/quoridor/computer/evaluation.js";
import { isWall, makeMoveName } from "../../../src/games/quoridor/computer/move-code.js";
import { solveRace } from "../../../src/games/quoridor/computer/race.js";
import { MAX_DEPTH, WIN } from "../../../src/games/quoridor/computer/score.js";
import { Search } from "../../../src/games/quoridor/computer/search.js";

/** All twenty walls, which leave the e column as a corridor from one end to the other. */
const CORRIDOR = "d1v e1v d3v e3v d5v e5v d7v e7v a1h h1h a2h h2h a3h h3h a4h h4h a5h h5h a6h h6h";

const hard = () => ({ level: "hard", dice: new SeededDice(1), outOfTime: () => true });

/** Twenty walls anywhere, and then a few steps, too few to reach a goal. */
const races = fc.array(fc.nat(), { minLength: 20, maxLength: 28 }).map((choices) => {
  const board = new Board();
  return choices.map((index) => {
    const moves = board.legalMoves().filter((move) => board.isRace || isWall(move));
    const move = moves[index % moves.length] as number;
    board.play(move);
    return makeMoveName(move);
  });
});

/** Plain minimax, which shares no reasoning with the solver. */
function minimax(board: Board, depth: number, known = new Map<string, number>()): number {
  if (board.isOver) return -WIN;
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
    const board = Board.after(CORRIDOR.split(" "));
    expect([board.distanceOf(0), board.distanceOf(1)]).toEqual([8, 8]);
    expect(solveRace(board.walls)(board)).toBeLessThan(0);
  });

  it("is scored as minimax scores it", () => {
    const agrees = (game: string[]) => {
      const board = Board.after(game);
      const score = solveRace(board.walls)(board);
      expect(score).toBe(minimax(board, score === 0 ? 60 : WIN - Math.abs(score)));
    };
    fc.assert(fc.property(races, agrees), { numRuns: 20 });
  });

  it("is not thrown away by the search either, given the time", () => {
    const agrees = (game: string[]) => {
      const board = Board.after(game);
      const scoreOf = solveRace(board.walls);
      fc.pre(scoreOf(board) > 0);
      const move = new Search(board, WEIGHTS, () => false).bestOf(board.pawnMoves(), MAX_DEPTH);
      expect(board.peek(move, scoreOf)).toBeLessThan(0);
    };
    fc.assert(fc.property(races, agrees), { numRuns: 10 });
  });

  it("is won by hard in the fewest moves, even with no time to think", () => {
    const finishes = (start: string[]) => {
      const board = Board.after(start);
      const score = solveRace(board.walls)(board);
      fc.pre(score !== 0);
      const game = [...start];
      for (let left = WIN - Math.abs(score); left > 0; left--) game.push(chooseMove(game, hard()));
      expect(Board.after(game).isOver).toBe(true);
    };
    fc.assert(fc.property(races, finishes), { numRuns: 5 });
  });
});
