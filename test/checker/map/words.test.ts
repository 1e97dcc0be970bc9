import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawMap } from "../../../src/checker/map/draw-map.js";
import { widthOf, wrap } from "../../../src/checker/map/lettering.js";
import type { IGame } from "../../../src/index.js";
import { CHROMIUM, useChromium } from "../../browser/chromium.js";
import { Html } from "../../support/html.js";
import { wordsIn } from "./maps.js";

const PRINTABLE = ['"a" -> b; }', "\\N \\G \\", "<script>x</script>", "&amp; ]]>", "鍵 مفتاح 🗝️"];
const UNPRINTABLE = ["a\0\x1b\x7fb", "\ud800 \uffff", "long".repeat(100_000)];

/** A game whose title, State and move all have this name. */
function named(name: string): IGame<number> {
  const moves = [{ id: "go", label: name }];
  const scene = () => ({ title: name, body: [], moves });
  const start = () => ({ progress: 0 });
  const stateOf = () => ({ id: name, moves: () => moves, scene, handle: start });
  return { id: "named", title: name, start, restore: start, stateOf };
}

describe("an author's words on a map", () => {
  it.each(PRINTABLE)("shows %j as it was written", async (name) => {
    const map = new Html(await drawMap(named(name)));
    expect(wordsIn(map).filter((words) => words === name)).toHaveLength(3);
    const tags = ["svg", "title", "desc", "defs", "g", "path", "rect", "circle", "text", "use"];
    const expected = tags.reduce((sum, tag) => sum + map.all(tag).length, 0);
    expect(map.first("body")?.all("*")).toHaveLength(expected);
    for (const use of map.all("use")) expect(use.attribute("href")).toMatch(/^#\w+$/);
  });

  it("cuts a long name short", async () => {
    expect((await drawMap(named("long".repeat(100_000)))).length).toBeLessThan(5_000);
  });

  it("breaks lines at spaces, and marks what is left out", () => {
    expect(wrap("one two six ten", 10, 45, 2)).toEqual(["one two", "six ten"]);
    expect(wrap("one two six ten", 10, 45, 1)).toEqual(["one tw…"]);
  });

  it("keeps every line within its room", () => {
    const fits = (words: string) =>
      wrap(words, 12, 100, 3).every((line) => widthOf(line, 12) <= 100.01);
    fc.assert(fc.property(fc.string({ unit: "grapheme", maxLength: 60 }), fits));
  });
});

describe.skipIf(!CHROMIUM)("a map in Chromium", () => {
  const openTab = useChromium();

  it("is well-formed XML, whatever the names", async () => {
    const tab = await openTab({ javaScriptEnabled: true });
    for (const name of [...PRINTABLE, ...UNPRINTABLE]) {
      const errors = await tab.evaluate(
        (svg) =>
          new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("parsererror")
            .length,
        await drawMap(named(name)),
      );
      expect(errors).toBe(0);
    }
  });
});
