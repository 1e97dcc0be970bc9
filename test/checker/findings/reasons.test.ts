import { describe, expect, it } from "vitest";
import type { Report } from "../../../src/index.js";
import { checkBook, checkMaze, findingWithCode } from "../checked.js";

/** What a finding says after its first sentence. */
const reasonFor = (code: string, report: Report) =>
  findingWithCode(report, code)?.message.replace(/^.*?\. /, "");

describe("the reason that a game cannot be won", () => {
  it("is a key that lies behind its own door", async () => {
    const report = await checkMaze(
      ["######", "#S..G#", "######"],
      `
      ## C2: The red door
      requires: red key
      ## D2
      adds: red key`,
    );
    expect(reasonFor("unwinnable", report)).toBe(
      '"C2: The red door" needs "red key", which is behind that very door, in "D2". Move it in front of the door.',
    );
  });

  it("leaves out a key that can be fetched first", async () => {
    const report = await checkMaze(
      ["#####", "#.SG#", "#####"],
      `
      ## B2
      adds: brass key
      ## D2: Gate
      requires: brass key, red key`,
    );
    expect(reasonFor("unwinnable", report)).toBe(
      '"D2: Gate" needs "red key", which nothing gives. Give it somewhere before.',
    );
  });

  it("is a key that is walled off", async () => {
    const cells = "\n## B2\nadds: key\n## E2: Gate\nrequires: key";
    expect(reasonFor("unwinnable", await checkMaze(["######", "#.#SG#", "######"], cells))).toBe(
      '"E2: Gate" needs "key", which is in "B2", where no seeker can go. Open a way there, or move it.',
    );
  });

  it("is a key that is always taken away on the way", async () => {
    const cells = "\n## B2\nadds: key\n## C2\nremoves: key\n## D2: Gate\nrequires: key";
    expect(reasonFor("unwinnable", await checkMaze(["#####", "#S.G#", "#####"], cells))).toBe(
      '"D2: Gate" needs "key", which cannot be brought there from "B2". Let the seeker keep it.',
    );
  });

  it("is something that every seeker picks up on the way", async () => {
    const cells = "\n## C2\nadds: mud\n## D2: Ballroom\nexcluded by: mud";
    expect(reasonFor("unwinnable", await checkMaze(["#####", "#S.G#", "#####"], cells))).toBe(
      '"D2: Ballroom" is shut to a seeker with "mud". Give them a way to be rid of it.',
    );
  });

  it("is two things that can each be had, but never together", async () => {
    const report = await checkBook(`
      ## Market
      - [Buy bread](#baker)
      - [Buy cheese](#dairy)
      - [Eat](#picnic)
      ## Baker
      adds: bread
      removes: cheese

      - [Back](#market)
      ## Dairy
      adds: cheese
      removes: bread

      - [Back](#market)
      ## Picnic
      requires: bread, cheese
      ending: win`);
    expect(reasonFor("unwinnable", report)).toBe(
      '"Picnic" asks for more than a seeker can manage at once. Ask for less.',
    );
  });

  it("is a condition that never holds", async () => {
    const report = await checkBook(`
      ## Hall
      - {if not first visit} [Leave](#street)
      ## Street
      ending: win`);
    expect(reasonFor("unwinnable", report)).toBe(
      'The choice "Leave" is never on offer by then. Loosen its condition.',
    );
  });

  it("is a misspelt link", async () => {
    const report = await checkBook(`
      ## Hall
      - [Leave](#stret)
      ## Street
      ending: win`);
    expect(reasonFor("unwinnable", report)).toBe(
      'The choice "Leave" leads to no page. Mend its link.',
    );
  });

  it.each([
    ["a wall", "#S#G#"],
    ["a trap", "#STG#"],
  ])("is %s across the only way", async (_barrier, row) => {
    expect(reasonFor("unwinnable", await checkMaze(["#####", row, "#####"]))).toBe(
      "Walls or traps block every way there. Open one in the drawing.",
    );
  });

  it("is a locked door, however far from the start", async () => {
    const corridor = ["###", "#S#", ...Array(6000).fill("#.#"), "#G#", "###"];
    const report = await checkMaze(corridor, "\n## B6003: Gate\nrequires: key");
    expect(reasonFor("unwinnable", report)).toContain('"B6003: Gate" needs "key"');
  });
});

describe("the reason for a soft-lock", () => {
  it("names what was lost, and where", async () => {
    const report = await checkMaze(
      ["#####", "#TSG#", "#####"],
      `
      ## B2
      removes: lamp
      ## C2
      adds once: lamp
      ## D2: Tunnel
      requires: lamp`,
    );
    expect(findingWithCode(report, "soft-lock")?.message).toBe(
      'After "West", in "C2", no ending can be reached. "D2: Tunnel" needs "lamp", which is lost in "B2". Let the seeker keep it, or find it again.',
    );
  });

  it("names the item that was missed, and ignores a door that leads to no ending", async () => {
    const report = await checkBook(`
      ## Barn
      - [Take the rope](#hook)
      - [Jump](#well)
      ## Hook
      adds: rope

      - [Jump](#well)
      ## Well
      - [Wait](#well)
      - [Open the grating](#drain)
      - [Climb out](#yard)
      ## Drain
      requires: spanner

      - [Back](#well)
      ## Yard
      requires: rope`);
    expect(reasonFor("soft-lock", report)).toBe(
      '"Yard" needs "rope", which is in "Hook", out of reach by then. Add a way there, or let nobody come this far without it.',
    );
  });

  it("gives first the reason that the last move caused", async () => {
    const report = await checkBook(`
      ## Bank
      - [Fly](#sky)
      - [Knock](#inn)
      - [Wade](#river)
      ## River
      adds: soaked

      - [Back](#bank)
      ## Sky
      requires: wings
      ## Inn
      excluded by: soaked`);
    expect(reasonFor("soft-lock", report)).toMatch(/^"Inn" is shut .* "Sky" needs "wings"/);
  });
});
