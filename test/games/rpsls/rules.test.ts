import { describe, expect, it } from "vitest";
import {
  GESTURES,
  type Gesture,
  playGestures,
  type RpslsProgress,
  recordThrow,
  winnerOfRpsls,
} from "../../../src/games/rpsls/rules.js";
import { ENGLISH } from "../../../src/text/language.js";

function after(bestOf: 1 | 3 | 5, rounds: string): RpslsProgress {
  let progress: RpslsProgress = {
    bestOf,
    wins: [0, 0],
    hands: [null, null],
    played: 0,
    rounds: [],
  };
  for (const round of rounds.split(" ")) {
    const [first, second] = round.split("-") as [Gesture, Gesture];
    progress = recordThrow(recordThrow(progress, 1, second), 0, first);
  }
  return progress;
}

describe("playGestures", () => {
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
  ])("gives a win one way and a loss the other, with the sentence %j", (sentence) => {
    const [winner, , loser] = sentence.toLowerCase().slice(0, -1).split(" ") as [
      Gesture,
      string,
      Gesture,
    ];
    const results = [playGestures(winner, loser), playGestures(loser, winner)];
    expect(results.map((each) => ({ ...each, sentence: ENGLISH.format(each.sentence) }))).toEqual([
      { result: "win", sentence },
      { result: "lose", sentence },
    ]);
  });

  it("gives a tie when both throw the same gesture", () => {
    expect(GESTURES.map((gesture) => playGestures(gesture, gesture).result)).toEqual(
      Array(5).fill("tie"),
    );
  });
});

describe("a match of Rock, Paper, Scissors, Lizard, Spock", () => {
  it.each([
    [1, "rock-rock", undefined],
    [1, "rock-rock rock-paper", 1],
    [3, "rock-lizard spock-spock", undefined],
    [3, "rock-lizard rock-paper lizard-spock", 0],
    [5, "rock-paper rock-paper", undefined],
    [5, "rock-paper rock-paper paper-rock rock-spock", 1],
  ] as const)("that is the best of %d, after %s, has the winner %s", (bestOf, rounds, winner) => {
    expect(winnerOfRpsls(after(bestOf, rounds))).toBe(winner);
  });

  it("saves only the latest 20 rounds, however many ties there are", () => {
    const { played, rounds } = after(1, Array(100).fill("rock-rock").join(" "));
    expect([played, rounds.length]).toEqual([100, 20]);
  });
});
