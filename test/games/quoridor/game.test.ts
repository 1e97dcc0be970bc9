import { describe, expect, it } from "vitest";
import type { Seat } from "../../../src/engine/match.js";
import { plainText } from "../../../src/engine/node.js";
import { isRefusal, type Move, type Outcome } from "../../../src/engine/state.js";
import { type QuoridorProgress as Progress, quoridor } from "../../../src/games/quoridor/game.js";

const ONE_FROM_WINNING = "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6";
const DICE = { pick: () => 0 };

function progressOf(outcome: Outcome<Progress>): Progress {
  if (isRefusal(outcome)) throw new Error(outcome.refusal);
  return outcome.progress;
}

const startFrom = (moves: string) => progressOf(quoridor.start({ moves }));
const typed = (answer: string): Move => ({ id: "answer", fields: { answer } });
const sceneOf = (progress: Progress, seat: Seat | null) =>
  quoridor.stateOf(progress).scene(progress, seat);
const handle = (progress: Progress, move: Move, seat: Seat = 0) =>
  quoridor.stateOf(progress).handle(move, progress, seat, DICE);
const press = (progress: Progress, id: string, seat: Seat = 0) =>
  progressOf(handle(progress, { id }, seat));

function offers(progress: Progress, seat: Seat): string[] {
  const moves = quoridor.stateOf(progress).moves(progress, seat);
  return moves.map(({ id }) => id);
}

describe("Quoridor as a match game", () => {
  const start = startFrom("");
  const holding = press(start, "take-wall");

  it("offers and accepts moves only for the seat whose turn it is", () => {
    expect(offers(start, 0)).toEqual(["e2", "d1", "f1", "take-wall"]);
    expect(offers(start, 1)).toEqual([]);
    expect(handle(start, { id: "e2" }, 1)).toMatchObject({ refusal: "It is not your turn." });
  });

  it("offers only the slots that have the held wall's orientation", () => {
    const slots = (progress: Progress) => offers(progress, 0).slice(0, -2).join(" ");
    expect(slots(holding)).toMatch(/^(\w\dh ?){64}$/);
    expect(slots(press(holding, "turn-wall"))).toMatch(/^(\w\dv ?){64}$/);
    expect(press(holding, "e3h")).toEqual({ moves: ["e3h"], inHand: null });
  });

  it("refuses a pawn move until the wall in hand is put back", () => {
    expect(() => press(holding, "e2")).toThrow("Your pawn cannot move");
    expect(handle(holding, typed("e2"))).toMatchObject({ field: "answer" });
    expect(press(holding, "put-back")).toEqual(start);
  });

  it("shows a wall in hand only to the player who holds it", () => {
    expect(quoridor.stateOf(holding).id).toBe(quoridor.stateOf(start).id);
    expect(sceneOf(holding, 1)).toEqual(sceneOf(start, 1));
    expect(sceneOf(holding, null)).toEqual(sceneOf(start, null));
  });

  it("gives no wall to a player who has none", () => {
    const noWalls = startFrom(
      "a1h e8 a2h e9 a3h e8 a4h e9 a5h e8 a6h e9 a7h e8 g1h e9 g2h e8 g3h e9",
    );
    expect(offers(noWalls, 0)).not.toContain("take-wall");
    expect(() => press(noWalls, "take-wall")).toThrow("no walls left");
  });

  it("saves a typed move in standard notation", () => {
    expect(progressOf(handle(start, typed(" HE3 "))).moves).toEqual(["e3h"]);
  });

  it("describes the last move and the position in words", () => {
    const { title, body } = sceneOf(startFrom("e2 e3v"), null);
    expect(title).toBe("Black placed a wall at e3v");
    expect(plainText(body)).toContain("White is on e2, bound for row 9, with 10 walls left.");
    expect(plainText(body)).toContain("The wall e3v parts e3 and e4 from f3 and f4.");
  });

  it("draws the board from Black's side for Black", () => {
    expect(sceneOf(startFrom("a1h"), 1).controls?.model).toMatchObject({
      sides: [{ colour: "Black", pawn: { x: 5, y: 1 } }, { colour: "White" }],
      walls: [{ x: 8, y: 8 }],
    });
  });

  it("ends when a pawn reaches the far row", () => {
    const won = press(startFrom(ONE_FROM_WINNING), "e9");
    expect(quoridor.winnerOf(won)).toBe(0);
    expect([offers(won, 0), offers(won, 1)]).toEqual([[], []]);
    expect(() => press(won, "a5", 1)).toThrow("The game is over.");
  });

  it.each([
    ["e9", 0],
    ["e7", 1],
  ])(
    "stops at 400 moves: after %s, seat %i wins by a shorter path or by the tie rule",
    (last, winner) => {
      const repeated = startFrom(`${"e2 e8 e1 e9 ".repeat(99)} e2 e8 e1`);
      expect(plainText(sceneOf(repeated, null).body)).toContain("a game stops at 400");
      expect(quoridor.winnerOf(repeated)).toBeUndefined();
      expect(quoridor.winnerOf(press(repeated, last, 1))).toBe(winner);
    },
  );

  it.each([
    ["Move 2", "e2 e2"],
    ["Move 16", `${ONE_FROM_WINNING} e9 a1h`],
    ["ends after 400 moves", `${"e2 e8 e1 e9 ".repeat(100)}e2`],
    ["8,000 characters", " ".repeat(8001)],
  ])("refuses a bad pasted game with a message that contains %j", (message, moves) => {
    const refusal = expect.stringContaining(message);
    expect(quoridor.start({ moves })).toMatchObject({ refusal, field: "moves" });
  });

  it("writes a move list that can be pasted back, and rewinds to an earlier move", () => {
    const progress = startFrom("e2 e8 e3h");
    expect(quoridor.moveLog?.text(progress)).toBe("1. e2 e8\n2. e3h\n");
    expect(startFrom("1. e2 e8\n2. e3h\n")).toEqual(progress);
    expect(quoridor.moveLog?.rewind(progress, 1)).toEqual(startFrom("e2"));
  });

  it("restores only a legal game", () => {
    expect(quoridor.restore(JSON.parse(JSON.stringify(holding)))).toEqual({ progress: holding });
    expect(quoridor.restore({ moves: ["e5"], inHand: null })).toHaveProperty("refusal");
    expect(quoridor.restore(null)).toHaveProperty("refusal");
  });
});
