import { describe, expect, it } from "vitest";
import { times } from "../checker/checked.js";
import { checkAsJson, FILES, runCheck } from "./commands.js";

async function textFor(game: string) {
  return (await runCheck("game.md", { "game.md": game })).stdout;
}

describe("the exit code of statemaze check", () => {
  it.each([
    [0, "sound.md oop-cavern light-switch"],
    [1, "sound.md flawed.md"],
    [1, "unreadable.md"],
    [1, "missing.md"],
    [3, "sound.md large.md --limit 100"],
    [1, "large.md flawed.md --limit 100"],
  ])("is %d for %s", async (code, args) => {
    expect(await runCheck(args)).toMatchObject({ code, stderr: "" });
  });

  it.each(["", "empty", "sound.md --limit 0", "sound.md --limit many", "sound.md --jason"])(
    "is 2 for the wrong arguments %j",
    async (args) => {
      const stderr = expect.stringMatching(/^error: /);
      expect(await runCheck(args)).toEqual({ code: 2, stdout: "", stderr });
    },
  );
});

describe("statemaze check --json", () => {
  it("has an object for each game, in the order named, and for each file of a folder", async () => {
    expect(await checkAsJson("oop-cavern . --limit 100")).toMatchObject([
      { game: "oop-cavern", file: null, verdict: "sound" },
      { game: "flawed", verdict: "flawed" },
      { game: "large", verdict: "unproven", states: 100, shortest: null },
      { game: "sound", verdict: "sound" },
      { game: "unreadable", verdict: "unreadable", states: 0, shortest: null },
    ]);
  });

  it("has the reader's errors and warnings among the findings", async () => {
    const files = {
      ...FILES,
      "doubtful.md": FILES["sound.md"].replace("ending", "adds: a,b\nending"),
    };
    expect(await checkAsJson("unreadable.md doubtful.md", files)).toMatchObject([
      { findings: [{ code: "unreadable", severity: "error", line: 4, state: null, route: [] }] },
      { verdict: "sound", findings: [{ code: "doubtful", severity: "warning", line: 7 }] },
    ]);
  });
});

describe("the text report of statemaze check", () => {
  it("says why a game is unproven", async () => {
    expect((await runCheck("large.md --limit 1000")).stdout).toMatch(
      /^large\.md: unproven \(1,000 states searched\)\n {2}The search stopped at its limit/,
    );
  });

  it("shows a repeated move once, with a count", async () => {
    expect(await textFor("######\n#S...#\n####G#\n######\n")).toContain("\n  East ×3 > South\n");
  });

  it("wraps a long route, and cuts the middle from a very long one", async () => {
    const miles = times(400, (n) => `## Mile ${n}\n- [Pass post ${n}](#mile-${n + 1})\n`);
    const text = await textFor(`# Road\n${miles}## Mile 401\n`);
    expect(text).toMatch(/400 moves:.*post 150 >\s+… \(see --json\) … >\s+Pass post 251/s);
    expect(text.split("\n").filter((line) => line.length > 100)).toEqual([]);
  });

  it("shows ten findings of a code, and counts the rest", async () => {
    const text = await textFor(
      `# Islands\n- [Sail](#island-1)\n${times(13, (n) => `## Island ${n}\nSand.\n`)}`,
    );
    expect(text.match(/warning unreachable/g)).toHaveLength(10);
    expect(text).toContain("And 2 more unreachable. See --json.");
  });

  it("prints none of a game's control characters", async () => {
    const text = await textFor(FILES["sound.md"].replace("Leave", "Leave\u001b[2J"));
    expect(text).not.toContain("\u001b");
  });
});
