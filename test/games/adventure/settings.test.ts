import { describe, expect, it } from "vitest";
import { readGame } from "../../../src/formats/game-file.js";
import {
  Book,
  Choice,
  check,
  GoalState,
  Maze,
  Page,
  RoomState,
  TrapState,
} from "../../../src/index.js";
import { answer, movesOf, play } from "../../support/player.js";

const mazeOf = (cells, more = {}) => new Maze({ id: "m", title: "M", start: "A1", cells, ...more });
const room = (settings) => new RoomState("A1", settings);

function bookOf(page, more = {}) {
  const book = new Book(more);
  book.addPage(page);
  return book;
}

describe("the options of a place", () => {
  const PARTS = ["rules", "lessons", "rolls", "changes", "draws", "ask", "countsVisits", "ending"];
  /** Leaves out what only tells the ways of writing an answer, or no rule from an empty one. */
  const meaningOf = (place) =>
    JSON.stringify(
      { ...Object.fromEntries(PARTS.map((part) => [part, place[part]])), question: place.question },
      (key, value) => {
        if (key === "literalAnswers" || (key === "when" && value?.length === 0)) return undefined;
        if (typeof value === "bigint") return String(value);
        return value?.constructor === Object
          ? Object.fromEntries(Object.entries(value).sort())
          : value;
      },
    );

  it.each([
    [{ requires: ["key", "lamp"] }, "requires: key, lamp"],
    [{ requires: "key, 1,000 coins, gold >= 6" }, "requires: key, 1,000 coins, gold >= 6"],
    [{ excludedBy: ["curse", "gold < 2"] }, "excluded by: curse, gold < 2"],
    [{ when: "key, not curse" }, "requires: key\nexcluded by: curse"],
    [{ adds: "a", addsOnce: ["b"], removes: "c" }, "adds: a\nadds once: b\nremoves: c"],
    [{ rules: { requires: ["a"] }, requires: "b" }, "requires: a, b"],
    [{ lesson: "One", lessons: ["Two"] }, "lesson: One\nlesson: Two"],
    [{ ending: "win" }, "ending: win"],
    [{ roll: "a = 1d6", change: "gold + a" }, "roll: a = 1d6\nchange: gold + a"],
    [{ ask: "hero | Who?" }, "ask: hero | Who?"],
    [{ question: "2+2?", answer: "4" }, "question: 2+2?\nanswer: 4"],
    [{ question: "Q", answer: 1.125, within: 0.01 }, "question: Q\nanswer: 1,125\nwithin: 0,01"],
    [
      {
        question: "Q",
        answers: ["a", "b"],
        hint: "H",
        match: "exact",
        reward: "key",
        points: 0.5,
        explain: "E",
      },
      "question: Q\nanswer: a\nanswer: b\nhint: H\nmatch: exact\nreward: key\npoints: 0.5\nexplain: E",
    ],
    [
      {
        question: "Q",
        options: ["Lyon", "Paris"],
        answer: "paris",
        feedback: { Lyon: "No" },
        shuffle: true,
      },
      "question: Q\noption: Lyon\nfeedback: No\noption: Paris\nanswer: paris\nshuffle: yes",
    ],
    [
      { question: "Q", options: [2, 3, 4], answer: [2, 3], match: "all" },
      "question: Q\noption: 2\noption: 3\noption: 4\nanswer: 2\nanswer: 3\nmatch: all",
    ],
    [
      { question: "Q", pairs: ["a -> x", "b\\->c -> x"], option: "y" },
      "question: Q\npair: a -> x\npair: b\\->c -> x\noption: y",
    ],
    [
      { draw: "a = 2..9", question: "{a}?", answer: "{a}" },
      "draw: a = 2..9\nquestion: {a}?\nanswer: {a}",
    ],
  ])("mean what the keys of a file mean: %j", (settings, keys) => {
    const text = `# B\nformat: 2\nlanguage: de\ncounter: gold = 5\n\n## p\n${keys}\n\nText.\n`;
    const { value, problems } = readGame(Buffer.from(text), { id: "b", title: "B" });
    expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
    const book = bookOf(new Page("p", "Text.", settings), {
      language: "de",
      counters: ["gold = 5"],
    });
    expect(meaningOf(book.entrance)).toBe(meaningOf(value.entrance));
  });

  it("lock a door until a question's reward opens it", async () => {
    const goal = () => new GoalState("B1", { requires: ["key"] });
    expect((await check(mazeOf([room({ exits: ["east"] }), goal()]))).verdict).toBe("flawed");

    const asking = room({ exits: ["east"], question: "2+2?", answer: "4", reward: "key" });
    const context = await play(mazeOf([asking, goal()]));
    await answer(context, "5");
    expect(movesOf(context)).toEqual([]);
    await answer(context, "4");
    expect(movesOf(context)).toEqual(["east"]);
  });

  it("tell the first visit from later ones, once a choice asks", async () => {
    const knock = new Choice("gate", "Knock", { when: "first visit" });
    const book = bookOf(new Page("gate", "A gate.").withChoice(knock));
    expect(movesOf(await play(book))).toEqual(["knock"]);
    expect(movesOf(await play(book, "knock"))).toEqual([]);
  });

  it("may be null or undefined, which is to leave them out", () => {
    const rules = { requires: undefined, adds: null };
    const cell = room({ rules, question: "Q", answer: "a", feedback: null });
    expect(cell.rules).toMatchObject({ requires: [], adds: [] });
  });

  it("let a save follow a page that was renamed", () => {
    const book = bookOf(new Page("gate", "A gate."));
    book.addPage(new Page("hall", "A hall.", { was: "lobby" }));
    const saved = { at: "lobby", items: [], solved: [], seen: [], first: false };
    expect(book.restore(saved).progress.at).toBe("hall");
  });

  it("describe a picture by its cell's title", () => {
    expect(room({ title: "Hall", picture: "/a.png" }).roomPicture).toMatchObject({
      src: "/a.png",
      alt: "Hall",
    });
  });
});

describe("a mistake in plain JavaScript", () => {
  const asking = (more) => () => room({ question: "Q", ...more });

  it.each([
    [
      () => room({ require: "key" }),
      'Cell A1: there is no option "require". Did you mean "requires"?',
    ],
    [() => room({ "excluded by": "x" }), 'Did you mean "excludedBy"?'],
    [() => room({ gives: "x" }), 'Did you mean "adds"?'],
    [() => room({ colour: "red" }), "The options are exits, title, text, requires,"],
    [() => room({ constructor: 1 }), 'there is no option "constructor"'],
    [() => room("A hall"), 'its options are "A hall". Give an object.'],
    [
      () => room({ exits: "east" }),
      '"exits" is "east". It takes a list such as ["north", "east"].',
    ],
    [() => room({ exits: ["up"] }), '"exits" is ["up"].'],
    [() => room({ adds: [1] }), '"adds" is [1]. It takes an item\'s name, or a list of them.'],
    [() => room({ rules: { require: ["a"] } }), 'in "rules": there is no option "require"'],
    [() => room({ trap: true }), "Make this a TrapState."],
    [() => room({ ending: "win" }), "make it a GoalState"],
    [() => room({ roll: "1d6" }), 'Cell A1: "1d6" has no =.'],
    [() => room({ answer: "4" }), '"answer" needs a question.'],
    [() => room({ question: { prompt: "Q" } }), 'as in { question: "2 + 2?", answer: "4" }'],
    [asking({}), 'Cell A1: its question has no answer. Add "answer".'],
    [asking({ answer: " " }), "It takes a string or a number"],
    [asking({ answer: "c", options: ["a", "b"] }), 'its answer "c" is not among the options'],
    [asking({ answer: "a", options: ["a", "a"] }), 'two options read "a"'],
    [
      asking({ answer: "a", options: ["a"], feedback: { b: "No" } }),
      'feedback on "b" is not among',
    ],
    [asking({ answer: "a", match: "all" }), 'needs "options"'],
    [asking({ answer: "a", within: 1 }), '"within" needs a typed answer that is a number'],
    [asking({ answer: "a".repeat(201) }), "at most 200 characters"],
    [asking({ answer: "a", points: "2" }), '"points" is "2". It takes a number'],
    [asking({ pairs: ["a"] }), '"a" is no pair.'],
    [asking({ pairs: ["a -> b"], answer: "b" }), 'with pairs has no "answer"'],
    [() => new RoomState({ id: "A1" }), "Name cells as in a spreadsheet"],
    [() => mazeOf([RoomState]), "is the class or function RoomState. Make each with new"],
    [() => mazeOf([[room()]]), "one flat list"],
    [() => mazeOf(undefined), '"cells" is missing. It takes a list'],
    [() => mazeOf([room()], { start: "B1" }), "Name a room that is among its cells."],
    [() => mazeOf([room()], { theme: "moon" }), 'It takes "cavern" or'],
    [() => mazeOf([room()], { counter: ["a = 1"] }), 'Did you mean "counters"?'],
    [() => new Page(1, "Text"), '"id" is 1. It takes a string.'],
    [() => new Page("p", { text: "Text" }), '"text" is { text }. It takes a string'],
    [() => new Page("p", "").adds(["a", "b"]), "Call it again for each item."],
    [() => new Page("p", "").withChoice("q"), "It takes a Choice"],
    [() => new Choice("q"), '"text" is missing.'],
    [() => new Choice("q", "Go", { wen: "key" }), 'Did you mean "when"?'],
    [() => new Book().addPage({ id: "p" }), "It takes a Page"],
  ])("is an error that says how to mend it: %$", (make, message) => {
    expect(make).toThrow(message);
  });

  it("is a broken link where a move names no cell, though play takes it for a wall", async () => {
    const maze = mazeOf([room({ exits: ["east", "south"] }), new GoalState("B1")]);
    const { verdict, findings } = await check(maze);
    expect(verdict).toBe("flawed");
    expect(findings).toMatchObject([{ code: "broken-link", state: "A1" }]);
    expect(findings[0].message).toContain('"A2", which is no cell');
    expect(movesOf(await play(maze))).toEqual(["east"]);
  });
});

describe("a subclass", () => {
  it("may have points and a picture of its own, which are neither scored nor shown", () => {
    class Hoard extends RoomState {
      constructor() {
        super("A1");
        this.points = 10;
        this.picture = "hoard.png";
      }
    }
    const maze = mazeOf([new Hoard()]);
    expect(maze.guide.questions.points).toBe(0);
    expect(maze.entrance.scene(maze.start().progress).figure.view).not.toBe("picture");
  });

  it("keeps the options of its own that it is handed, even those that look like ours", () => {
    class Treasury extends TrapState {
      constructor(id, options) {
        super(id, options);
        this.loot = options.loot;
      }
    }
    class Vault extends Treasury {}
    const own = { loot: 3, tile: "red", points: 5, hint: "Dig", when: 1900, ending: "sad" };
    const cell = new Vault("A1", { ...own, title: "Vault", requires: "key" });
    expect(cell).toMatchObject({
      loot: 3,
      title: "Vault",
      question: undefined,
      rules: { requires: ["key"] },
    });
  });

  it("of Maze keeps its own options too", () => {
    class Mine extends Maze {
      constructor(options) {
        super(options);
        this.depth = options.depth;
      }
    }
    const options = { id: "m", title: "M", start: "A1", cells: [room()], depth: 3, cover: true };
    expect(new Mine(options).depth).toBe(3);
  });

  it("that writes its own options is told only of a near miss", () => {
    const cellWith = (settings) =>
      new (class extends RoomState {
        constructor() {
          super("A1", settings);
        }
      })();
    expect(cellWith({ colour: "red" }).id).toBe("A1");
    expect(() => cellWith({ requries: "key" })).toThrow('Did you mean "requires"?');
  });
});
