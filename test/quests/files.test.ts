import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { traceRoute } from "../../src/checker/map/playthrough.js";
import { GameWalker } from "../../src/checker/search/walker.js";
import { SeededDice } from "../../src/engine/dice.js";
import { readGame } from "../../src/formats/game-file.js";
import { check, loadGames } from "../../src/index.js";
import type { QuestGame } from "../../src/quests/quest-game.js";
import { TimeSlicer } from "../../src/runtime/time-slicer.js";
import { times } from "../checker/checked.js";
import { scratchFolder } from "../support/folders.js";
import { gameOf } from "../support/games.js";
import { play } from "../support/player.js";

const HALL = "## Hall\n\n";

function problemsOf(text: string): string[] {
  const { problems } = readGame(Buffer.from(text), { id: "test", title: "Test" });
  return problems.map(({ line, severity, message }) => `${line} ${severity}: ${message}`);
}

describe("a quest in a file", () => {
  it.each([
    [`${HALL}## Quest: A\nobjective: visit Hal`, /^4 error: No page .*"Hal"/],
    [`${HALL}## Quest: A\nobjective: explore Hall`, /^4 error: "explore" is no verb/],
    [`${HALL}## Quest: A\nobjective: visit`, /^4 error: .*needs a target/],
    [`${HALL}## Quest: A\nobjective: solve Hall`, /^4 error: .*no question/],
    [`${HALL}## Quest: A\nobjective: visit Hall x0`, /^4 error: A count/],
    [`${HALL}## Quest: A\nobjective: win other`, /^4 error: .*move it to a course/],
    [`${HALL}## Quest: A\nobjective: visit Hall\nneeds: 2`, /^5 error: .*out of range/],
    [`${HALL}## Quest: A\nobjective: visit Hall\nneeds: 0`, /^5 error: .*out of range/],
    [`${HALL}## Quest: A\nobjective: visit Hall\nafter: B`, /^5 error: No quest .*"B"/],
    [`${HALL}## Quest: A\nobjective: visit Hall\nafter: a`, /^5 error: .*"A" after "A"/],
    [
      `${HALL}## Quest: Quest: A\nobjective: visit Hall\nafter: Quest: Quest: A`,
      /^5 error: .*cycle/,
    ],
    [`${HALL}## Quest: A\nIt has none.`, /^3 error: .*objectives/],
    [`${HALL}## Quest:\nobjective: visit Hall`, /^3 error: .*no name/],
    ["## Quest: A\nobjective: win x\n## Quest: a\nobjective: win x", /^3 error: .*line 1/],
    ["## Quest: A\nobjective: win x\nreward: gold", /^3 error: A course cannot give a reward/],
    [`## Quest: ${"long ".repeat(30)}\nobjective: win x`, /^1 error: .*at most 100/],
    ["## Quest: A\nobjective: have gold", /^2 error: A course has no pages or items/],
    [
      ["Z\nafter: B", "A\nafter: C", "B\nafter: A", "C\nafter: B"]
        .map((quest) => `## Quest: ${quest}\nobjective: win x\n`)
        .join(""),
      /^8 error: .*"B" after "A" after "C" after "B"/,
    ],
  ])("gets one problem, with its line, for each mistake (%#)", (text, problem) => {
    expect(problemsOf(text)).toEqual([expect.stringMatching(problem)]);
  });

  it("is read however it is spaced or capitalised", async () => {
    const game = gameOf(
      "## Old Well\n\n##QUEST : Deep\n\nObjective :VISIT  old-well  X2|Go | down\nNeeds: all",
    );
    const [quest] = (await play(game)).standing().quests;
    expect(quest).toMatchObject({ name: "Deep", objectives: [{ label: "Go | down", goal: 2 }] });
  });

  it("may name a cell by its title, unless another has it too", () => {
    const maze = "```maze\nS..G\n```\n## A1: Porch\n## B1: Hall\n## C1: Hall\n## Quest: A\n";
    expect(problemsOf(`${maze}objective: visit porch\nobjective: visit C1: hall`)).toEqual([]);
    expect(problemsOf(`${maze}objective: visit Hall`)).toEqual([
      expect.stringContaining("No page"),
    ]);
  });

  it("names no hidden item in a generated label", async () => {
    const game = gameOf(
      "# T\nhidden: guilt\n## Hall\nadds: guilt\n## Quest: A\nobjective: have guilt",
    );
    expect(JSON.stringify((await play(game)).standing().quests)).not.toContain("guilt");
  });
});

describe("as many objectives as a file may hold", () => {
  const questsFor = (name: string) =>
    times(200, (quest) => {
      const objectives = times(100, (n) => `objective: visit ${name} ${(quest - 1) * 100 + n}\n`);
      return `## Quest: Q${quest}\n${objectives}`;
    });
  const pages = times(20_000, (n) => `## Page ${n}\n`);

  it("are all found to be misspelt, with no search of the pages for each", () => {
    expect(problemsOf(pages + questsFor("Paeg")).at(-1)).toContain("And 19800 more");
  });

  it("are played with no search of the ledger for each", () => {
    const game = gameOf(pages + questsFor("Page")) as QuestGame<unknown>;
    const [quest] = game.views(game.start(new SeededDice(1)).progress);
    expect(quest?.objectives.slice(0, 2)).toMatchObject([{ count: 1 }, { count: 0 }]);
  });
});

describe("a course", () => {
  it("is loaded as quests, with a warning for a game that is missing", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "My Maze.txt"), "#####\n#S.G#\n#####");
    const objectives = ["My Maze", "oop-cavern", "nowhere"].map(
      (game) => `objective: win ${game}\n`,
    );
    writeFileSync(join(folder, "week.md"), `## Quest: All\n${objectives.join("")}`);
    const { games, quests, problems } = await loadGames(folder);
    expect([games.length, quests.map(({ key }) => key)]).toEqual([1, ["week/all"]]);
    expect(problems).toMatchObject([
      { severity: "warning", line: 4, message: expect.stringContaining('"nowhere"') },
    ]);
  });
});

describe("the checker", () => {
  const FORK =
    "## Fork\n- [Left](#left)\n- [Right](#right)\n## Left\n- [On](#end)\n## Right\n- [On](#end)\n## End\nending: win\n";
  const GATE =
    "## Yard\n- [Shed](#shed)\n- [Gate](#gate)\n## Shed\n- [Back](#yard)\n## Gate\nending: win\n";
  const faultsOf = async (text: string) =>
    (await check(gameOf(text))).findings.map(({ code, state }) => `${code} ${state}`);

  it("accepts a quest whose reward opens a page, on a route that replays", async () => {
    const game = gameOf(
      `${GATE}requires: pass\n## Quest: Errand\nobjective: visit Shed x1\nreward: pass`,
    );
    const { verdict, findings, shortest } = await check(game);
    const moves = shortest?.map(({ move }) => move).join(" ");
    expect([verdict, findings, moves]).toEqual(["sound", [], "accept:errand shed back gate"]);
    expect((await play(game, moves)).scene().ending).toBe("win");
  });

  describe("at an open question", () => {
    const SUM = "## Gate\nquestion: 1+1?\nanswer: 2\n- [On](#end)\n## End\nending: win\n";
    const FIND = "## Quest: Find\nobjective: visit Gate\n";

    it("accepts before it answers, where that wins", async () => {
      const report = await check(
        gameOf(`${SUM}requires: key\n## Quest: Sum\nobjective: solve Gate x1\nreward: key`),
      );
      expect(report.shortest?.map(({ move }) => move)).toEqual(["accept:sum", "on"]);
      expect(report.answers).toMatchObject([{ after: 1, answer: "2" }]);
      // To answer first is to lose the key for good.
      expect(report.findings.map(({ code }) => code).sort()).toEqual(["dead-end", "soft-lock"]);
    });

    describe("where the seeker could accept a quest before answering", () => {
      const game = gameOf(`## Porch
- [Detour](#lane)
- [In](#gate)
## Lane
- [Walk](#stile)
## Stile
- [Climb](#end)
${SUM}## Vault
requires: key
## Quest: Sum
objective: solve Gate x1
reward: key`);

      it("counts the answer as no step of the shortest way", async () => {
        const { shortest, answers } = await check(game);
        expect(shortest?.map(({ move }) => move)).toEqual(["in", "on"]);
        expect(answers).toMatchObject([{ after: 1, state: "Gate", answer: "2" }]);
      });

      it("draws the route on the map", async () => {
        const route = ["in", "on"].map((move) => ({ move, label: move }));
        const trail = await traceRoute(new GameWalker(game), route, new TimeSlicer());
        expect(trail.map(({ to }) => to)).toEqual(["Gate", "End"]);
      });
    });

    it("finds a soft-lock only in the trap where it begins", async () => {
      const maze = "```maze\nS.G\nT##\n```\n## B1\nrequires: pass\n";
      const trap = "## A2\nadds: mud\nquestion: 1+1?\nanswer: 2\n";
      const quest = "## Quest: Sum\nobjective: have mud x1\nreward: pass";
      expect(await faultsOf(maze + trap + quest)).toEqual(["soft-lock A2"]);
    });

    it("completes a quest that opens on arrival and counts the answer", async () => {
      const text = `## Porch\n- [In](#gate)\n${SUM}${FIND}## Quest: Sum\nafter: Find\nobjective: solve Gate x1`;
      expect(await faultsOf(text)).toEqual([]);
    });

    it("finds the harm that accepting first can do", async () => {
      const sum = "## Quest: Sum\nafter: Find\nobjective: solve Gate x1\nreward: curse";
      expect(
        await faultsOf(`## Porch\n- [In](#gate)\n${SUM}excluded by: curse\n${FIND}${sum}`),
      ).toContain("dead-end Gate");
    });
  });

  it("finds that a reward shuts the only way out", async () => {
    const faults = await faultsOf(
      `${GATE}excluded by: curse\n## Quest: Dig\nobjective: visit Shed\nreward: curse`,
    );
    expect(faults).toContain("soft-lock Shed");
  });

  it.each([
    ["objective: visit Left\nobjective: visit Right", ["A"]],
    ["objective: visit Left\nobjective: visit Right\nneeds: 1", []],
    ["objective: visit Left x2", ["A"]],
    ["objective: visit Fork x1", ["A"]],
    ["objective: have moon", ["A"]],
    ["objective: win test x1", []],
    ["objective: visit Left\nobjective: visit Right\nenabled: no", []],
    ["objective: visit Left\n## Quest: B\nafter: A\nobjective: visit Right", ["B"]],
    ["objective: visit End\n## Quest: B\nafter: A\nobjective: visit Left", []],
    ["objective: visit End\n## Quest: B\nafter: A\nobjective: visit Left x1", ["B"]],
    ["objective: visit End\nreward: cup\n## Quest: B\nobjective: have cup x1", []],
    ["objective: have cup\nreward: cup\n## Quest: B\nafter: A\nobjective: visit End", ["A", "B"]],
  ])("finds which quests are impossible with %j", async (quest, impossible) => {
    expect(await faultsOf(`${FORK}## Quest: A\n${quest}`)).toEqual(
      impossible.map((name) => `quest-impossible ${name}`),
    );
  });

  it("searches no more states for 40 quests that no page depends on", async () => {
    const rooms = Array.from({ length: 40 }, (_, index) => `Room ${index}`);
    const hub = `## Hall\n${rooms.map((room) => `- [${room}](#${room})\n`).join("")}- [Out](#out)\n## Out\nending: win\n${rooms.map((room) => `## ${room}\n- [Back](#hall)\n`).join("")}`;
    const each = rooms.map(
      (room) => `## Quest: ${room}\nobjective: visit ${room} x3\nreward: medal of ${room}\n`,
    );
    const all = `## Quest: All\n${rooms.map((room) => `objective: visit ${room}\n`).join("")}`;
    const report = await check(gameOf(hub + each.join("") + all), { limit: 5000 });
    expect(report).toMatchObject({ verdict: "sound", states: (await check(gameOf(hub))).states });
  });
});
