import { describe, expect, it } from "vitest";
import { Book, check, GoalState, Maze, Page, RoomState } from "../../src/index.js";

/** A corridor whose middle cell is of a class with these fields. */
function corridorWith(fields) {
  class Hall extends RoomState {
    constructor() {
      super("B1", { exits: ["east"] });
      Object.assign(this, fields);
    }
  }
  const cells = [new RoomState("A1", { exits: ["east"] }), new Hall(), new GoalState("C1")];
  return new Maze({ id: "m", title: "M", start: "A1", cells });
}

describe("checking a program's own classes of place", () => {
  it.each([
    [{ requires: "key" }, 'Cell B1: "requires" is set as a field of the class. Give it among'],
    [{ adds: ["key"] }, '"adds" is set as a field'],
    [{ text: "A hall." }, '"text" is set as a field'],
    [{ question: "2 + 2?", answer: "4" }, '"question" is set as a field'],
    [{ eastMove: "C1" }, 'Cell B1: "eastMove" is "C1". It takes a method.'],
    [
      { eastMove: async () => "C1" },
      'eastMove() gave a promise. Return the id of a cell, such as "B1", without async.',
    ],
    [{ westMove: () => new GoalState("C1") }, "westMove() gave a GoalState."],
    [{ southMove: () => GoalState }, "southMove() gave the class or function GoalState."],
  ])("says how to mend a slip: %$", async (fields, message) => {
    await expect(check(corridorWith(fields))).rejects.toThrow(message);
  });

  it("finds a field that hides a page's method", async () => {
    class Vault extends Page {
      requires = "key";
    }
    const book = new Book({ id: "b", title: "B" });
    book.addPage(new Vault("vault", "Gold!").ends("win"));
    await expect(check(book)).rejects.toThrow('Page "vault": "requires" is set as a field');
  });

  it.each([
    [{ title: "The hall", points: 3 }],
    [{ northMove: () => null }],
    [{ requires: "key", admits: () => true }],
  ])("leaves alone what works, or what its own rules may read: %$", async (fields) => {
    expect((await check(corridorWith(fields))).verdict).toBe("sound");
  });

  it("says how a wall is opened in code, where there is no drawing", async () => {
    const { findings } = await check(corridorWith({ eastMove() {} }));
    expect(findings.find(({ code }) => code === "unwinnable").message).toContain(
      'Open one with "exits", or a method such as eastMove().',
    );
  });
});
