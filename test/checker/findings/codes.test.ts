import { describe, expect, it } from "vitest";
import { lightSwitch } from "../../../src/games/light-switch/light-switch.js";
import { check } from "../../../src/index.js";
import { gameOf } from "../../support/games.js";
import {
  checkBook,
  checkMaze,
  findingWithCode,
  moveIdsOf,
  summariseFindings,
  times,
} from "../checked.js";

describe("a sound game", () => {
  it("is reported with its shortest win and the answers on the way", async () => {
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
      odds: null,
      losses: [],
      shortest: [
        { move: "knock", label: "Knock" },
        { move: "go-in", label: "Go in" },
      ],
      shortestIsExact: true,
      answers: [{ after: 1, state: "Porter", question: "What is six sevens?", answer: "42" }],
      findings: [],
      gaps: [],
    });
  });

  it("gets the choice written first, when two routes are equally short", async () => {
    const report = await checkBook(`
      ## Fork
      - [Right](#beta)
      - [Left](#alpha)
      ## Alpha
      ending: win
      ## Beta
      ending: win`);
    expect(moveIdsOf(report.shortest)).toBe("right");
  });

  it("gets the route to the nearest ending, if it marks no win", async () => {
    const report = await checkBook(`
      ## Fork
      - [Dawdle](#fork)
      - [Leave](#fin)
      ## Fin`);
    expect([report.verdict, moveIdsOf(report.shortest)]).toEqual(["sound", "leave"]);
  });
});

describe("the finding unwinnable", () => {
  it("is an error at the win that nobody reaches, though the game can be lost", async () => {
    const report = await checkBook(`
      ## Gate
      - [Give up](#home)
      ## Home
      ending: lose
      ## Court
      ending: win`);
    expect(report).toMatchObject({ verdict: "flawed", shortest: null });
    expect(findingWithCode(report, "unwinnable")).toEqual({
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
    expect(summariseFindings(await checkMaze(["#######", "#G#S.G#", "#######"]))).toEqual([]);
  });
});

describe("the finding soft-lock", () => {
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

  it("is an error at the place where it begins, and not at the places beyond", async () => {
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

  it("is reported once for each place, with the shortest route there", async () => {
    const report = await checkBook(caves.replace("- [Leave]", "- [Slip](#pit)\n- [Leave]"));
    expect(summariseFindings(report)).toEqual(["soft-lock at Pit by slip"]);
  });

  it("is reported at every place where it begins", async () => {
    const report = await checkBook(caves.replace("- [Back]", "- [Slide](#cave)\n- [Back]"));
    expect(summariseFindings(report)).toEqual([
      "soft-lock at Pit by walk jump",
      "soft-lock at Cave by walk slide",
    ]);
  });

  it("is reported at the start, if no ending can ever be reached", async () => {
    const report = await checkMaze(["######", "#S.#G#", "######"]);
    expect(summariseFindings(report)).toEqual(["soft-lock at B2", "unwinnable at E2"]);
  });

  it("is reported at no more than 100 places", async () => {
    const choices = times(120, (n) => `\n- [Jump](#pit-${n})`);
    const pits = times(120, (n) => `\n## Pit ${n}\n- [Wait](#pit-${n})`);
    const { findings } = await checkBook(`\n## Top\n- [Leave](#home)${choices}${pits}\n## Home`);
    expect([findings.length, findings.at(-1)?.state]).toEqual([100, "Pit 100"]);
  });
});

describe("the finding dead-end", () => {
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
    expect(summariseFindings(report)).toEqual([
      "soft-lock at Boat by push-off",
      "dead-end at Boat by push-off",
    ]);
    expect(findingWithCode(report, "dead-end")).toMatchObject({
      severity: "error",
      line: 9,
      message:
        'A seeker can stand in "Boat" with no choice on offer. The choice "Row" needs "oars", which is in "Rack", out of reach by then. Add a way there, or let nobody come this far without it.',
    });
  });

  it("is not reported in a maze, where a locked-in cell is only a soft-lock", async () => {
    const report = await checkMaze(
      ["#####", "#.SG#", "#####"],
      `
      ## B2
      adds: tar
      ## C2
      excluded by: tar`,
    );
    expect(summariseFindings(report)).toEqual(["soft-lock at B2 by west"]);
  });
});

describe("the finding broken-link", () => {
  it.each([
    ["celar", 'Did you mean "Cellar"?'],
    ["the-coal-cellar", 'Write that page, or name another: the nearest is "Cellar".'],
  ])("is an error on the line of a choice that names %s", async (name, mend) => {
    const report = await checkBook(`
      ## Hall
      - [Fall](#${name})
      - [Climb down](#cellar)
      ## Cellar`);
    expect(moveIdsOf(report.shortest)).toBe("climb-down");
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

describe("the finding ends-at-start", () => {
  it.each([
    ["## Yard\nTurn to Loft.\n## Loft", "cannot be reached. Give it a choice"],
    ["## Yard\nending: lose\n## Loft\n- [Down](#yard)", "Put another page first"],
    ["## Yard\nNothing happens.", "Give it a choice"],
  ])("is the one finding in %j", async (text, advice) => {
    const report = await checkBook(`\n${text}`);
    expect(report.verdict).toBe("flawed");
    expect(summariseFindings(report)).toEqual(["ends-at-start at Yard"]);
    expect(report.findings[0]?.message).toContain(advice);
  });

  it("is not raised for a lone riddle", async () => {
    expect((await checkBook("\n## Yard\nquestion: Well?\nanswer: yes")).verdict).toBe("sound");
  });
});

describe("the finding unreachable", () => {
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
    expect(summariseFindings(report)).toEqual(["unreachable at G2"]);
  });

  it.each([
    ["a trap", "\n## B2: Rotten boards"],
    ["a trap that asks a question", "\n## B2\nquestion: Well?\nanswer: yes"],
  ])("is not raised for %s that can be sprung", async (_trap, section) => {
    expect(summariseFindings(await checkMaze(["#####", "#TSG#", "#####"], section))).toEqual([]);
  });

  it("is raised for a trap that lies behind another", async () => {
    const report = await checkMaze(["######", "#TTSG#", "######"], "\n## B2\n## C2");
    expect(summariseFindings(report)).toEqual(["unreachable at B2"]);
  });
});

describe("the finding never-granted", () => {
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

describe("the finding doomed", () => {
  it("is a note on the move that leaves only losing endings, unless that move itself loses", async () => {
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

  it.each([
    ["1d6", "a bad roll can leave only losing endings. If that is unfair, add a way to recover."],
    ["1d2", "only losing endings are left. If that is unfair, add a warning or a way back."],
  ])("blames the dice only if another roll of %s would have done", async (die, blame) => {
    const text = `# Ford\nformat: 2\n\n## Bank\n- [Wade](#river)\n- [Take the ferry](#home)\n
## River\nroll: grip = ${die}\n\n- {if grip > 2} [Climb out](#home)\n- [Let go](#drowned)\n
## Drowned\nending: lose\n\n## Home\nending: win`;
    const { findings } = await check(gameOf(text));
    expect(findings.find(({ code }) => code === "doomed")?.message).toBe(
      `After "Wade", in "River", ${blame}`,
    );
  });
});

describe("the finding no-ending", () => {
  it("is a warning, and is the light switch's only finding", async () => {
    expect(await check(lightSwitch)).toMatchObject({
      verdict: "sound",
      states: 2,
      shortest: null,
      findings: [{ code: "no-ending", severity: "warning", line: null, state: "off" }],
    });
  });

  it("suppresses soft-locks, but not dead-ends", async () => {
    const report = await checkBook(`
      ## Hall
      - [Go up](#attic)
      ## Attic
      - {if not first visit} [Go down](#hall)`);
    expect(summariseFindings(report)).toEqual(["dead-end at Attic by go-up", "no-ending at Hall"]);
  });
});
