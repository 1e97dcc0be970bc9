import { describe, expect, it } from "vitest";
import { PAWN_MOVE_EVENTS, Pawn, PlayingState } from "../../../src/games/quoridor/pawn/pawn.js";

const CLEAR = { rival: { row: 5, column: 3 }, walls: [] };
const LINES = [1, 2, 3, 7, 8, 9];

const playingAt = (row: number, column: number) => new PlayingState({ row, column }, 9);

describe("a pawn's statechart", () => {
  it("ignores moves until the game starts", () => {
    const pawn = Pawn.setUp("White");
    expect(pawn.state.id).toBe("Setup");
    expect(pawn.moves(CLEAR)).toEqual([]);
    expect(pawn.send("startGame", CLEAR).state.id).toBe("Playing");
  });

  it("has five States in each region", () => {
    const states = LINES.map((line) => playingAt(line, line));
    expect(states.map(({ northSouth }) => northSouth.id).join(" ")).toBe(
      "SouthEdge SouthBorder Middle Middle NorthBorder NorthEdge",
    );
    expect(states.map(({ eastWest }) => eastWest.id).join(" ")).toBe(
      "WestEdge WestBorder Middle Middle EastBorder EastEdge",
    );
  });

  it("has no transition off the board", () => {
    const taken = PAWN_MOVE_EVENTS.filter((event) => playingAt(1, 1).handle(event, CLEAR));
    expect(taken).toEqual(["moveUp", "moveRight"]);
  });

  it("moves diagonally round a rival in the corner only on the side that has room", () => {
    const cornered = { rival: { row: 1, column: 1 }, walls: [] };
    const taken = PAWN_MOVE_EVENTS.filter((event) => playingAt(1, 2).handle(event, cornered));
    expect(taken).toEqual(["moveUp", "moveRight", "moveUpLeft"]);
  });

  it("enters the Finished State on its goal row, and never leaves it", () => {
    const finished = playingAt(8, 5).handle("moveUp", CLEAR);
    expect(finished?.id).toBe("Finished");
    expect(finished?.handle("moveDown", CLEAR)).toBeUndefined();
  });
});
