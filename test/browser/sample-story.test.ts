import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { packagePath } from "../../src/runtime/package-path.js";
import { startSite } from "../support/site.js";
import { CHROMIUM, endingOf, joinAndOpen, PHONE, useChromium, walk } from "./chromium.js";
import { activate, browse, fillIn, follow, joinAs, LYNX } from "./lynx.js";

const { games } = await loadGames(packagePath("data/samples/the-spare-hour.twee"));

const TITLE = "The Spare Hour";

/** The moves from the signing of the book to the puzzle. */
const ERRAND = [
  "a-label take-the-jar-and-go",
  "follow-the-smell-of-bread open-window shut-the-window-and-move-the-bowl-beside",
  "go-back-to-the-square go-down-to-the-station give-her-the-bun",
  "go-back-to-the-square turn-into-pump-lane pass-him-the-signal-lamp",
  "go-back-to-the-square climb-the-tower read-the-plate-under-the-funnel",
].join(" ");

describe(TITLE, () => {
  it("says what it is on its card", () => {
    expect(games[0]?.blurb).toMatch(/^A Twine story of \d+ passages\.$/);
  });

  describe.skipIf(!CHROMIUM)("in Chromium with JavaScript off", () => {
    const openTab = useChromium();

    it("is won, after a wrong try at its puzzle", async () => {
      const tab = await openTab({ viewport: PHONE });
      await joinAndOpen(tab, (await startSite(games)).address, TITLE);
      await walk(tab, "sign-the-book");
      await tab.getByRole("textbox").fill("Zoë");
      await Promise.all([tab.waitForEvent("load"), tab.keyboard.press("Enter")]);
      await walk(tab, `${ERRAND} pour try-again`);
      await tab.getByRole("combobox").first().selectOption("the stationmaster's");
      await walk(tab, "pour cover-your-ears");
      expect(await endingOf(tab)).toBe("win");
      expect(await tab.locator(".prose").innerText()).toContain("by Zoë, Assistant Timekeeper");
    });
  });

  it.skipIf(!LYNX)("is won in lynx", async () => {
    const { address } = await startSite(games);
    const pickSecond = ["Down Arrow", ...activate(), "Down Arrow", ...activate()];
    const page = await browse(
      address,
      ...[joinAs("Ada"), follow(TITLE), follow("sign-the-book")],
      ...[fillIn(" Hood"), activate(), ...ERRAND.split(" ").map(follow)],
      ...[pickSecond, follow("pour"), follow("cover-your-ears")],
    );
    expect(page).toContain("by Robin Hood, Assistant Timekeeper");
    expect(page).toContain("You have won!");
  });
});
