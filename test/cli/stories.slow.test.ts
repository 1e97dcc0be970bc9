import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { storyData, twee } from "../formats/twine/writing.js";
import { statemaze } from "../support/command.js";
import { folderWith } from "./commands.js";

const PASSAGES = { Start: "[[Yard]]", Yard: "The end." };

const STORIES = {
  "all.html": storyData("Cave", PASSAGES) + storyData("Moor", PASSAGES),
  "song.twee": twee({ Start: "<<audio>>" }, { format: "SugarCube" }),
  "saga/a.twee": twee({ Start: "[[Yard]] [[Well]]", Well: "The end." }),
  "saga/b.twee": twee({ Yard: "<audio></audio>\n[[Nowhere]] [[Well]]" }),
};

const run = (...args: string[]) => statemaze(args, { cwd: folderWith(STORIES) });

describe("statemaze check and map, given Twine stories,", () => {
  it("check each story of an archive", async () => {
    const { code, stdout } = await run("check", "all.html");
    expect(stdout).toMatch(/all\.html \(all-cave\): sound.*all\.html \(all-moor\): sound/s);
    expect(code).toBe(0);
  });

  it("report a story format that is not played with the code unsupported", async () => {
    const { code, stdout } = await run("check", "--json", "song.twee");
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      [{ verdict: "unreadable", findings: [{ code: "unsupported", severity: "error", line: 5 }] }],
    ]);
  });

  it("name the file within a folder, for both the reader's findings and the checker's", async () => {
    const { stdout } = await run("check", "saga");
    expect(stdout).toContain(`${join("saga", "b.twee")}:2: warning unsupported`);
    expect(stdout).toContain(`${join("saga", "b.twee")}:3: error broken-link`);
  });

  it.each([[["saga"]], [["all.html", "--id", "all-moor"]]])("draw the map of %j", async (args) => {
    const { code, stdout } = await run("map", ...args);
    expect([code, stdout]).toEqual([0, expect.stringContaining("Yard")]);
  });

  it("ask which story of an archive to map", async () => {
    const { code, stderr } = await run("map", "all.html");
    expect([code, stderr]).toEqual([2, expect.stringContaining("--id: all-cave, all-moor")]);
  });
});
