import { describe, expect, it } from "vitest";
import { lightSwitch } from "../../src/games/light-switch/light-switch.js";
import { check } from "../../src/index.js";
import { checkBook, checkMaze, findingOf, idsOf, summaryOf, times } from "./checked.js";

describe("a sound game", () => {
  it("has its shortest win, with the answers on the way", async () => {
    const report = await checkBook(`
      ## Gate
      - [Give up](#home)
      - [Knock](#porter)
      ## Porter
      question: What is *six* sevens?
      answer: 42
      answer: forty-two
      reward: pass

      - [Go in](#court)
      ## Court
      requires: pass
      ending: win
      ## Home
      ending: lose`);
    expect(report).toEqual({
      game: "test",
      verdict: "sound",
      states: 4,
      shortest: [
        { move: "knock", label: "Knock" },
        { move: "go-in", label: "Go in" },
      ],
      answers: [{ after: 1, state: "Porter", question: "What is six sevens?", answer: "42" }],
      findings: [],
      gaps: [],
    });
  });

  it("takes the choice written first, of two as short", async () => {
    const report = await checkBook(`
      ## Fork
      - [Right](#beta)
      - [Left](#alpha)
      ## Alpha
      ending: win
      ## Beta
      ending: win`);
    expect(idsOf(report.shortest)).toBe("right");
  });

  it("goes to the nearest ending where no win is marked", async () => {
    const report = await checkBook(`
      ## Fork
      - [Dawdle](#fork)
      - [Leave](#fin)
      ## Fin`);
    expect([report.verdict, idsOf(report.shortest)]).toEqual(["sound", "leave"]);
  });
});

describe("unwinnable", () => {
  it("is an error at the win that nobody reaches, though the game can be lost", async () => {
    const report = await checkBook(`
      ## Gate
      - [Give up](#home)
      ## Home
      ending: lose
      ## Court
      ending: win`);
    expect(report).toMatchObject({ verdict: "flawed", shortest: null });
    expect(findingOf(report, "unwinnable")).toEqual({
      code: "unwinnable",
      severity: "error",
      line: 6,
      state: "Court",
      message:
        'No seeker can reach "Court". No run of choices leads on to a win. Add a choice that does.',
      route: [],
    });
  });

  it("is not raised while one goal of several can be reached", async () => {
    expect(summaryOf(await checkMaze(["#######", "#G#S.G#", "#######"]))).toEqual([]);
  });
});

describe("soft-lock", () => {
  const caves = `
    ## Ledge
    - [Walk](#brink)
    - [Leave](#home)
    ## Brink
    - [Jump](#pit)
    - [Back](#ledge)
    ## Pit
    - [Crawl](#cave)
    ## Cave
    - [Crawl](#pit)
    ## Home
    ending: win`;

  it("is an error where it begins, and not in the places behind", async () => {
    expect((await checkBook(caves)).findings).toEqual([
      {
        code: "soft-lock",
        severity: "error",
        line: 8,
        state: "Pit",
        message:
          'After "Jump", in "Pit", no ending can be reached. No run of choices leads on to an ending. Add a choice that does.',
        route: [
          { move: "walk", label: "Walk" },
          { move: "jump", label: "Jump" },
        ],
      },
    ]);
  });

  it("is told once for a place, by the shortest of the ways into it", async () => {
    const report = await checkBook(caves.replace("- [Leave]", "- [Slip](#pit)\n- [Leave]"));
    expect(summaryOf(report)).toEqual(["soft-lock at Pit by slip"]);
  });

  it("is told for each place where it begins", async () => {
    const report = await checkBook(caves.replace("- [Back]", "- [Slide](#cave)\n- [Back]"));
    expect(summaryOf(report)).toEqual([
      "soft-lock at Pit by walk jump",
      "soft-lock at Cave by walk slide",
    ]);
  });

  it("is at the start, if no ending can ever be reached", async () => {
    const report = await checkMaze(["######", "#S.#G#", "######"]);
    expect(summaryOf(report)).toEqual(["soft-lock at B2", "unwinnable at E2"]);
  });

  it("is traced in no more than a hundred places", async () => {
    const choices = times(120, (n) => `\n- [Jump](#pit-${n})`);
    const pits = times(120, (n) => `\n## Pit ${n}\n- [Wait](#pit-${n})`);
    const { findings } = await checkBook(`\n## Top\n- [Leave](#home)${choices}${pits}\n## Home`);
    expect([findings.length, findings.at(-1)?.state]).toEqual([100, "Pit 100"]);
  });
});

describe("dead-end", () => {
  it("is an error on a page that can offer none of its choices, and a soft-lock too", async () => {
    const report = await checkBook(`
      ## Shed
      - [Take the oars](#rack)
      - [Push off](#boat)
      ## Rack
      adds: oars

      - [Push off](#boat)
      ## Boat
      - {if oars} [Row](#shore)
      ## Shore`);
    expect(summaryOf(report)).toEqual([
      "soft-lock at Boat by push-off",
      "dead-end at Boat by push-off",
    ]);
    expect(findingOf(report, "dead-end")).toMatchObject({
      severity: "error",
      line: 9,
      message:
        'A seeker can stand in "Boat" with no choice on offer. The choice "Row" needs "oars", which is in "Rack", out of reach by then. Add a way there, or let nobody come this far without it.',
    });
  });

  it("is only a soft-lock in a maze", async () => {
    const report = await checkMaze(
      ["#####", "#.SG#", "#####"],
      `
      ## B2
      adds: tar
      ## C2
      excluded by: tar`,
    );
    expect(summaryOf(report)).toEqual(["soft-lock at B2 by west"]);
  });
});

describe("broken-link", () => {
  it.each([
    ["celar", 'Did you mean "Cellar"?'],
    ["the-coal-cellar", 'Write that page, or name another: the nearest is "Cellar".'],
  ])("is an error on the line of a choice that names %s", async (name, mend) => {
    const report = await checkBook(`
      ## Hall
      - [Fall](#${name})
      - [Climb down](#cellar)
      ## Cellar`);
    expect(idsOf(report.shortest)).toBe("climb-down");
    expect(report.findings).toEqual([
      {
        code: "broken-link",
        severity: "error",
        line: 3,
        state: "Hall",
        message: `The choice "Fall" leads to "${name}", which is no page, so play leaves it out. ${mend}`,
        route: [],
      },
    ]);
  });
});

describe("unreachable", () => {
  it("is a warning on a page that nobody can enter", async () => {
    const report = await checkBook(`
      ## Hall
      - [Leave](#street)
      ## Attic
      - [Go down](#hall)
      ## Street`);
    expect(report.verdict).toBe("sound");
    expect(report.findings).toMatchObject([
      { code: "unreachable", severity: "warning", line: 4, state: "Attic", route: [] },
    ]);
    expect(report.findings[0]?.message).toContain("Add a choice that leads there");
  });

  it("is raised for a walled-off cell only if it is described", async () => {
    const report = await checkMaze(["########", "#SG#.#.#", "########"], "\n## G2: The vault");
    expect(summaryOf(report)).toEqual(["unreachable at G2"]);
  });

  it.each([
    ["a trap", "\n## B2: Rotten boards"],
    ["a trap that asks a question", "\n## B2\nquestion: Well?\nanswer: yes"],
  ])("is not raised for %s that can be sprung", async (_trap, section) => {
    expect(summaryOf(await checkMaze(["#####", "#TSG#", "#####"], section))).toEqual([]);
  });

  it("is raised for a trap that lies behind another", async () => {
    const report = await checkMaze(["######", "#TTSG#", "######"], "\n## B2\n## C2");
    expect(summaryOf(report)).toEqual(["unreachable at B2"]);
  });
});

describe("never-granted", () => {
  it.each([
    ["lantren", 'Did you mean "lantern"?'],
    ["cold", "Give it somewhere with adds or reward, or remove the test."],
  ])("is a warning on the first line that tests %s", async (item, mend) => {
    const report = await checkBook(`
      ## Hall
      adds: lantern

      {if ${item}} You shiver.

      - {if not ${item}} [Leave](#street)
      ## Street`);
    expect(report.verdict).toBe("sound");
    expect(report.findings).toEqual([
      {
        code: "never-granted",
        severity: "warning",
        line: 5,
        state: "Hall",
        message: `"${item}" is tested, but nothing gives it. ${mend}`,
        route: [],
      },
    ]);
  });

  it("names the cell that holds that line, in whatever order cells are described", async () => {
    const cells = "\n## C2\nexcluded by: curse\n## B2\nexcluded by: curse";
    const { findings } = await checkMaze(["#####", "#S.G#", "#####"], cells);
    expect(findings).toMatchObject([{ state: "C2", line: 8 }]);
  });
});

describe("doomed", () => {
  it("is a note on the move that seals a loss, unless that move is the loss itself", async () => {
    const report = await checkBook(`
      ## Bank
      - [Cross the bridge](#home)
      - [Dive](#drowned)
      - [Take the raft](#rapids)
      ## Rapids
      - [Paddle](#falls)
      ## Falls
      - [Hold on](#drowned)
      ## Drowned
      ending: lose
      ## Home
      ending: win`);
    expect(report.verdict).toBe("sound");
    expect(report.findings).toEqual([
      {
        code: "doomed",
        severity: "note",
        line: 6,
        state: "Rapids",
        message:
          'After "Take the raft", in "Rapids", only losing endings are left. If that is unfair, add a warning or a way back.',
        route: [{ move: "take-the-raft", label: "Take the raft" }],
      },
    ]);
  });
});

describe("no-ending", () => {
  it("is a warning, and all that the light switch gets", async () => {
    expect(await check(lightSwitch)).toMatchObject({
      verdict: "sound",
      states: 2,
      shortest: null,
      findings: [{ code: "no-ending", severity: "warning", line: null, state: "off" }],
    });
  });

  it("rules out soft-locks, but not dead-ends", async () => {
    const report = await checkBook(`
      ## Hall
      - [Go up](#attic)
      ## Attic
      - {if not first visit} [Go down](#hall)`);
    expect(summaryOf(report)).toEqual(["dead-end at Attic by go-up", "no-ending at Hall"]);
  });
});
