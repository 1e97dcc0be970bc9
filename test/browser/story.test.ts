import { describe, expect, it } from "vitest";
import type { Node } from "../../src/engine/node.js";
import { startSite } from "../support/site.js";
import { BR, field, fresh, move, storyPage } from "../support/story-page.js";
import { CHROMIUM, joinAndOpen, PHONE, useChromium } from "./chromium.js";
import { story } from "./example-stories.js";
import { activate, browse, follow, joinAs, LYNX } from "./lynx.js";

const BETWEEN_MOVES: Node[] = [move("back", "Back"), field("line"), move("go", "Onward")];
const awkwardPage = storyPage(BETWEEN_MOVES, { passage: " The  quay\u00a0門 " });

describe.skipIf(!CHROMIUM)("a story in Chromium with JavaScript off", () => {
  const openTab = useChromium();

  async function reading(game = story, viewport = PHONE) {
    const tab = await openTab({ viewport });
    await joinAndOpen(tab, (await startSite([game])).address, game.title);
    return tab;
  }

  it("makes the move after a field when Enter is pressed in it", async () => {
    const tab = await reading(awkwardPage);
    expect(await tab.locator(".story").getByRole("button").count()).toBe(2);
    await tab.getByRole("textbox").fill("Ada");
    await Promise.all([tab.waitForEvent("load"), tab.keyboard.press("Enter")]);
    expect(await tab.locator(".prose").innerText()).toContain('Sent go with {"answer":"Ada"}');
  });

  it("opens at the fresh part, however far down it is", async () => {
    const tab = await reading(storyPage([...Array(80).fill(BR), fresh("New"), move("go", "Go")]));
    await tab.locator(":focus").waitFor();
    const box = await tab.getByText("New", { exact: true }).boundingBox();
    expect(box?.y).toBeLessThan(PHONE.height);
    await tab.keyboard.press("Tab");
    expect(await tab.locator(":focus").innerText()).toBe("Go");
  });

  it("fits a screen of 320 px, and shows an embedded picture", async () => {
    const tab = await reading(story, { width: 320, height: 568 });
    expect(await tab.evaluate("document.documentElement.scrollWidth")).toBe(320);
    expect(await tab.evaluate("document.images[0].naturalWidth")).toBeGreaterThan(0);
  });
});

describe.skipIf(!LYNX)("a story in lynx", () => {
  async function reading(...steps: (readonly string[])[]) {
    const { address } = await startSite([awkwardPage]);
    return browse(address, joinAs("Ada"), follow(awkwardPage.title), ...steps);
  }

  it("shows each move once", async () => {
    expect((await reading()).match(/\(go\)/g)).toHaveLength(1);
  });

  it("goes from a field to the move after it with Enter", async () => {
    const page = await reading(["Down Arrow", "Down Arrow", "A"], activate(), activate());
    expect(page).toContain('Sent go with {"answer":"A"}');
  });
});
