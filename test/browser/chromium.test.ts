import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { CAVERN_TRAP, CAVERN_WIN } from "../support/cavern.js";
import { startSite } from "../support/site.js";
import {
  CHROMIUM,
  CLASSROOM_HOST,
  DESKTOP,
  endingOf,
  joinAndOpen,
  PHONE,
  press,
  pressAccessKey,
  stateOf,
  useChromium,
  walk,
} from "./chromium.js";

const CAVERN = "The OOP Cavern";

/** The text of each matching element that is not wholly on the screen. */
async function outOfView(tab: Page, selector: string): Promise<string[]> {
  const { width = 0, height = 0 } = tab.viewportSize() ?? {};
  const elements = await tab.locator(selector).all();
  const missed = elements.length > 0 ? [] : [`nothing matches ${selector}`];
  for (const element of elements) {
    const box = await element.boundingBox();
    const inside = box && box.x >= 0 && box.y >= 0;
    const fits = inside && box.x + box.width <= width && box.y + box.height <= height;
    if (!fits) missed.push(await element.innerText());
  }
  return missed;
}

describe.skipIf(!CHROMIUM)("in Chromium with JavaScript off", () => {
  const openTab = useChromium();

  async function enterCavern(viewport = DESKTOP): Promise<Page> {
    const tab = await openTab({ viewport });
    await joinAndOpen(tab, (await startSite()).address, CAVERN);
    return tab;
  }

  it("wins the cavern on a phone, by way of a trap, with every move in reach", async () => {
    const tab = await enterCavern(PHONE);
    for (const move of `${CAVERN_TRAP} ${CAVERN_WIN}`.split(" ")) {
      expect(await outOfView(tab, "button[name=move]")).toEqual([]);
      await press(tab, "move", move);
    }
    expect(await endingOf(tab)).toBe("win");
    const tally = await tab.locator(".tally li").allTextContents();
    expect(tally).toEqual(["17 moves", "1 trap", "8 of 8 principles"]);
  });

  it("keeps the compass and the map in view on a desktop, beside a long lesson", async () => {
    const tab = await enterCavern();
    await walk(tab, "south west south east east");
    expect(await outOfView(tab, ".compass, .chart")).toEqual([]);
  });

  it("never hides the focused element behind the docked compass", async () => {
    const tab = await enterCavern(PHONE);
    await walk(tab, "south");
    const dock = await tab.locator(".controls").boundingBox();
    await tab.getByRole("button", { name: "West" }).focus();
    const quests = ["Solid Ground", "Side Passages", "The Hard Way"].map(
      (name) => `Accept ${name}`,
    );
    const kit = ["Open the quest log", "Open the notebook", "Restart", "Behind the scenes"];
    for (const label of [...quests, ...kit, "All games", "Quest log", "Not you?"]) {
      await tab.keyboard.press("Tab");
      const focused = tab.locator(":focus");
      const { y = Infinity, height = 0 } = (await focused.boundingBox()) ?? {};
      expect(await focused.textContent()).toBe(label);
      expect(y + height).toBeLessThanOrEqual(dock?.y ?? 0);
    }
  });

  it("moves by access key", async () => {
    const tab = await enterCavern();
    await pressAccessKey(tab, "s");
    expect(await stateOf(tab)).toBe("B2");
  });

  it("makes no move on refresh or on Back", async () => {
    const tab = await enterCavern();
    await walk(tab, "south west south");
    await tab.reload();
    expect(await stateOf(tab)).toBe("A3");
    await tab.goBack();
    await tab.reload();
    expect(await stateOf(tab)).toBe("A3");
    await walk(tab, "east");
    expect(await stateOf(tab)).toBe("B3");
  });

  it("brings a second tab up to date instead of making its stale move", async () => {
    const first = await enterCavern();
    await walk(first, "south west");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await walk(first, "south");
    await walk(second, "north");
    expect(await stateOf(second)).toBe("A3");
    expect(await second.locator(".news").innerText()).toContain("no move was made");
  });

  it("plays over plain HTTP at a classroom's address, loading everything from there", async () => {
    const address = new URL((await startSite()).address);
    address.hostname = CLASSROOM_HOST;
    const tab = await openTab();
    const trouble: string[] = [];
    tab.on("requestfailed", (request) => trouble.push(request.url()));
    tab.on("response", (response) => {
      const local = response.url().startsWith(address.href);
      if (!local || response.status() >= 400) trouble.push(response.url());
    });

    await joinAndOpen(tab, address.href, CAVERN);
    await walk(tab, "south");
    expect([await stateOf(tab), trouble]).toEqual(["B2", []]);
  });

  it("plays without the stylesheet", async () => {
    const tab = await openTab({ viewport: PHONE });
    await tab.route("**/style.css*", (route) => route.abort());
    await joinAndOpen(tab, (await startSite()).address, CAVERN);
    await walk(tab, "south west");
    expect(await stateOf(tab)).toBe("A2");
  });
});
