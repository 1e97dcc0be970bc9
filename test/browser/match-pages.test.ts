import { describe, expect, it } from "vitest";
import { startMatchSite } from "../support/matches.js";
import { AUDIT_TAB, accessFaults, markupFaults } from "./audit.js";
import { CHROMIUM, useChromium } from "./chromium.js";
import { MATCH_EXAMPLES } from "./match-examples.js";

const examples = Object.entries(MATCH_EXAMPLES);

it.each(examples)("the markup of %s is valid, and has no script", async (_, reach) => {
  expect(await markupFaults(await reach(await startMatchSite()))).toEqual([]);
});

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const openTab = useChromium();

  it.each(examples)("%s fits a phone, and passes axe in light and dark", async (_, reach) => {
    expect(
      await accessFaults(await openTab(AUDIT_TAB), await reach(await startMatchSite())),
    ).toEqual([]);
  });
});
