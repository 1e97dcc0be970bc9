import { describe, expect, it } from "vitest";
import { gameOf } from "../../support/games.js";
import { problemsOf, read, seenAfter } from "./reading.js";

describe("a title with choices under it", () => {
  const ATTIC = `# The Attic
author: Ann
adds: lamp

Two trunks.
{if first visit} Dust.

- [Open one](#red)
## Red
- {if lamp} [Back](#the-attic)`;

  it("is the first page, with the settings of both", () => {
    expect(problemsOf(ATTIC)).toEqual([]);
    expect(read(ATTIC).value).toMatchObject({ title: "The Attic", author: "Ann" });
    expect(seenAfter(ATTIC)).toMatchObject({ title: "The Attic", text: "Two trunks. Dust." });
    expect(seenAfter(ATTIC, "open-one", "back").text).toBe("Two trunks.");
  });
});

describe("pages with a single #", () => {
  const PAGES = "# Kitchen\n- [Open](#oven)\n# Oven\nending: win\n\nA cake.";

  it.each([
    [PAGES, "Kitchen"],
    [`# Baking\nA short tale.\n${PAGES}`, "Baking"],
  ])("%j is the book %j", (text, title) => {
    expect(problemsOf(text)).toEqual([]);
    expect(read(text).value?.title).toBe(title);
    expect(seenAfter(text).title).toBe("Kitchen");
    expect(seenAfter(text, "open")).toMatchObject({ title: "Oven", ending: "win" });
  });
});

it("finds a seeker who was saved on a page under its heading and anchor", () => {
  const game = gameOf("## Hall\n- [Up](#roof-top)\n## Roof {#top}\n- [Down](#hall)");
  const saved = { at: "Roof {#top}", items: [], solved: [], seen: [], first: false };
  expect(game.restore(saved, { visited: [] })).toEqual({ progress: { ...saved, at: "Roof" } });
});

describe("Markdown in an answer", () => {
  it.each([
    ["\\-5", "-5"],
    ["**oxygen**", "oxygen"],
    ["`x_1`", "x_1"],
    ["6\\", "6"],
    ["2*3*4", "2 * 3 * 4"],
    ["__init__", "__init__"],
    ["C:\\", "C:\\"],
    ["\\", "\\"],
    ["&amp;", "&amp;"],
  ])("%j takes %j", (answer, typed) => {
    const text = `## Gate\nquestion: Well?\\\nanswer: ${answer}\nhint: No.\n\n- [Go](#gate)`;
    expect(seenAfter(text).question).toBe("Well?");
    expect(seenAfter(text, `=${typed}`).moves).toEqual(["Go"]);
  });

  it.each([
    ["2*3*4", "234"],
    ["&amp;", "&"],
  ])("%j does not take %j", (answer, typed) => {
    const text = `## Gate\nquestion: Well?\nanswer: ${answer}\n\n- [Go](#gate)`;
    expect(seenAfter(text, `=${typed}`).moves).toEqual([]);
  });
});
