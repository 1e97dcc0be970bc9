import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { textWidth, wrapText } from "../../../src/checker/map/caption.js";
import { drawMap } from "../../../src/checker/map/draw-map.js";
import { Html } from "../../support/html.js";
import { gameNamed, PRINTABLE, textsIn } from "./maps.js";

describe("the text on a map", () => {
  it.each(PRINTABLE)("shows %j as it was written", async (name) => {
    const map = new Html(await drawMap(gameNamed(name)));
    expect(textsIn(map).filter((words) => words === name)).toHaveLength(3);
    const tags = ["svg", "title", "desc", "defs", "g", "path", "rect", "circle", "text", "use"];
    const expected = tags.reduce((sum, tag) => sum + map.all(tag).length, 0);
    expect(map.first("body")?.all("*")).toHaveLength(expected);
    for (const use of map.all("use")) expect(use.attribute("href")).toMatch(/^#\w+$/);
  });

  it("cuts a long name short", async () => {
    expect((await drawMap(gameNamed("long".repeat(100_000)))).length).toBeLessThan(5_000);
  });

  it("breaks lines at spaces, and marks what is left out", () => {
    expect(wrapText("one two six ten", 10, 45, 2)).toEqual(["one two", "six ten"]);
    expect(wrapText("one two six ten", 10, 45, 1)).toEqual(["one tw…"]);
  });

  it("keeps every line within its width", () => {
    const fits = (words: string) =>
      wrapText(words, 12, 100, 3).every((line) => textWidth(line, 12) <= 100.01);
    fc.assert(fc.property(fc.string({ unit: "grapheme", maxLength: 60 }), fits));
  });
});
