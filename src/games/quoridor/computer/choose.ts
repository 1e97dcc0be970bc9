import type { Dice } from "../../../engine/dice.js";
import { type ComputerOptions, rivalOf } from "../../../engine/match.js";
import { Board } from "./board.js";
import { wallsAcrossPath } from "./candidates.js";
import { WEIGHTS } from "./evaluation.js";
import { isWall, type MoveCode, makeMoveName } from "./move-code.js";
import { solveRace } from "./race.js";
import { rankedMoves, worstForRivalFirst } from "./ranking.js";
import { withoutRepeats } from "./repetition.js";
import { MAX_DEPTH } from "./score.js";
import { Search } from "./search.js";

export const LEVELS = ["easy", "medium", "hard"] as const;

const EASY_TURNS_PER_WALL = 4;
const MEDIUM_DEPTH = 2;

/** A legal move for whoever is next in a legal, unfinished game, however little time there is. */
export function chooseMove(moves: readonly string[], thought: ComputerOptions): string {
  const move = choose(moves, thought);
  if (move === undefined) throw new RangeError("The game is over, so there is no move to choose.");
  return makeMoveName(move);
}

function choose(game: readonly string[], thought: ComputerOptions): MoveCode | undefined {
  const board = Board.after(game);
  if (board.isOver) return undefined;
  const moves = rankedMoves(board, WEIGHTS, thought.dice);
  const search = (depth: number) =>
    new Search(board, WEIGHTS, () => thought.outOfTime()).bestOf(
      withoutRepeats(moves, game),
      depth,
    );
  switch (thought.level) {
    case "easy":
      return stroll(board, moves, thought.dice);
    case "medium":
      return search(MEDIUM_DEPTH);
    case "hard":
      if (!board.isRace) return search(MAX_DEPTH);
      return worstForRivalFirst(board, moves, solveRace(board.walls))[0];
    default:
      throw new RangeError(
        `There is no level "${thought.level}". There are: ${LEVELS.join(", ")}.`,
      );
  }
}

/** Walks to its goal, and now and then drops a wall somewhere in the rival's way, with no plan. */
function stroll(board: Board, moves: readonly MoveCode[], dice: Dice): MoveCode | undefined {
  const { turn } = board;
  const walls = wallsAcrossPath(board, rivalOf(turn)).filter((wall) => moves.includes(wall));
  if (walls.length > 0 && board.distanceOf(turn) > 1 && dice.pick(EASY_TURNS_PER_WALL) === 0) {
    return walls[dice.pick(walls.length)];
  }
  const steps = moves.filter((move) => !isWall(move));
  return worstForRivalFirst(board, steps, (next) => next.distanceOf(turn))[0];
}
