import { describe, expect, it } from "vitest";
import { GESTURES, type Gesture, verdictOf } from "../../../src/games/rpsls/gestures.js";
import { type Contest, Referee } from "../../../src/games/rpsls/referee.js";

const referee = new Referee();

function after(bestOf: 1 | 3 | 5, rounds: string): Contest {
  let contest: Contest = { bestOf, wins: [0, 0], hands: [null, null], played: 0, rounds: [] };
  for (const round of rounds.split(" ")) {
    const [first, second] = round.split("-") as [Gesture, Gesture];
    contest = referee.take(referee.take(contest, 1, second), 0, first);
  }
  return contest;
}

describe("the gestures", () => {
  it.each([
    "Scissors cuts paper.",
    "Paper covers rock.",
    "Rock crushes lizard.",
    "Lizard poisons Spock.",
    "Spock smashes scissors.",
    "Scissors decapitates lizard.",
    "Lizard eats paper.",
    "Paper disproves Spock.",
    "Spock vaporizes rock.",
    "Rock crushes scissors.",
  ])("agree that %s", (words) => {
    const [winner, , loser] = words.toLowerCase().slice(0, -1).split(" ") as [
      Gesture,
      string,
      Gesture,
    ];
    expect([verdictOf(winner, loser), verdictOf(loser, winner)]).toEqual([
      { result: "win", words },
      { result: "lose", words },
    ]);
  });

  it("each tie with themselves", () => {
    expect(GESTURES.map((gesture) => verdictOf(gesture, gesture).result)).toEqual(
      Array(5).fill("tie"),
    );
  });
});

describe("the Referee", () => {
  it.each([
    [1, "rock-rock", undefined],
    [1, "rock-rock rock-paper", 1],
    [3, "rock-lizard spock-spock", undefined],
    [3, "rock-lizard rock-paper lizard-spock", 0],
    [5, "rock-paper rock-paper", undefined],
    [5, "rock-paper rock-paper paper-rock rock-spock", 1],
  ] as const)("in a best of %d, after %s, names the winner %s", (bestOf, rounds, winner) => {
    expect(referee.winnerOf(after(bestOf, rounds))).toBe(winner);
  });

  it("keeps only the latest of endless ties", () => {
    const { played, rounds } = after(1, Array(100).fill("rock-rock").join(" "));
    expect([played, rounds.length]).toEqual([100, 20]);
  });
});
