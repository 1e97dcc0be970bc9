import { describe, expect, it } from "vitest";
import type { Seat } from "../../../src/engine/match.js";
import { plainText } from "../../../src/engine/node.js";
import { isRefusal, type Move, type Outcome } from "../../../src/engine/state.js";
import { quoridor } from "../../../src/games/quoridor/game.js";
import type { QuoridorProgress as Progress } from "../../../src/games/quoridor/match/progress.js";

const ONE_FROM_WINNING = "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6";
const DICE = { pick: () => 0 };

function taken(outcome: Outcome<Progress>): Progress {
  if (isRefusal(outcome)) throw new Error(outcome.refusal);
  return outcome.progress;
}

const from = (moves: string) => taken(quoridor.start({ moves }));
const typed = (answer: string): Move => ({ id: "answer", fields: { answer } });
const sceneOf = (progress: Progress, seat: Seat | null) =>
  quoridor.stateOf(progress).scene(progress, seat);
const handle = (progress: Progress, move: Move, seat: Seat = 0) =>
  quoridor.stateOf(progress).handle(move, progress, seat, DICE);
const press = (progress: Progress, id: string, seat: Seat = 0) =>
  taken(handle(progress, { id }, seat));

function offers(progress: Progress, seat: Seat): string[] {
  const moves = quoridor.stateOf(progress).moves(progress, seat);
  return moves.map(({ id }) => id);
}

describe("a match of Quoridor", () => {
  const start = from("");
  const holding = press(start, "take-wall");

  it("lets only the seat to move do anything", () => {
    expect(offers(start, 0)).toEqual(["e2", "d1", "f1", "take-wall"]);
    expect(offers(start, 1)).toEqual([]);
    expect(handle(start, { id: "e2" }, 1)).toEqual({ refusal: "It is not your turn." });
  });

  it("offers the slots that run the way the wall is held", () => {
    const slots = (progress: Progress) => offers(progress, 0).slice(0, -2).join(" ");
    expect(slots(holding)).toMatch(/^(\w\dh ?){64}$/);
    expect(slots(press(holding, "turn-wall"))).toMatch(/^(\w\dv ?){64}$/);
    expect(press(holding, "e3h")).toEqual({ moves: ["e3h"], inHand: null });
  });

  it("holds the pawn still until the wall is put back", () => {
    expect(() => press(holding, "e2")).toThrow("Your pawn cannot move");
    expect(handle(holding, typed("e2"))).toMatchObject({ field: "answer" });
    expect(press(holding, "put-back")).toEqual(start);
  });

  it("shows a wall in hand to its holder alone", () => {
    expect(quoridor.stateOf(holding).id).toBe(quoridor.stateOf(start).id);
    expect(sceneOf(holding, 1)).toEqual(sceneOf(start, 1));
    expect(sceneOf(holding, null)).toEqual(sceneOf(start, null));
  });

  it("gives no wall to a player who has none", () => {
    const spent = from("a1h e8 a2h e9 a3h e8 a4h e9 a5h e8 a6h e9 a7h e8 g1h e9 g2h e8 g3h e9");
    expect(offers(spent, 0)).not.toContain("take-wall");
    expect(() => press(spent, "take-wall")).toThrow("no walls left");
  });

  it("saves a typed move in standard notation", () => {
    expect(taken(handle(start, typed(" HE3 "))).moves).toEqual(["e3h"]);
  });

  it("tells the last move and the position in words", () => {
    const { title, body } = sceneOf(from("e2 e3v"), null);
    expect(title).toBe("Black placed a wall at e3v");
    expect(plainText(body)).toContain("White is on e2, bound for row 9, with 10 walls left.");
    expect(plainText(body)).toContain("The wall e3v parts e3 and e4 from f3 and f4.");
  });

  it("turns the board round for Black", () => {
    expect(sceneOf(from("a1h"), 1).controls?.model).toMatchObject({
      sides: [{ colour: "Black", pawn: { x: 5, y: 1 } }, { colour: "White" }],
      walls: [{ x: 8, y: 8 }],
    });
  });

  it("ends on the far row", () => {
    const won = press(from(ONE_FROM_WINNING), "e9");
    expect(quoridor.winnerOf(won)).toBe(0);
    expect([offers(won, 0), offers(won, 1)]).toEqual([[], []]);
    expect(() => press(won, "a5", 1)).toThrow("The game is over.");
  });

  it.each([
    ["e9", 0],
    ["e7", 1],
  ])("stops at 400 moves, where after %s seat %i is ahead or level and to move", (last, winner) => {
    const pacing = from(`${"e2 e8 e1 e9 ".repeat(99)} e2 e8 e1`);
    expect(plainText(sceneOf(pacing, null).body)).toContain("a game stops at 400");
    expect(quoridor.winnerOf(pacing)).toBeUndefined();
    expect(quoridor.winnerOf(press(pacing, last, 1))).toBe(winner);
  });

  it.each([
    ["Move 2", "e2 e2"],
    ["Move 16", `${ONE_FROM_WINNING} e9 a1h`],
    ["ends after 400 moves", "e2 e8 e1 e9 ".repeat(100)],
    ["8000 characters", " ".repeat(8001)],
  ])("refuses a pasted game, saying %j", (words, moves) => {
    const refusal = expect.stringContaining(words);
    expect(quoridor.start({ moves })).toEqual({ refusal, field: "moves" });
  });

  it("writes a score that can be pasted back, and rewinds", () => {
    const progress = from("e2 e8 e3h");
    expect(quoridor.score?.text(progress)).toBe("1. e2 e8\n2. e3h\n");
    expect(from("1. e2 e8\n2. e3h\n")).toEqual(progress);
    expect(quoridor.score?.rewind(progress, 1)).toEqual(from("e2"));
  });

  it("restores only a legal game", () => {
    expect(quoridor.restore(JSON.parse(JSON.stringify(holding)))).toEqual({ progress: holding });
    expect(quoridor.restore({ moves: ["e5"], inHand: null })).toHaveProperty("refusal");
    expect(quoridor.restore(null)).toHaveProperty("refusal");
  });
});
