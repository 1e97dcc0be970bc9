import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BUILT_IN_GAMES } from "../../src/catalogue/built-in.js";
import { check, loadGames } from "../../src/index.js";
import { packagePath } from "../../src/runtime/package-path.js";
import { findCorpus } from "../support/needs.js";
import { sceneAfter, shortestWay } from "../support/routes.js";

const samples = await loadGames(packagePath("data/samples"));

describe("the games that we ship", () => {
  const games = [...BUILT_IN_GAMES, ...samples.games].filter(({ id }) => id !== "light-switch");

  it.each(games)("include $id, which is sound with no warning", async (game) => {
    const { verdict, findings } = await check(game);
    expect(verdict).toBe("sound");
    expect(findings.filter(({ severity }) => severity !== "note")).toEqual([]);
    expect(sceneAfter(game, await shortestWay(game)).ending).toBe("win");
  });
});

const corpus = findCorpus("mazes");

describe.skipIf(!corpus)("the contest mazes", () => {
  const table = corpus ? readFileSync(join(corpus, "expected.tsv"), "utf8") : "";
  const rows = table.trim().split("\n").slice(1);

  it.each(rows.map((row) => row.split("\t")))(
    "%s",
    async (file = "", _columns, _rows, shortest) => {
      const [maze] = (await loadGames(join(corpus ?? "", file))).games;
      const report = maze && (await check(maze));
      if (shortest === "unmarked") {
        expect(maze).toBeUndefined();
      } else if (shortest === "unwinnable") {
        expect(report?.findings.map(({ code }) => code)).toContain("unwinnable");
      } else {
        expect([report?.verdict, report?.shortest?.length]).toEqual(["sound", Number(shortest)]);
      }
    },
  );
});
