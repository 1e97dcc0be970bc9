import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { extractStoryText } from "../../../src/formats/twine/raw-story.js";
import { areOneStory, readTwee } from "../../../src/formats/twine/twee.js";
import { scratchFolder } from "../../support/folders.js";
import { told, twee } from "./writing.js";

function read(text: string) {
  const { value: written, problems } = readTwee([{ text, firstLine: 1 }]);
  const story = written && extractStoryText(written);
  return { written, story: story?.value, told: told([...problems, ...(story?.problems ?? [])]) };
}

describe("a Twee header", () => {
  it.each([
    ["::Hall", "Hall", []],
    ["::   Great  Hall \t", "Great  Hall", []],
    [":: Hall [dark  damp]", "Hall", ["dark", "damp"]],
    [':: Hall[dark]{"position":"1,2"}', "Hall", ["dark"]],
    [':: Hall {"size":"[1]"}', "Hall", []],
    [String.raw`:: Room \[1\] \{a\} [x\]y]`, "Room [1] {a}", ["x]y"]],
    [String.raw`:: a\\b \q`, String.raw`a\b q`, []],
    [String.raw`:: \ \ Hall\  [dark]`, "  Hall ", ["dark"]],
    [String.raw`:: Hall\\ [dark]`, "Hall\\", ["dark"]],
    [":: Hall\\ ", "Hall ", []],
    [":: Either\\", "Either\\", []],
    [":: __proto__ [constructor]", "__proto__", ["constructor"]],
  ])("%s", (header, name, tags) => {
    const { story, told } = read(`${header}\nText\n:: Start`);
    expect([story?.passages[0], told]).toEqual([expect.objectContaining({ name, tags }), []]);
  });
});

describe("a Twee story", () => {
  it("keeps a passage's text, with the lines that it is on", () => {
    const { story } = read(":: Start\n\n  One\n\\:: two\n :: three\n\n\n:: Empty\n:: Last\nEnd");
    expect(story?.passages).toMatchObject([
      { name: "Start", text: "  One\n:: two\n :: three", line: 1, textLine: 3 },
      { name: "Empty", text: "", line: 8 },
      { name: "Last", text: "End", line: 9, textLine: 10 },
    ]);
  });

  it("sets apart what is no passage", () => {
    const passages = {
      StoryTitle: "Tale",
      Gate: "",
      "A [script]": "go()",
      "B [stylesheet]": "p{}",
    };
    const { written, story, told } = read(twee(passages, { start: "Gate", format: "Snowman" }));
    expect(written).toMatchObject({ title: "Tale", format: "Snowman" });
    expect(story).toMatchObject({ start: "Gate", passages: [{ name: "Gate" }], scripts: ["go()"] });
    expect(told).toEqual([
      expect.stringMatching(/^warning unsupported 10: .*JavaScript/),
      expect.stringMatching(/^warning unsupported 13: .*stylesheet/),
    ]);
  });

  it("keeps the last of two passages with one name, and minds case", () => {
    const { story, told } = read(":: Start\nOld\n:: start\n:: Start\nNew");
    expect(story?.passages.map(({ text }) => text)).toEqual(["", "New"]);
    expect(told).toEqual([expect.stringMatching(/^warning 1: .*also named "Start"/)]);
  });

  it.each([
    ["text above the first header", "\nNotes\n:: Start", /^warning 2: .*in no passage/],
    ["broken metadata", ':: Start {"size":', /^warning 1: .*neither tags nor JSON/],
    ["tags that are not closed", ":: Start\n:: Hall [dark", /^error 2: .*never closed/],
    ["no name", ":: Start\n:: [dark]", /^error 2: .*no name/],
    ["broken StoryData", ':: Start\n:: StoryData\n{"start": "A",}', /^error 2: .*JSON/],
    ["StoryData that is a list", ":: Start\n:: StoryData\n[]", /^error 2: .*JSON/],
    ["a start that is a number", twee({ 1: "" }, { start: 1 }), /^error \d: "start".*text/],
    ["two titles", ":: StoryTitle\nA\n:: StoryTitle\nB\n:: Start", /^error 3: .*second/],
    ["no start", ":: Gate\n:: start", /^error null: .*"start": "start" in StoryData/],
    ["a misspelt start", twee({ Yard: "", Gate: "" }, { start: "gat" }), /nearest is "Gate"/],
    ["no passages", ":: StoryTitle\nTale", /^error null: .*no passages/],
    ["too many passages", ":: a\n".repeat(20_001), /^error null: .*20,000 passages/],
    ["a header with no end", `:: ${"a".repeat(10_001)}`, /^error 1: .*10,000 characters/],
    ["too much text", `:: Start\n${"a".repeat(5_000_001)}`, /^error null: .*5,000,000/],
  ])("tells of %s", (_fault, text, problem) => {
    expect(read(text).told).toEqual([expect.stringMatching(problem)]);
  });

  it("does not count a picture as text", () => {
    const picture = `<img src="data:image/png;base64,${"A".repeat(6_000_000)}">`;
    expect(read(`:: Start\n${picture}`).told).toEqual([]);
  });

  it("reads a large picture in a process where V8 has stopped optimising patterns", () => {
    const picture = `<img alt="A dot" src="data:image/png;base64,${"A".repeat(9_000_000)}">`;
    const file = join(scratchFolder(), "large.twee");
    writeFileSync(file, twee({ Start: picture }));
    const command = ["--no-regexp-optimization", "dist/cli/main.js", "check", file];
    expect(spawnSync(process.execPath, command, { encoding: "utf8" }).stdout).toContain("sound");
  });
});

describe("Twee files", () => {
  const data = twee({}, { start: "Gate" });

  it.each([
    ["chapters and their data", [data, ":: Gate", ":: Start"], true],
    ["a whole story and one more chapter", [`${data}:: Gate`, ":: Yard"], true],
    ["two with StoryData", [data, data], false],
    ["two with a start", [`${data}:: Gate`, ":: Start"], false],
  ])("%s", (_kind, texts, expected) => {
    expect(areOneStory(texts)).toBe(expected);
  });
});
