import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { statemaze } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { folderWith, MAZE, runMap, SVG } from "./commands.js";

describe("statemaze map", () => {
  it.each(["light-switch", "oop-cavern"])("prints the map of %s and nothing else", async (id) => {
    const stdout = expect.stringMatching(SVG);
    expect(await runMap(scratchFolder(), id)).toEqual({ code: 0, stdout, stderr: "" });
  });

  it.each([
    ["maze.txt", "./maze.txt", "is the game itself"],
    ["maze.svg", "maze.svg", "is the game itself"],
    ["maze.txt", "notes.txt", "is no .svg file"],
    ["maze.txt", "link.svg", "is no .svg file"],
    ["maze.txt", ".", "is no .svg file"],
    ["maze.txt", "notes.txt/map.svg", "cannot be written"],
  ])("refuses to write the map of %s over %s", async (game, out, reason) => {
    const cwd = folderWith({ "maze.txt": MAZE, "maze.svg": MAZE, "notes.txt": "Mine" });
    symlinkSync("notes.txt", join(cwd, "link.svg"));
    const before = filesIn(cwd);
    const stderr = expect.stringContaining(reason);
    expect(await runMap(cwd, game, "--out", out)).toEqual({ code: 1, stdout: "", stderr });
    expect(filesIn(cwd)).toEqual(before);
  });

  it("draws a flawed game", async () => {
    const cwd = folderWith({ "book.md": "# Book\n## Hall\n- [Go](#nowhere)\n" });
    const { code, stdout } = await runMap(cwd, "book.md");
    expect([code, stdout]).toEqual([0, expect.stringContaining("No such page")]);
  });

  it("gives the problems of a game that cannot be read", async () => {
    const stderr = expect.stringContaining("gone.md: There is no such file.");
    expect(await runMap(scratchFolder(), "gone.md")).toEqual({ code: 1, stdout: "", stderr });
  });

  it("says in one line that a book is too large", async () => {
    const pages = Array.from({ length: 1001 }, (_, n) => `## P${n}\n- [On](#p${n + 1})\n`);
    const cwd = folderWith({ "book.md": `# Book\n${pages.join("")}` });
    const stderr = expect.stringMatching(/^statemaze: A map shows up to 1,000 pages.*\n$/);
    expect(await runMap(cwd, "book.md")).toEqual({ code: 1, stdout: "", stderr });
  });

  it.each([[[]], [["."]], [["a.txt", "b.txt"]], [["a.txt", "--out", ""]]])(
    "exits with 2 for the wrong arguments %j",
    async (args) => {
      const cwd = folderWith({ "a.txt": MAZE, "b.txt": MAZE });
      expect(await runMap(cwd, ...args)).toMatchObject({ code: 2, stdout: "" });
    },
  );

  it("exits with 2 for a course, which has no places", async () => {
    const { code, stderr } = await statemaze(["map", "test/examples/first-week.md"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("no game to draw")]);
  });
});
