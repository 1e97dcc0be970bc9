import { describe, expect, it } from "vitest";
import { SeededDice } from "../../../src/engine/dice.js";
import { Board } from "../../../src/games/quoridor/computer/board.js";
import { chooseMove, LEVELS } from "../../../src/games/quoridor/computer/choose.js";
import { makeMoveName } from "../../../src/games/quoridor/computer/move-code.js";
import { withoutRepeats } from "../../../src/games/quoridor/computer/repetition.js";
import { Quoridor } from "../../../src/games/quoridor/quoridor.js";

const NODES = 5000;

/** White is on e8 and Black on d2, each a step from winning. */
const NECK_AND_NECK = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 a5h d2";

function choose(game: string, level: string, { nodes = NODES, seed = 1 } = {}): string {
  let asked = 0;
  const thought = { level, dice: new SeededDice(seed), outOfTime: () => ++asked > nodes };
  return chooseMove(game.split(" ").filter(Boolean), thought);
}

/** The rules check every move. */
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

describe.each(LEVELS)("the %s computer", (level) => {
  it.each([0, 1, 200])("plays a whole legal game with time for %i positions a move", (nodes) => {
    expect(winnerOf([level, level], nodes)).toBe(level);
  });

  it.each([0, NODES])("takes a win, with time for %i positions", (nodes) => {
    for (let seed = 0; seed < 10; seed++) {
      expect(choose(NECK_AND_NECK, level, { nodes, seed })).toBe("e9");
    }
  });

  it("makes the same move with the same dice, whatever it thought about in between", () => {
    const first = choose("e2 e8 e3 e7 e4 e6", level);
    choose("e2 e8 e3h e7 c3h", level);
    expect(choose("e2 e8 e3 e7 e4 e6", level)).toBe(first);
  });

  it("refuses a game that is over", () => {
    expect(() => choose(`${NECK_AND_NECK} e9`, level)).toThrow("The game is over");
  });
});

describe("the computer", () => {
  it.each(["medium", "hard"])("at %s walls off a rival who is about to win", (level) => {
    const game = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8";
    expect(["d8h", "e8h"]).toContain(choose(game, level));
  });

  it.each(["medium", "hard"])("at %s beats easy with either colour", (level) => {
    expect([winnerOf([level, "easy"]), winnerOf(["easy", level])]).toEqual([level, level]);
  });

  it("searches no further once time is out", () => {
    let asked = 0;
    chooseMove([], { level: "hard", dice: new SeededDice(1), outOfTime: () => ++asked > NODES });
    expect(asked).toBe(NODES + 1);
  });

  it("does not go to a position for the third time", () => {
    const game = "e2 e8 e3 e7 e2 e8 e3 e7 e2 e8".split(" ");
    const moves = withoutRepeats(Board.after(game).pawnMoves(), game);
    expect(moves.map(makeMoveName).sort()).toEqual(["d2", "e1", "f2"]);
  });

  it("names the levels when asked for another", () => {
    expect(() => choose("", "expert")).toThrow("There are: easy, medium, hard.");
  });
});
