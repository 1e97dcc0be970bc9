import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { scratchFolder } from "../support/folders.js";
import { runNew } from "./commands.js";

describe("statemaze new", () => {
  it("quotes a name with a space in the command that it suggests", async () => {
    const { stdout } = await runNew(["book", "My Book.md"]);
    expect(stdout).toMatch(/To play it:\n {2}.+ serve "My Book.md"/);
  });

  it.each([
    [[], { columns: 8, rows: 8 }],
    [["--size", "12x3"], { columns: 12, rows: 3 }],
    [["--size", "2 X 5"], { columns: 2, rows: 5 }],
  ])("with %j makes a maze of %j", async (options, size) => {
    const { cwd } = await runNew(["maze", "maze.md", ...options]);
    expect((await loadGames(cwd)).games).toMatchObject([size]);
  });

  it("prints its random seed, which gives the same file again", async () => {
    const first = await runNew(["maze", "maze.md"]);
    const [, seed = ""] = /seed (\d+)/.exec(first.stdout) ?? [];
    const second = await runNew(["maze", "maze.md", "--seed", seed]);
    expect(second.files).toEqual(first.files);
  });

  it.each([
    ["mine.md", "mine.md already exists"],
    ["mine.md/maze.md", "The folder mine.md cannot be made"],
  ])("does not overwrite a file that is in the way of %s", async (file, message) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "mine.md"), "A year of work");
    const { code, stdout, stderr, files } = await runNew(["maze", file], cwd);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toContain(message);
    expect(files).toEqual({ "mine.md": "A year of work" });
  });

  it.each([
    ["maze a.md --size 8", "such as 12x8"],
    ["maze a.md --size 8.5x8", "such as 12x8"],
    ["maze a.md --size 1x9", "at least 2 cells each way"],
    ["maze a.md --size 501x500", "250,000 cells"],
    ["maze a.md --size 99999999999x99999999999", "250,000 cells"],
    ["maze a.md --seed lucky", "whole number"],
    ["maze a.md --seed 4294967296", "whole number"],
    ["book a.md --size 8x8", "is for a maze"],
    ["book a.md --seed 1", "is for a maze"],
    ["book games/", "That is a folder"],
    ["book _.md", "Put a letter in the name"],
    ["poem a.md", "maze, book"],
    ["maze", "missing required argument"],
  ])("exits with 2 for `%s`, and writes nothing", async (call, message) => {
    const { code, stderr, files } = await runNew(call.split(" "));
    expect(code).toBe(2);
    expect(stderr).toContain(message);
    expect(files).toEqual({});
  });
});
