import { describe, expect, it } from "vitest";
import { drawMap } from "../../../src/checker/map/draw-map.js";
import { CHROMIUM, useChromium } from "../../browser/chromium.js";
import { gameNamed, PRINTABLE } from "./maps.js";

const UNPRINTABLE = ["a\0\x1b\x7fb", "\ud800 \uffff", "long".repeat(100_000)];

describe.skipIf(!CHROMIUM)("a map in Chromium", () => {
  const openTab = useChromium();

  it("is well-formed XML, whatever the names", async () => {
    const tab = await openTab({ javaScriptEnabled: true });
    for (const name of [...PRINTABLE, ...UNPRINTABLE]) {
      const errors = await tab.evaluate(
        (svg) =>
          new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("parsererror")
            .length,
        await drawMap(gameNamed(name)),
      );
      expect(errors).toBe(0);
    }
  });
});
