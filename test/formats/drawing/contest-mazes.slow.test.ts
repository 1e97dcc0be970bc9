import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { looksLikeDrawing, readDrawing } from "../../../src/formats/drawing/read-drawing.js";
import { decodeText } from "../../../src/formats/text.js";
import { findCorpus } from "../../support/needs.js";
import { shortestRoute } from "./route.js";

const textOf = (path: string) => decodeText(readFileSync(path)).value ?? "";

const corpus = findCorpus("mazes");

describe.skipIf(!corpus)("the contest mazes", () => {
  const table = corpus ? textOf(join(corpus, "expected.tsv")).trim().split("\n").slice(1) : [];

  it.each(table.map((row) => row.split("\t")))("%s", (file = "", columns, rows, shortest) => {
    const text = textOf(join(corpus ?? "", file));
    const { value, problems } = readDrawing(text);
    expect(looksLikeDrawing(text)).toBe(true);
    if (shortest === "unmarked") {
      expect(problems).toMatchObject([{ message: expect.stringMatching(/no start and no goal/) }]);
      return;
    }
    expect(problems).toEqual([]);
    expect(value).toMatchObject({ columns: Number(columns), rows: Number(rows) });
    expect(String((value && shortestRoute(value)) ?? "unwinnable")).toBe(shortest);
  });
});
