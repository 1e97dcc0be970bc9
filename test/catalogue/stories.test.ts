import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalogue } from "../../src/catalogue/catalogue.js";
import { formatProblem } from "../../src/catalogue/game-file.js";
import { loadGames } from "../../src/index.js";
import { storyData, twee } from "../formats/twine/writing.js";
import { scratchFolder } from "../support/folders.js";

type Files = Record<string, string>;

const ABOUT = twee({ StoryTitle: "Saga" }, { start: "Gate" });
const GATE = twee({ Gate: "[[Yard]]" });
const YARD = twee({ Yard: "The end." });
const WHOLE = twee({ Start: "The end." });
const BOOK = "# Book\n\n## Hall\nThe end.\n";

function write(folder: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

async function watching() {
  const data = scratchFolder();
  const games = join(data, "games");
  const catalogue = await Catalogue.ofAll(data);
  await catalogue.refresh();
  const settle = async (files: Files = {}) => {
    write(games, files);
    const problems = [...(await catalogue.refresh()), ...(await catalogue.refresh())];
    return problems.map((problem) => formatProblem(problem).replace(`${games}/`, ""));
  };
  const titles = () =>
    catalogue.entries.flatMap(({ id, isSample }) => (isSample ? [] : catalogue.find(id)?.title));
  return { catalogue, games, settle, titles };
}

describe("a folder that is named", () => {
  it.each<[string, Files, string[]]>([
    ["chapters", { "a.twee": ABOUT, "b.tw": GATE + YARD, "README.md": BOOK }, ["top"]],
    ["nested chapters", { "meta/a.twee": ABOUT, "text/1/b.twee": GATE + YARD }, ["top"]],
    ["separate stories", { "a.twee": WHOLE, "b.twee": WHOLE }, ["a", "b"]],
    ["one story in one file", { "a.twee": WHOLE, "art/a.png": "" }, ["a"]],
    [
      "a story's folder and a book",
      { "s/a.twee": ABOUT, "s/b.twee": GATE, "b.md": BOOK },
      ["b", "s"],
    ],
    ["a story, a draft and a book", { "a.twee": WHOLE, "d.twee": YARD, "b.md": BOOK }, ["a", "b"]],
  ])("with %s", async (_kind, files, ids) => {
    const folder = join(scratchFolder(), "top");
    write(folder, files);
    expect((await loadGames(folder)).games.map(({ id }) => id)).toEqual(ids);
    const catalogue = Catalogue.of([folder]);
    await catalogue.refresh();
    expect(catalogue.all().map(({ id }) => id)).toEqual(ids);
  });
});

describe("a folder among the games", () => {
  const SAGA = {
    "saga/about.twee": ABOUT,
    "saga/text/gate.twee": GATE,
    "saga/text/yard.twee": YARD,
  };

  it("is a story if it has Twee, and is passed over if it has none", async () => {
    const { settle, titles } = await watching();
    const others = { "art/key.png": "", "old/book.md": BOOK, "site/main.js": "go()" };
    expect([await settle({ ...SAGA, ...others }), titles()]).toEqual([[], ["Saga"]]);
  });

  it("names the file of a problem, and keeps its last good version", async () => {
    const { games, settle, titles } = await watching();
    await settle(SAGA);
    expect(await settle({ "saga/text/yard.twee": `${YARD}:: Well [deep` })).toEqual([
      expect.stringMatching(/^saga\/text\/yard.twee:3: .*never closed/),
    ]);
    expect(titles()).toEqual(["Saga"]);
    await settle({ ...SAGA, "saga/about.twee": ABOUT.replace("Saga", "Epic") });
    expect(titles()).toEqual(["Epic"]);
    rmSync(join(games, "saga"), { recursive: true });
    expect([await settle(), titles()]).toEqual([[], []]);
  });

  it.each<[string, Files, RegExp]>([
    ["a script", { "saga/main.js": "go()" }, /^saga\/main.js:1: warning: .*JavaScript/],
    ["a file that is not text", { "saga/z.twee": "%PDF-" }, /^saga\/z.twee:1: This is a PDF/],
    ["a second story", { "saga/other.twee": ABOUT }, /^saga: .*several stories/],
  ])("tells of %s in it", async (_kind, files, problem) => {
    const { settle } = await watching();
    expect(await settle({ ...SAGA, ...files })).toEqual([expect.stringMatching(problem)]);
  });
});

describe("an archive among the games", () => {
  const story = (title: string, more = {}) => storyData(title, { Gate: "The end." }, more);
  const BOTH = story("Cave") + story("Moor");

  it.each([
    ["one story is broken", story("Cave", { startnode: "9" }) + story("Moor"), ["Cave", "Moor"]],
    ["the file is cut short", BOTH.slice(0, -30), ["Cave", "Moor"]],
    ["a story is replaced", story("Fen") + story("Moor"), ["Fen", "Moor"]],
  ])("when %s", async (_edit, html, expected) => {
    const { settle, titles } = await watching();
    await settle({ "all.html": BOTH });
    await settle({ "all.html": html });
    expect(titles()).toEqual(expected);
  });

  it("loses only the story whose id is taken", async () => {
    const { catalogue, settle } = await watching();
    await settle({ "all-cave.md": BOOK, "all.html": BOTH });
    const own = catalogue.entries.filter(({ isSample }) => !isSample);
    expect(own.map(({ problems }) => problems.length)).toEqual([0, 1, 0]);
  });
});
