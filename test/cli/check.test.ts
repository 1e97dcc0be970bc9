import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { progressLine } from "../../src/cli/progress-line.js";
import { keyHub } from "../bench/key-hub.js";
import { times } from "../checker/checked.js";
import { statemaze } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { examplesIn } from "../support/manual.js";

const FILES = {
  "sound.md": "# Sound\n\n## Hall\n- [Leave](#street)\n\n## Street\nending: win\n",
  "flawed.md": examplesIn("checking.md", "markdown")[0] ?? "",
  "unreadable.md": "# Unreadable\n\n## Hall\nquestion: Why?\n",
  "large.md": keyHub(8),
};

/** Runs the command in a folder that holds these files, and an empty folder. */
function check(args: string, files: Record<string, string> = FILES) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "empty"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return statemaze(["check", ...args.split(" ").filter(Boolean)], { cwd });
}

async function reportsOf(args: string, files?: Record<string, string>) {
  return JSON.parse((await check(`--json ${args}`, files)).stdout);
}

async function textFor(game: string) {
  return (await check("game.md", { "game.md": game })).stdout;
}

describe("the exit code", () => {
  it.each([
    [0, "sound.md oop-cavern light-switch"],
    [1, "sound.md flawed.md"],
    [1, "unreadable.md"],
    [1, "missing.md"],
    [3, "sound.md large.md --limit 100"],
    [1, "large.md flawed.md --limit 100"],
  ])("is %d for %s", async (code, args) => {
    expect(await check(args)).toMatchObject({ code, stderr: "" });
  });

  it.each(["", "empty", "sound.md --limit 0", "sound.md --limit many", "sound.md --jason"])(
    "is 2 for the wrong call %j",
    async (args) => {
      const stderr = expect.stringMatching(/^error: /);
      expect(await check(args)).toEqual({ code: 2, stdout: "", stderr });
    },
  );
});

describe("--json", () => {
  it("gives the whole report", async () => {
    const jump = { move: "jump-down-the-well", label: "Jump down the well" };
    expect(await reportsOf("flawed.md")).toEqual([
      {
        game: "flawed",
        file: "flawed.md",
        verdict: "flawed",
        states: expect.any(Number),
        shortest: [
          { move: "look-in-the-barn", label: "Look in the barn" },
          { move: "go-back", label: "Go back" },
          jump,
          { move: "climb-out-with-the-ring", label: "Climb out with the ring" },
        ],
        answers: [
          { after: 1, state: "Barn", question: "How many feet make a fathom?", answer: "6" },
        ],
        findings: [
          {
            code: "soft-lock",
            severity: "error",
            line: 15,
            state: "Well",
            message: expect.stringContaining('needs "rope"'),
            route: [jump],
          },
        ],
        gaps: [],
      },
    ]);
  });

  it("has an object for each game, in the order named, and for each file of a folder", async () => {
    expect(await reportsOf("oop-cavern . --limit 100")).toMatchObject([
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
    expect(await reportsOf("unreadable.md doubtful.md", files)).toMatchObject([
      { findings: [{ code: "unreadable", severity: "error", line: 4, state: null, route: [] }] },
      { verdict: "sound", findings: [{ code: "doubtful", severity: "warning", line: 7 }] },
    ]);
  });
});

describe("the report for people", () => {
  it("is what the manual shows", async () => {
    const { stdout } = await check("well.md", { "well.md": FILES["flawed.md"] });
    expect(stdout).toBe(examplesIn("checking.md", "text")[0]);
  });

  it("says why a game is unproven", async () => {
    expect((await check("large.md --limit 1000")).stdout).toMatch(
      /^large\.md: unproven \(1,000 states searched\)\n {2}The search stopped at its limit/,
    );
  });

  it("tells a run of one move once", async () => {
    expect(await textFor("######\n#S...#\n####G#\n######\n")).toContain("\n  East ×3 > South\n");
  });

  it("wraps a long route, and cuts the middle from a very long one", async () => {
    const miles = times(400, (n) => `## Mile ${n}\n- [Pass post ${n}](#mile-${n + 1})\n`);
    const text = await textFor(`# Road\n${miles}## Mile 401\n`);
    expect(text).toMatch(/400 moves:.*post 150 >\s+… \(see --json\) … >\s+Pass post 251/s);
    expect(text.split("\n").filter((line) => line.length > 100)).toEqual([]);
  });

  it("shows ten findings of a code, and counts the rest", async () => {
    const text = await textFor(`# Islands\n${times(13, (n) => `## Island ${n}\nSand.\n`)}`);
    expect(text.match(/warning unreachable/g)).toHaveLength(10);
    expect(text).toContain("And 2 more unreachable. See --json.");
  });

  it("keeps a game's control characters from the terminal", async () => {
    const text = await textFor(FILES["sound.md"].replace("Leave", "Leave\u001b[2J"));
    expect(text).not.toContain("\u001b");
  });
});

describe("the line of progress", () => {
  /** What is written in a search that reports after each of these pauses. */
  function writtenAfter(pauses: number[], isTTY: boolean): string[] {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const written: string[] = [];
    const line = progressLine({ isTTY, write: (text) => written.push(text) });
    for (const [index, pause] of pauses.entries()) {
      vi.advanceTimersByTime(pause);
      line.show(() => `Report ${index + 1}`);
    }
    line.clear();
    return written;
  }

  it("rewrites itself a few times a second on a terminal, and is then erased", () => {
    const erase = "\r\u001b[K";
    expect(writtenAfter([500, 10, 500], true)).toEqual([
      `${erase}Report 1`,
      `${erase}Report 3`,
      erase,
    ]);
  });

  it("is not shown for a short search", () => {
    expect(writtenAfter([10, 10], true)).toEqual([]);
  });

  it("is not sent down a pipe", () => {
    expect(writtenAfter([500, 500], false)).toEqual([]);
  });
});
