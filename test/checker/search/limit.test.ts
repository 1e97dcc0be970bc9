import { describe, expect, it } from "vitest";
import { check } from "../../../src/index.js";
import { hubWithThief } from "../../bench/key-hub.js";
import { gameOf } from "../../support/games.js";
import { checkBook, moveIdsOf, summariseFindings, times } from "../checked.js";

/** Fifty pages in a row, and then a win. */
const ROAD = `${times(50, (n) => `\n## Mile ${n}\n- [Walk](#mile-${n + 1})`)}\n## Mile 51\nending: win`;

describe("a search with a limit", () => {
  const hub = gameOf(hubWithThief(3));

  it("is complete if the limit is exactly the number of states", async () => {
    expect(await check(hub, { limit: 22 })).toMatchObject({ verdict: "sound", states: 22 });
  });

  it("is unproven if the limit is one less, and says why", async () => {
    expect(await check(hub, { limit: 21 })).toMatchObject({
      verdict: "unproven",
      states: 21,
      shortest: null,
      findings: [],
      gaps: [expect.stringContaining("limit of 21 states")],
    });
  });

  it("gives a win that it has found, and is still unproven", async () => {
    const report = await checkBook(`\n## Home\n- [Drive](#mile-51)\n- [Walk](#mile-1)${ROAD}`, {
      limit: 10,
    });
    expect([report.verdict, moveIdsOf(report.shortest)]).toEqual(["unproven", "drive"]);
  });

  it("does not report a nearer loss as the shortest win", async () => {
    const pages = `\n## Home\n- [Stay](#bed)\n- [Walk](#mile-1)\n## Bed\nending: lose${ROAD}`;
    expect(await checkBook(pages, { limit: 10 })).toMatchObject({ shortest: null, findings: [] });
  });

  it("still reports mistakes in the text, and faults that it has fully explored", async () => {
    const pages = `
      ## Home
      - [Walk](#mile-1)
      - [Fly](#moon)
      - [Jump](#pit)
      ## Pit
      - {if rope} [Climb](#home)
      ## Attic
      - [Go down](#home)${ROAD}`;
    const report = await checkBook(pages, { limit: 10 });
    expect(report.verdict).toBe("flawed");
    expect(summariseFindings(report)).toEqual([
      "broken-link at Home",
      "soft-lock at Pit by jump",
      "dead-end at Pit by jump",
      "never-granted at Pit",
    ]);
  });

  it.each([0, 1.5, Number.NaN, Number.POSITIVE_INFINITY])("refuses the limit %d", async (limit) => {
    await expect(check(hub, { limit })).rejects.toThrow(RangeError);
  });
});
