import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check, loadGames } from "../../src/index.js";
import { findCorpus } from "../support/needs.js";

const corpus = findCorpus("mazes");

describe.skipIf(!corpus)("the contest mazes", () => {
  const table = corpus ? readFileSync(join(corpus, "expected.tsv"), "utf8") : "";
  const rows = table.trim().split("\n").slice(1);

  it.each(rows.map((row) => row.split("\t")))(
    "%s gets the verdict and the shortest win that the corpus expects",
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
