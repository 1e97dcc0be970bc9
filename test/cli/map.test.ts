import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, MAZE, runMap, SVG } from "./commands.js";

describe("statemaze map", () => {
  it.each(["old.svg", "maps/new.svg"])("writes %s, and says so", async (out) => {
    const cwd = folderWith({ "maze.txt": MAZE, "old.svg": "<svg/>" });
    const { code, stdout } = await runMap(cwd, "maze.txt", "--out", out);
    expect([code, stdout]).toEqual([0, `Wrote ${out}: the map of maze. Sound.\n`]);
    expect(readFileSync(join(cwd, out), "utf8")).toMatch(SVG);
  });
});
