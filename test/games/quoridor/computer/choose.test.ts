import { describe, expect, it } from "vitest";
import { SeededDice } from "../../../../src/engine/dice.js";
import { SearchBoard } from "../../../../src/games/quoridor/computer/board.js";
import {
  chooseQuoridorMove,
  QUORIDOR_LEVELS,
  withoutRepetitions,
} from "../../../../src/games/quoridor/computer/choose.js";
import { formatMoveCode } from "../../../../src/games/quoridor/computer/encoding.js";
import { Quoridor } from "../../../../src/games/quoridor/quoridor.js";

const NODES = 5000;

/** White is on e8 and Black on d2, each a step from winning. */
const BOTH_NEAR_GOAL = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 a5h d2";

function choose(game: string, level: string, { nodes = NODES, seed = 1 } = {}): string {
  let visited = 0;
  const options = { level, dice: new SeededDice(seed), outOfTime: () => ++visited > nodes };
  return chooseQuoridorMove(game.split(" ").filter(Boolean), options);
}

/** Plays a whole game between two levels, with the rules checking every move. */
function winnerOf(levels: readonly [string, string], nodes = NODES): string {
  const game: string[] = [];
  for (let rules = Quoridor.fromMoves(""); rules.legalMoves().length > 0; ) {
    expect(game.length).toBeLessThan(200);
    const level = levels[game.length % 2] as string;
    const move = choose(game.join(" "), level, { nodes, seed: game.length });
    rules = rules.play(move);
    game.push(move);
  }
  return levels[(game.length - 1) % 2] as string;
}

describe.each(QUORIDOR_LEVELS)("the %s computer", (level) => {
  it.each([0, 1, 200])("plays a whole legal game with time for %i positions a move", (nodes) => {
    expect(winnerOf([level, level], nodes)).toBe(level);
  });

  it.each([0, NODES])("plays a winning move, with time for %i positions", (nodes) => {
    for (let seed = 0; seed < 10; seed++) {
      expect(choose(BOTH_NEAR_GOAL, level, { nodes, seed })).toBe("e9");
    }
  });

  it("makes the same move with the same dice, whatever it searched in between", () => {
    const first = choose("e2 e8 e3 e7 e4 e6", level);
    choose("e2 e8 e3h e7 c3h", level);
    expect(choose("e2 e8 e3 e7 e4 e6", level)).toBe(first);
  });

  it("throws if the game is over", () => {
    expect(() => choose(`${BOTH_NEAR_GOAL} e9`, level)).toThrow("The game is over");
  });
});

describe("the computer", () => {
  it.each(["medium", "hard"])("at level %s blocks a rival who is about to win", (level) => {
    const game = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8";
    expect(["d8h", "e8h"]).toContain(choose(game, level));
  });

  it.each(["medium", "hard"])("at level %s beats the easy level with either colour", (level) => {
    expect([winnerOf([level, "easy"]), winnerOf(["easy", level])]).toEqual([level, level]);
  });

  it("stops searching as soon as time is out", () => {
    let visited = 0;
    chooseQuoridorMove([], {
      level: "hard",
      dice: new SeededDice(1),
      outOfTime: () => ++visited > NODES,
    });
    expect(visited).toBe(NODES + 1);
  });

  it("avoids a move that would reach a position for the third time", () => {
    const game = "e2 e8 e3 e7 e2 e8 e3 e7 e2 e8".split(" ");
    const moves = withoutRepetitions(SearchBoard.after(game).pawnMoves(), game);
    expect(moves.map(formatMoveCode).sort()).toEqual(["d2", "e1", "f2"]);
  });

  it("throws an error that lists the levels, when given an unknown one", () => {
    expect(() => choose("", "expert")).toThrow("There are: easy, medium, hard.");
  });
});
