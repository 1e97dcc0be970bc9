import { describe, expect, it } from "vitest";
import { Book, Maze } from "../../src/index.js";
import { withoutQuests } from "../support/games.js";
import { example, MAZE, problemsOf, read } from "./markdown/reading.js";

const GRID = "#######\n#S    #\n## ## #\n##G   #\n#######\n";
const WALLS = "+--+--+\n|S   G|\n+--+--+\n";
const STORY = "Long ago there was a king.\n".repeat(20);

describe("kinds of file are told apart by content", () => {
  it.each([
    ["a block grid whose rows begin with ##", GRID, "test"],
    ["a block grid with a row that is open to the east", "####\n##S\n##.\n##G\n####", "test"],
    ["a block grid with spaces", "# # # #\n# S G #\n# # # #", "test"],
    ["a block grid under a title", `# The Keep\n\n${GRID}`, "The Keep"],
    ["a wall drawing", WALLS, "test"],
    ["a spreadsheet", "#,#,#,#\n#,S,G,#\n#,#,#,#", "test"],
    ["a drawing copied with its plain fence", `\`\`\`\n${GRID}\`\`\``, "test"],
    ["a fence and nothing else", MAZE, "test"],
    ["a fence of tildes", `~~~ Maze\n${GRID}~~~`, "test"],
    ["a described maze", example("cellar.md"), "The Cellar"],
  ])("%s is a maze", (_kind, text, title) => {
    expect(problemsOf(text)).toEqual([]);
    expect(read(text).value).toBeInstanceOf(Maze);
    expect(read(text).value?.title).toBe(title);
  });

  it.each([
    ["one heading", "## End"],
    ["a heading spelled in walls and marks", "## West Gate\nYou win."],
    ["numbered pages", "## 1\n- [2](#2)\n## 2"],
    ["numbered pages with no choices", "# Tower\n## 1\nTo climb, turn to 2.\n## 2\nAir."],
    ["lettered pages with no choices", "## A\nTurn to B.\n## B\nYou win."],
    ["a map among pages with no choices", `## Yard\n\`\`\`\n${WALLS}\`\`\`\n## Loft\nFlour.`],
    ["pages named like cells", "## A1\n- [On](#b2)\n## B2"],
    ["another script", "## 入口\nようこそ"],
    ["a drawing as an illustration", `## Map\n\`\`\`\n${GRID}\`\`\`\n- [Again](#map)`],
    ["pages and quests", example("drowned-bell.md")],
  ])("%s is a book", (_kind, text) => {
    expect(problemsOf(text)).toEqual([]);
    expect(withoutQuests(read(text).value)).toBeInstanceOf(Book);
  });

  it.each([
    ["in a fence marked text", `# Keep\n\n\`\`\`text\n${WALLS}\`\`\`\n## A1\nDark.`, 3],
    ["with descriptions and no fence", `# Keep\n${WALLS}## A1: The porch\nDark.`, 2],
    ["below a long story", `${STORY}#####\n##SG#\n#####`, 21],
  ])("a drawing %s is told how to mark itself", (_kind, text, line) => {
    expect(problemsOf(text)).toEqual([expect.stringMatching(`^error ${line}: .*\`\`\`maze`)]);
  });

  it.each(["1\nTo climb, turn to 10.\n10\nAir.", "### 1\nTurn to 10.\n### 10\nAir."])(
    "the numbered paragraphs %j are told how to begin a page",
    (text) => {
      expect(problemsOf(text)).toEqual([expect.stringContaining("## Its name")]);
    },
  );

  it("takes a spreadsheet of unknown symbols for a maze", () => {
    expect(problemsOf("4,3,,\n,M,,\n,M,,M\n,,,")).toEqual([
      expect.stringContaining('"M", first in B1'),
      expect.stringContaining("no start and no goal"),
    ]);
  });

  it("does not take a grid with stray letters for a book", () => {
    expect(read(GRID.replace("## ## #", "## key#")).value).toBeUndefined();
  });

  it("finds nothing wrong with a file of only quests", () => {
    expect(problemsOf(example("first-week.md"))).toEqual([]);
  });
});
