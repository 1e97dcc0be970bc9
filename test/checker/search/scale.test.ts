import { describe, expect, it, vi } from "vitest";
import { makeCellId } from "../../../src/games/maze/grid.js";
import { check, Page } from "../../../src/index.js";
import { keyHub } from "../../bench/key-hub.js";
import { gameOf } from "../../support/games.js";
import { checkBook, checkMaze, moveIdsOf, times } from "../checked.js";

const COUNT = 40;

/** A low limit, so that the test fails at once if the states do multiply. */
const SMALL = { limit: 1000 };

describe.each([
  ["collectables that nothing tests", (n: number) => `adds: coin ${n}`],
  ["collectables that are given once", (n: number) => `adds once: coin ${n}`],
  ["collectables that only text tests", (n: number) => `adds: coin ${n}\n\n{if coin ${n}} Shiny.`],
  ["questions", (n: number) => `question: Which room?\nanswer: ${n}`],
  [
    "questions with rewards",
    (n: number) => `question: Which room?\nanswer: ${n}\nreward: star ${n}`,
  ],
])("forty %s, taken in any order,", (_things, settingsOf) => {
  it("make one state a page", async () => {
    const choices = times(COUNT, (n) => `\n- [Room ${n}](#room-${n})`);
    const rooms = times(COUNT, (n) => `\n## Room ${n}\n${settingsOf(n)}\n\n- [Back](#hall)`);
    const report = await checkBook(`\n## Hall\n- [Leave](#out)${choices}${rooms}\n## Out`, SMALL);
    expect(report).toMatchObject({ verdict: "sound", states: COUNT + 2, findings: [] });
  });

  it("make one state a cell", async () => {
    const rows = [`S${".".repeat(COUNT)}G`, `#${".".repeat(COUNT)}#`];
    const cells = times(
      COUNT,
      (n) => `\n## ${makeCellId({ column: n, row: 1 })}\n${settingsOf(n)}`,
    );
    const report = await checkMaze(rows, cells, SMALL);
    expect(report).toMatchObject({ verdict: "sound", states: 2 * COUNT + 2, findings: [] });
  });
});

describe("optional keys, each just before its own door on a one-way path,", () => {
  const stretch = (n: number) => `
    ## Path ${n}
    - [Search](#nook-${n})
    - [Walk on](#door-${n})
    ## Nook ${n}
    adds: key ${n}

    - [Walk on](#door-${n})
    ## Door ${n}
    - [Unlock it](#vault-${n})
    - [Pass by](#path-${n + 1})
    ## Vault ${n}
    requires: key ${n}

    - [Walk on](#path-${n + 1})`;

  it.each([COUNT, 100])("make five states a key when there are %d", async (keys) => {
    const report = await checkBook(`${times(keys, stretch)}\n## Path ${keys + 1}`, SMALL);
    expect(report).toMatchObject({ verdict: "sound", states: 5 * keys + 1, findings: [] });
  });
});

describe("keys that all matter at once", () => {
  it("multiply the number of states, and no two states are merged", async () => {
    const report = await check(gameOf(keyHub(13)));
    expect(report).toMatchObject({ verdict: "sound", states: 61_441 });
    expect(report.shortest).toHaveLength(2 * 13 + 1);
  });
});

describe("a key that only a trap can carry to its door", () => {
  it("stays part of the state on the way there", async () => {
    const report = await checkMaze(
      ["#######", "#GS..T#", "####.##", "#######"],
      `
      ## B2: The door
      requires: key
      ## D2: The toll
      removes: key
      ## E3
      adds: key`,
    );
    expect(moveIdsOf(report.shortest)).toBe("east east south north east west");
  });
});

describe("many locked links into one part of a book that has no ending", () => {
  it("cause only one search of that part", async () => {
    const PAGES = 200;
    const ring = (name: string, more = "") =>
      times(PAGES, (n) => `\n## ${name} ${n}\n- [On](#${name}-${(n % PAGES) + 1})${more}`);
    const game = gameOf(`${ring("Hall", "\n- {if key} [Wing](#wing-1)")}${ring("Wing")}\n## Out`);
    const outlined = vi.spyOn(Page.prototype, "outline");

    const { findings } = await check(game);
    expect(findings[0]?.message).toContain("No run of choices leads on to an ending.");
    expect(outlined.mock.calls.length).toBeLessThan(10 * PAGES);
  });
});
