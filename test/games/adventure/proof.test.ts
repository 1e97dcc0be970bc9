import { describe, expect, it } from "vitest";
import { PlaceState } from "../../../src/games/adventure/place-state.js";
import { RULE_METHODS } from "../../../src/games/adventure/proof/proof.js";
import {
  Book,
  CellState,
  Choice,
  check,
  GoalState,
  Maze,
  Page,
  RoomState,
  TrapState,
} from "../../../src/index.js";

/** Members that read nothing of a seeker's progress, or that no move depends on. */
const NOT_RULES = [
  ...["constructor", "bind", "game", "hints", "outline", "ending", "canHold", "questionPoints"],
  ...["textFor", "wordsFor", "explanationFor", "unconditionalText"],
  ...["northMove", "eastMove", "southMove", "westMove", "neighbour", "ways"],
  ...["getId", "getText", "getChoices", "isAvailable", "getUpdatedStates"],
  ...["withChoice", "adds", "removes", "requires", "excludedBy", "ends"],
];

function keyOfBookWith(page: Page) {
  const book = new Book();
  book.addPage(page);
  return book.proof().key;
}

describe("the checker's shortcuts for mazes and books", () => {
  it("know of every method of a place whether it is a rule, so a new or renamed one fails here", () => {
    const classes = [PlaceState, CellState, RoomState, GoalState, TrapState, Page];
    const members = classes.flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype));
    expect(new Set([...RULE_METHODS, ...NOT_RULES])).toEqual(new Set(members));
  });

  it("are taken for a subclass that overrides no rule", () => {
    class PlainPage extends Page {}
    expect(keyOfBookWith(new PlainPage("hall", "A hall."))).toBeTypeOf("function");
  });

  it.each(RULE_METHODS)("are not taken for a subclass that overrides %s", (method) => {
    class OwnPage extends Page {
      [method](...args) {
        return super[method](...args);
      }
    }
    expect(keyOfBookWith(new OwnPage("hall", "A hall."))).toBeUndefined();
  });

  /** A book in which a seeker may pick up a curse, which no written rule reads. */
  function addCursedPages(book: Book): Book {
    const hall = new Page("hall", "").withChoice(new Choice("out", "Leave"));
    book.addPage(hall.withChoice(new Choice("crypt", "Explore")));
    book.addPage(new Page("out", "").ends("win"));
    book.addPage(new Page("crypt", "").adds("curse").withChoice(new Choice("hall", "Return")));
    return book;
  }

  it("are not taken where one page of many has a rule of its own", async () => {
    const book = addCursedPages(new Book());
    book.getPage("out").admits = ({ items }) => !items.includes("curse");
    expect((await check(book)).verdict).toBe("flawed");
  });

  it("are not taken for a game that chooses its States in its own way", async () => {
    class CursedBook extends Book {
      override stateOf(progress) {
        const isSentBack = progress.at === "out" && progress.items.includes("curse");
        return super.stateOf(isSentBack ? { ...progress, at: "crypt" } : progress);
      }
    }
    expect((await check(addCursedPages(new CursedBook()))).verdict).toBe("flawed");
  });

  it("set no keys apart in a game with a start of its own", async () => {
    class GenerousBook extends Book {
      override start() {
        return { progress: { ...super.start().progress, items: ["key"] } };
      }
    }
    const book = addCursedPages(new GenerousBook());
    book.getPage("out").requires("key");
    expect((await check(book)).verdict).toBe("sound");
    expect(await check(book, { limit: 2 })).toMatchObject({ verdict: "unproven" });
    expect(book.proof().keyItems()).toBeUndefined();
  });

  it("follow the rules that a cell with no options is given later", async () => {
    const goal = new GoalState("C1");
    goal.rules = { ...goal.rules, excludedBy: ["curse"] };
    const crypt = new RoomState("A1", { exits: ["east"], adds: "curse" });
    const cells = [crypt, new RoomState("B1", { exits: ["east", "west"] }), goal];
    const maze = new Maze({ id: "m", title: "M", start: "B1", cells });
    expect((await check(maze)).verdict).toBe("flawed");
  });
});
