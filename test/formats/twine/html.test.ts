import { describe, expect, it } from "vitest";
import { readGame, readGames } from "../../../src/formats/game-file.js";
import { readTwineHtml } from "../../../src/formats/twine/html.js";
import { published, storyData, told } from "./writing.js";

const SOURCE = { id: "shelf", title: "Shelf" };
const PASSAGES = { "Tom's <gate>": "A & B\n\n[[On->Yard]]", Yard: "<b>&amp;</b>" };
const TALE = storyData("A Tale", PASSAGES);

const entriesOf = (html: string) => readGames(Buffer.from(html), SOURCE);

describe("Twine 2 HTML", () => {
  it.each([
    ["the bare element", TALE, 1],
    ["a published story", published(TALE, 20_000), 3],
    ["a story below a comment on another", `<!-- ${TALE.replaceAll("\n", "")} -->\n${TALE}`, 2],
    ["tags in capitals", TALE.replaceAll("tw-", "TW-"), 1],
    ["a story deep in other elements", "<div><b>".repeat(100_000) + TALE, 1],
  ])("gives the passages of %s, with their lines", (_form, html, line) => {
    expect(readTwineHtml(html).value).toMatchObject([
      {
        errors: [],
        story: {
          title: "A Tale",
          start: "Tom's <gate>",
          passages: [
            { name: "Tom's <gate>", text: "A & B\n\n[[On->Yard]]", line, textLine: line },
            { name: "Yard", text: "<b>&amp;</b>", line: line + 2 },
          ],
        },
      },
    ]);
  });

  it("undoes every reference in a long text, and keeps a tag that was not escaped", () => {
    const html = storyData("T", { A: "TEXT" }).replace("TEXT", "<i>&eacute; &lt;".repeat(999));
    expect(readTwineHtml(html).value?.[0]?.story.passages[0]?.text).toBe("<i>é <".repeat(999));
  });

  it("tells of a story's script and stylesheet, unless they are empty", () => {
    const withCode = (css: string, js: string) =>
      TALE.replace("hidden>", `hidden><style>${css}</style><script>${js}</script>`);
    expect(entriesOf(withCode("", "\n"))[0]?.problems).toEqual([]);
    expect(told(entriesOf(withCode("p{}\n", "a<b"))[0]?.problems ?? [])).toEqual([
      expect.stringMatching(/^warning unsupported 1: .*stylesheet/),
      expect.stringMatching(/^warning unsupported 2: .*JavaScript/),
    ]);
  });

  it.each([
    ["Twine 1", '<html><div id="storeArea"><div tiddler="Start">', /unsupported .*Twine 1/],
    ["a page with no story", "<!doctype html><p>Hello", /holds no Twine story/],
    ["a story cut short", TALE.slice(0, -40), /never closed/],
    ["a tag cut short", TALE.slice(0, 30), /does not end/],
    ["a lost start", storyData("T", PASSAGES, { startnode: "9" }), /"9", but no passage/],
    ["no start", storyData("T", PASSAGES, { startnode: "" }), /names no start/],
    ["a passage with no name", storyData("T", { A: "", "": "" }), /no name/],
    ["too many stories", TALE.repeat(201), /200 stories/],
  ])("refuses %s", (_fault, html, problem) => {
    const { value, problems } = readGame(Buffer.from(html), SOURCE);
    expect([value, told(problems)]).toEqual([undefined, [expect.stringMatching(problem)]]);
  });
});

describe("an archive", () => {
  const story = (title: string, ifid: string, more = {}) =>
    storyData(title, PASSAGES, { ifid, ...more });
  const [cave, moor, otherCave] = [story("Cave", "A1"), story("Moor", "B2"), story("Cave", "C3")];
  const idsOf = (...stories: string[]) => entriesOf(stories.join("")).map(({ value }) => value?.id);

  it("gives a game for each story, under its own title", () => {
    expect(entriesOf(cave + moor).map(({ value }) => [value?.id, value?.title])).toEqual([
      [expect.stringMatching(/^shelf-cave-\w{4}$/), "Cave"],
      [expect.stringMatching(/^shelf-moor-\w{4}$/), "Moor"],
    ]);
  });

  it("keeps each id whatever else it holds, and in whatever order", () => {
    const [caveId, moorId] = idsOf(cave, moor);
    const [otherId, ...rest] = idsOf(otherCave, moor, cave);
    expect(rest).toEqual([moorId, caveId]);
    expect(idsOf(cave, otherCave)).toEqual([caveId, otherId]);
  });

  it("plays the rest beside a story that it refuses, or that it has twice", () => {
    const entries = entriesOf(story("Odd", "D4", { format: "Paperthin" }) + cave + cave);
    expect(entries.map(({ value, problems }) => value?.title ?? problems[0]?.message)).toEqual([
      expect.stringContaining('"Paperthin"'),
      "Cave",
      expect.stringContaining("same IFID"),
    ]);
  });

  it("is not one game", () => {
    const { problems } = readGame(Buffer.from(cave + moor), SOURCE);
    expect(told(problems)).toEqual([expect.stringContaining("archive of 2 stories")]);
  });
});
