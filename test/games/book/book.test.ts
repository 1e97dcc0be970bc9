import { describe, expect, it } from "vitest";
import { Book, Choice, Page } from "../../../src/index.js";
import { movesOf, play } from "../../support/player.js";
import { startSite } from "../../support/site.js";

function bookOf(...pages: Page[]): Book {
  const book = new Book({ id: "tale", title: "A Tale" });
  for (const page of pages) book.addPage(page);
  return book;
}

describe("a Page", () => {
  it("returns its id, text and choices", () => {
    const choice = new Choice("cave", "Go in");
    const page = new Page("shore", "Waves.\n\nGulls.").withChoice(choice);
    expect([choice.getDestinationId(), choice.getText()]).toEqual(["cave", "Go in"]);
    expect([page.getId(), page.getText(), page.getChoices()]).toEqual([
      "shore",
      "Waves.\n\nGulls.",
      [choice],
    ]);
  });

  it.each([
    [["key", "lamp"], true],
    [["lamp", "rope", "key"], true],
    [["key"], false],
    [["Key", "lamp"], false],
    [["key", "lamp", "wet"], false],
    [["key", "lamp", "cold"], false],
  ])("with %j is available: %s", (items, available) => {
    const page = new Page("p", "")
      .requires("key")
      .requires("lamp")
      .excludedBy("wet")
      .excludedBy("cold");
    expect(page.isAvailable(items)).toBe(available);
  });

  it("updates items in the order gained, without duplicates, in a new array", () => {
    const page = new Page("p", "")
      .adds("rope")
      .adds("key")
      .adds("ash")
      .removes("lamp")
      .removes("ash");
    const items = Object.freeze(["key", "lamp", "map", "key"]);
    expect(page.getUpdatedStates(items)).toEqual(["key", "map", "rope"]);
    expect(new Page("q", "").getUpdatedStates(items)).not.toBe(items);
  });

  it("belongs to one book", () => {
    const page = new Page("p", "");
    bookOf(page);
    expect(() => bookOf(page)).toThrow('already part of "A Tale"');
  });
});

describe("a Book", () => {
  it("keeps the first of two pages with one id", () => {
    const book = new Book();
    const [first, second] = [new Page("p", "one").requires("key"), new Page("p", "two")];
    expect([book.addPage(first), book.addPage(second), book.getPageCount()]).toEqual([
      true,
      false,
      1,
    ]);
    expect([book.getPage("p"), book.getPage("P"), book.getPage("__proto__")]).toEqual([
      first,
      null,
      null,
    ]);
    expect([
      book.isAvailable("p", ["key"]),
      book.isAvailable("p", []),
      book.isAvailable("q", []),
    ]).toEqual([true, false, false]);
  });

  it("applies a page's effects before it filters the page's choices", async () => {
    const hall = new Page("hall", "").adds("key").withChoice(new Choice("vault", "Open it"));
    const context = await play(bookOf(hall, new Page("vault", "").requires("key").ends("win")));
    expect([movesOf(context), context.scene().ending]).toEqual([["open-it"], undefined]);
  });

  it("neither offers nor takes a choice that is locked or leads nowhere", async () => {
    const hall = new Page("hall", "")
      .withChoice(new Choice("vault", "Open"))
      .withChoice(new Choice("gone", "Fly"));
    const context = await play(bookOf(hall, new Page("vault", "").requires("key")));
    expect([movesOf(context), context.scene().ending]).toEqual([[], undefined]);
    for (const id of ["open", "fly", "vault"]) {
      expect(await context.move({ id }, 0)).toMatchObject({ status: "refused" });
    }
  });

  it("names moves after their labels, never after where they lead", async () => {
    const labels = ["Go on!", "Go on?", "Go on 2", "🙂", "Войти", "word ".repeat(30)];
    const hall = labels.reduce(
      (page, label) => page.withChoice(new Choice("doom", label)),
      new Page("hall", ""),
    );
    expect(movesOf(await play(bookOf(hall, new Page("doom", ""))))).toEqual([
      ...["go-on", "go-on-2", "go-on-2-2", "go", "войти"],
      Array(8).fill("word").join("-"),
    ]);
  });

  it("is served by createApp, with its text as plain text", async () => {
    const start = new Page("start", "*Not* <b>bold</b>").withChoice(new Choice("end", "<i>On</i>"));
    const ada = await (
      await startSite([bookOf(start, new Page("end", "Done").ends("lose"))])
    ).playing("tale");
    expect(ada.page.text).toContain("*Not* <b>bold</b>");
    expect(await ada.walk("i-on-i")).toMatchObject({ state: "end", ending: "lose" });
  });
});
