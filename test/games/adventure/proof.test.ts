import { describe, expect, it } from "vitest";
import { PlaceState } from "../../../src/games/adventure/place-state.js";
import { RULE_METHODS } from "../../../src/games/adventure/proof/proof.js";
import { Book, CellState, GoalState, Page, RoomState, TrapState } from "../../../src/index.js";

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
});
