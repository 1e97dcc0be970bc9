import { describe, expect, it } from "vitest";
import { keyHub } from "../bench/key-hub.js";
import { examplesIn } from "../support/manual.js";
import { checkAsJson, FILES, runCheck } from "./commands.js";

describe("statemaze check --json", () => {
  it("gives the whole report", async () => {
    const jump = { move: "jump-down-the-well", label: "Jump down the well" };
    expect(await checkAsJson("flawed.md")).toEqual([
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
        shortestIsExact: true,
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
        odds: null,
        losses: [],
      },
    ]);
  });
});

describe("the text report of statemaze check", () => {
  it("is what the manual shows", async () => {
    const { stdout } = await runCheck("well.md", { "well.md": FILES["flawed.md"] });
    expect(stdout).toBe(examplesIn("checking.md", "text")[0]);
  });

  it("gives both sides of each pair", async () => {
    const pairs = "question: Match.\npair: France -> Paris\npair: Peru -> Lima";
    const text = `# Pairs\nformat: 2\n\n## Hall\n${pairs}\n\n- [Leave](#street)\n\n## Street\n`;
    const { stdout } = await runCheck("pairs.md", { "pairs.md": text });
    expect(stdout).toContain("Answer: France → Paris | Peru → Lima\n");
  });
});

describe("the report on a game with many keys", () => {
  it("does not call its route the shortest", async () => {
    const { stdout } = await runCheck("hall.md", { "hall.md": keyHub(30) });
    expect(stdout).toContain("One way through takes 61 moves:");
  });
});
