import type { Dice } from "../../../engine/dice.js";
import { type ComputerOptions, rivalOf } from "../../../engine/match.js";
import { SearchBoard } from "./board.js";
import { formatMoveCode, isWallCode, type MoveCode, parseMoveCode } from "./encoding.js";
import {
  EVALUATION_WEIGHTS,
  type EvaluationWeights,
  evaluateBoard,
  MAX_SEARCH_DEPTH,
  WIN_SCORE,
} from "./evaluation.js";
import { wallsAcrossPath } from "./move-ordering.js";
import { solveRace } from "./race.js";
import { AlphaBetaSearch } from "./search.js";

export const QUORIDOR_LEVELS = ["easy", "medium", "hard"] as const;

const EASY_TURNS_PER_WALL = 4;
const MEDIUM_SEARCH_DEPTH = 2;

/** A position may come round twice, because waiting so as to jump the other pawn can be sound. */
const MAX_VISITS = 2;

/**
 * The computer's move after `history`, which must be a legal, unfinished game. The move is legal
 * however little time there is.
 */
export function chooseQuoridorMove(history: readonly string[], options: ComputerOptions): string {
  const move = chooseMoveCode(history, options);
  if (move === undefined) throw new RangeError("The game is over, so there is no move to choose.");
  return formatMoveCode(move);
}

function chooseMoveCode(history: readonly string[], options: ComputerOptions) {
  const board = SearchBoard.after(history);
  if (board.isOver) return undefined;
  const moves = rankLegalMoves(board, EVALUATION_WEIGHTS, options.dice);
  const search = (depth: number) =>
    new AlphaBetaSearch(board, EVALUATION_WEIGHTS, () => options.outOfTime()).findBestMove(
      withoutRepetitions(moves, history),
      depth,
    );
  switch (options.level) {
    case "easy":
      return chooseEasyMove(board, moves, options.dice);
    case "medium":
      return search(MEDIUM_SEARCH_DEPTH);
    case "hard":
      if (!board.isRace) return search(MAX_SEARCH_DEPTH);
      return sortByLowestScore(board, moves, solveRace(board.walls))[0];
    default:
      throw new RangeError(
        `There is no level "${options.level}". There are: ${QUORIDOR_LEVELS.join(", ")}.`,
      );
  }
}

/** Follows the shortest path, and sometimes places a random wall across the rival's path. */
function chooseEasyMove(board: SearchBoard, moves: readonly MoveCode[], dice: Dice) {
  const { turn } = board;
  const walls = wallsAcrossPath(board, rivalOf(turn)).filter((wall) => moves.includes(wall));
  if (walls.length > 0 && board.distanceOf(turn) > 1 && dice.pick(EASY_TURNS_PER_WALL) === 0) {
    return walls[dice.pick(walls.length)];
  }
  const steps = moves.filter((move) => !isWallCode(move));
  return sortByLowestScore(board, steps, (next) => next.distanceOf(turn))[0];
}

/** The legal moves, best first by static evaluation. Ties are shuffled, so that games differ. */
export function rankLegalMoves(
  board: SearchBoard,
  weights: EvaluationWeights,
  dice: Dice,
): MoveCode[] {
  const shuffled: MoveCode[] = [];
  for (const move of board.legalMoves()) shuffled.splice(dice.pick(shuffled.length + 1), 0, move);
  return sortByLowestScore(board, shuffled, (next) =>
    next.isOver ? -WIN_SCORE : evaluateBoard(next, weights),
  );
}

/** Sorts moves by the score of the board after each one, lowest first. The sort is stable. */
function sortByLowestScore(
  board: SearchBoard,
  moves: readonly MoveCode[],
  scoreOf: (board: SearchBoard) => number,
): MoveCode[] {
  return moves
    .map((move) => ({ move, score: board.peek(move, scoreOf) }))
    .sort((a, b) => a.score - b.score)
    .map(({ move }) => move);
}

/**
 * Drops the moves that would repeat a position too often, unless that leaves none. Without this, a
 * game could go round in circles until the move limit.
 */
export function withoutRepetitions(moves: MoveCode[], history: readonly string[]): MoveCode[] {
  const board = new SearchBoard();
  const visits = new Map<number, number>();
  const visitsTo = ({ key }: SearchBoard) => visits.get(key) ?? 0;
  for (const name of history) {
    board.play(parseMoveCode(name));
    visits.set(board.key, visitsTo(board) + 1);
  }
  const allowed = moves.filter((move) => board.peek(move, visitsTo) < MAX_VISITS);
  return allowed.length > 0 ? allowed : moves;
}
