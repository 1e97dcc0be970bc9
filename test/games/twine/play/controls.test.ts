import { describe, expect, it } from "vitest";
import { expectReading, type Reading, read } from "./reading.js";

describe("a cycling link", () => {
  it.each<Reading>([
    ["fills its variable", '(cycling-link: bind $x, "a", "b")[[Lake]]', "a > Lake", "Lake b"],
    ["stops at the end of a sequence", '(seq-link: "a", "b")', "a", "b"],
    [
      "follows its variable",
      '(cycling-link: 2bind $x, "a", "b")(link: "c")[(set: $x to "b")]',
      "c",
      "b {b}",
    ],
    ["is not offered if it cannot bind", '(cycling-link: bind $x\'s hat, "a", "b")', "", "!"],
  ])("%s", expectReading);
});

describe("a gauge", () => {
  it.each<Reading>([
    [
      "shows a share",
      '(meter: bind $x, 9, "X", "Oil", red)(link: "a")[(set: $x to 4)]',
      "a",
      "Oil (4 / 9)",
    ],
    [
      "shows a count",
      '(icon-counter: bind $x, "egg", "eggs")(link: "a")[(set: $x to 1)]',
      "a",
      "1 egg",
    ],
    ["needs a number", '(set: $x to "a")(icon-counter: bind $x, "egg")', "", "!"],
  ])("%s", expectReading);
});

describe("a dialog", () => {
  it.each<Reading>([
    ["is agreed to", '(if: (confirm: "Sure?"))[yes](else:)[no]', "OK", "yes"],
    ["gives its suggestion when cancelled", '(print: (prompt: "Name?", "Bo"))', "Cancel", "Bo"],
    ["names the button pressed", '(dialog: bind $x, "Which?", "a", "b")$x', "b", "b"],
  ])("%s", expectReading);
});

describe("a field", () => {
  it.each([
    ["(input: bind $x)", "(print: 1)", "(print: 1)"],
    ['(input-box: bind $x, "=X=", 2, "Bo")', undefined, "Bo"],
    ['(dropdown: bind $x, "a", "b")', "b", "b"],
    ['(force-input: bind $x, "I agree")', "no", "I agree"],
    ['(force-input-box: bind $x, "=X=", "I agree")', undefined, "I agree"],
  ])("%s, given %s, holds %s", (field, answer, held) => {
    const reader = read(`${field}[[Lake]]`).click("Lake", answer === undefined ? {} : { answer });
    expect(reader.text).toBe(`Lake ${held}`);
  });

  it("stays text when it names a saved game", () => {
    const answer = '(go-to: "Lake")';
    const saves =
      '(if: (save-game: $x))[(dm-names: (saved-games:))](link: "load")[(load-game: $x)]';
    const reader = read(`(input: bind $x)[[Desk]]\n:: Desk\n${saves}`).click("Desk", { answer });
    expect([reader.passage, reader.text]).toEqual(["Desk", `${answer}load`]);
    expect(reader.click("load").errors).toEqual([]);
  });
});
