import { describe, expect, it } from "vitest";
import { KeyTable } from "../../../src/checker/search/graph.js";
import type { AdventureProgress } from "../../../src/games/adventure/progress.js";
import {
  Book,
  Choice,
  check,
  type Dice,
  type Ending,
  type IGame,
  type IState,
  Page,
} from "../../../src/index.js";
import { moveIdsOf, summariseFindings } from "../checked.js";

interface Room {
  /** Each move gives the id of the next room. */
  readonly moves?: Record<string, (dice: Dice) => string>;
  readonly ending?: Ending;
  readonly asks?: boolean;
}

/** A game with no proof, whose progress is the id of a room. "Open sesame" leads to the cave. */
function gameOfRooms(rooms: Record<string, Room>, start = (_: Dice) => "hall"): IGame<string> {
  const stateOf: IGame<string>["stateOf"] = (id) => {
    const { moves = {}, ending, asks } = rooms[id] ?? {};
    const offers = Object.keys(moves).map((move) => ({ id: move, label: move }));
    const question = asks ? { prompt: ["The password?"], options: [] } : undefined;
    return {
      id,
      moves: () => offers,
      scene: () => ({ title: id, body: [], moves: offers, ending, question }),
      handle(move, _progress, dice) {
        const next = move.fields?.answer === "open sesame" ? "cave" : moves[move.id]?.(dice);
        return next ? { progress: next } : { refusal: "No." };
      },
    };
  };
  const restore = (saved: unknown) => ({ progress: String(saved) });
  return {
    id: "rooms",
    title: "Rooms",
    start: (dice) => ({ progress: start(dice) }),
    stateOf,
    restore,
  };
}

const cave: Room = { ending: "win" };

describe("a game with no proof", () => {
  it("is searched through its States, and its findings have no line", async () => {
    const hall = { moves: { fall: () => "pit", enter: () => "cave" } };
    const report = await check(gameOfRooms({ hall, pit: {}, cave }));
    expect(moveIdsOf(report.shortest)).toBe("enter");
    expect(summariseFindings(report)).toEqual([
      "soft-lock at pit by fall",
      "dead-end at pit by fall",
    ]);
    expect(report.findings.map(({ line }) => line)).toEqual([null, null]);
  });

  it("has one state for progresses that differ only in the order of their properties", async () => {
    const swap = { id: "swap", label: "Swap" };
    const game: IGame<object> = {
      id: "swap",
      title: "Swap",
      start: () => ({ progress: { a: 1, b: 2 } }),
      restore: () => ({ refusal: "Never saved." }),
      stateOf: () => ({
        id: "table",
        moves: () => [swap],
        scene: () => ({ title: "Table", body: [], moves: [swap] }),
        handle: () => ({ progress: { b: 2, a: 1 } }),
      }),
    };
    expect((await check(game)).states).toBe(1);
  });

  it("is unproven if its progress grows for ever", async () => {
    const moves = [{ id: "roll", label: "Roll" }];
    const table: IState<number> = {
      id: "table",
      moves: () => moves,
      scene: () => ({ title: "Table", body: [], moves }),
      handle: (_move, total, dice) => ({ progress: total + dice.pick(6) }),
    };
    const game: IGame<number> = {
      id: "total",
      title: "Total",
      start: () => ({ progress: 0 }),
      restore: () => ({ refusal: "Never saved." }),
      stateOf: () => table,
    };
    expect(await check(game, { limit: 100 })).toMatchObject({
      verdict: "unproven",
      findings: [],
    });
  });

  it("makes the check throw if it plays differently the second time", async () => {
    let calls = 0;
    const hall = { moves: { enter: () => (calls++ === 0 ? "cave" : "hall") } };
    await expect(check(gameOfRooms({ hall, cave }))).rejects.toThrow("Its States must be pure.");
  });
});

describe("a state's key", () => {
  it.each([
    ["fractions", (state: number) => state / 2 ** 20],
    ["vast numbers", (state: number) => state * 2 ** 64],
  ])("may be any number, and %s do not slow the search", (_numbers, keyOf) => {
    const table = new KeyTable();
    for (let state = 0; state < 400_000; state++) table.add(keyOf(state), state);
    expect(table.get(keyOf(399_999))).toBe(399_999);
  });
});

describe("a game's dice", () => {
  it("make the check throw if they have no sides, as they do in play", async () => {
    const roll = (dice: Dice) => (dice.pick(0) === 0 ? "cave" : "hall");
    await expect(check(gameOfRooms({ hall: { moves: { roll } }, cave }))).rejects.toThrow("sides");
  });

  it("are tried with every roll, even where one roll decides whether there is another", async () => {
    const roll = (dice: Dice) => (dice.pick(6) === 5 && dice.pick(20) === 19 ? "pit" : "cave");
    const report = await check(gameOfRooms({ hall: { moves: { roll } }, pit: {}, cave }));
    expect(summariseFindings(report)).toContain("soft-lock at pit by roll");
  });

  it("cause no soft-lock while some roll leads on", async () => {
    const roll = (dice: Dice) => (dice.pick(6) === 5 ? "cave" : "hall");
    const report = await check(gameOfRooms({ hall: { moves: { roll } }, cave }));
    expect(report).toMatchObject({ verdict: "sound", findings: [] });
  });

  it("are tried with every roll at the start of the game", async () => {
    const rooms = { hall: { moves: { enter: () => "cave" } }, pit: {}, cave };
    const report = await check(gameOfRooms(rooms, (dice) => (dice.pick(3) < 2 ? "hall" : "pit")));
    expect(summariseFindings(report)).toEqual(["soft-lock at pit", "dead-end at pit"]);
  });

  it.each([
    [10_000, "sound", []],
    [10_001, "unproven", ["A move can turn out in more than 10,000 ways."]],
  ])("with %d sides leave a game %s", async (sides, verdict, gaps) => {
    const roll = (dice: Dice) => (dice.pick(sides) === 0 ? "cave" : "hall");
    const report = await check(gameOfRooms({ hall: { moves: { roll } }, cave }));
    expect(report).toMatchObject({ verdict, gaps, findings: [] });
  });
});

describe("a question", () => {
  const game = gameOfRooms({
    hall: { moves: { knock: () => "door" } },
    door: { asks: true },
    cave,
  });
  const answering = (answer: string): IGame<string> => ({
    ...game,
    proof: () => ({ answer: (room) => (room === "door" ? answer : undefined) }),
  });

  it("leaves a game unproven if the game gives no answer", async () => {
    expect(await check(game)).toMatchObject({
      verdict: "unproven",
      findings: [],
      gaps: ['The game does not give the answer to the question in "door".'],
    });
  });

  it("is answered from the game's proof, and is not a step of the route", async () => {
    expect(await check(answering("open sesame"))).toMatchObject({
      verdict: "sound",
      shortest: [{ move: "knock" }],
      answers: [{ after: 1, state: "door", question: "The password?", answer: "open sesame" }],
    });
  });

  it("makes the check throw if the proof's answer is wrong", async () => {
    await expect(check(answering("open barley"))).rejects.toThrow("does not take its own answer");
  });
});

describe("a subclass of Page that overrides a rule", () => {
  class NarrowGap extends Page {
    override admits({ items }: AdventureProgress): boolean {
      return items.length === 0;
    }
  }

  it("may read an item that no written rule tests", async () => {
    const book = new Book();
    const choice = (to: string) => new Choice(to, to);
    book.addPage(new Page("cave", "").withChoice(choice("hoard")).withChoice(choice("gap")));
    book.addPage(new Page("hoard", "").adds("gold").withChoice(choice("cave")));
    book.addPage(new NarrowGap("gap", "").ends("win"));
    expect(summariseFindings(await check(book))).toEqual(["soft-lock at hoard by hoard"]);
  });

  it("may ask its question only of a seeker who holds an item that no written rule tests", async () => {
    class Toll extends Page {
      override openQuestion(progress: AdventureProgress) {
        return progress.items.includes("gold") ? super.openQuestion(progress) : undefined;
      }
    }
    const matching = { exact: true, within: undefined, decimalMark: "." };
    const question = {
      prompt: [],
      answers: ["yes"],
      options: [],
      hints: [],
      reward: ["pass"],
      matching,
    };
    const book = new Book();
    const choice = (to: string) => new Choice(to, to);
    book.addPage(new Page("cave", "").withChoice(choice("hoard")).withChoice(choice("toll")));
    book.addPage(new Page("hoard", "").adds("gold").withChoice(choice("cave")));
    book.addPage(
      new Toll("toll", "", { question }).withChoice(choice("cave")).withChoice(choice("out")),
    );
    book.addPage(new Page("out", "").requires("pass").ends("win"));
    expect(moveIdsOf((await check(book)).shortest)).toBe("hoard cave toll out");
  });
});
