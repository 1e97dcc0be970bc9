import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import type { Page as Tab } from "playwright-core";
import { describe, expect, it } from "vitest";
import type { Page } from "../support/client.js";
import { createMatchAs, startMatchSite, takeSeat } from "../support/matches.js";
import { CHROMIUM, endingOf, PHONE, press, useChromium, walk } from "./chromium.js";
import { browse, follow, joinAs, LYNX } from "./lynx.js";

const ONE_FROM_WINNING = "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6";

/** White's pages: to move, with a wall in hand, and waiting. */
async function boardPages(): Promise<Page[]> {
  const { seeker } = await startMatchSite();
  const [ada, bo] = [await seeker("Ada"), await seeker("Bo")];
  const path = await createMatchAs(ada, "quoridor", { seat: "0", moves: "e2 e8 e3h c6v" });
  await takeSeat(bo, path);
  return [await ada.open(path), await ada.walk("take-wall"), await ada.walk("a1h")];
}

async function join(tab: Tab, address: string, name: string): Promise<void> {
  await tab.goto(address);
  await tab.getByLabel("Seeker name").fill(name);
  await tab.getByRole("button", { name: "Join" }).click();
  await tab.goto(`${address}/play/quoridor`);
}

async function type(tab: Tab, move: string): Promise<void> {
  const field = tab.getByLabel("Or type a move");
  await field.fill(move);
  await Promise.all([tab.waitForEvent("load"), field.press("Enter")]);
}

it("draws the board in valid markup", async () => {
  const validator = new HtmlValidate({ root: true, extends: ["html-validate:recommended"] });
  for (const { html } of await boardPages()) {
    const { results } = await validator.validateString(html);
    expect(results.flatMap(({ messages }) => messages.map(({ message }) => message))).toEqual([]);
  }
});

describe.skipIf(!CHROMIUM)("Quoridor in Chromium", () => {
  const openTab = useChromium();

  it("is played to the end on two devices", { timeout: 120_000 }, async () => {
    const { address } = await startMatchSite();
    const [white, black] = [await openTab({ viewport: PHONE }), await openTab()];
    await join(white, address, "Ada");
    await white.getByRole("radio", { name: "White" }).check();
    await white.getByRole("button", { name: "Start the match" }).click();
    await join(black, address, "Bo");
    await press(black, "command", "join");

    await white.reload();
    await walk(white, "take-wall turn-wall a1v");
    await black.reload();
    await type(black, "e7");
    expect(await black.locator("main").innerText()).toContain("cannot reach e7");
    await type(black, "e8");
    for (const [index, move] of "d1 e7 d2 e6 d3 e5 d4 e4 d5 e3 d6 e2 d7 e1".split(" ").entries()) {
      const tab = index % 2 === 0 ? white : black;
      await tab.reload();
      await press(tab, "move", move);
    }

    await white.reload();
    expect([await endingOf(white), await endingOf(black)]).toEqual(["lose", "win"]);
    expect(await white.locator("main").innerText()).toContain("Walls: a1v.");
  });

  it("fits a phone, and passes axe in light and dark", { timeout: 120_000 }, async () => {
    // axe-core is a script, so it needs a tab in which scripts can run.
    const tab = await openTab({ javaScriptEnabled: true, bypassCSP: true, viewport: PHONE });
    for (const { response, html } of await boardPages()) {
      await tab.route(response.url, (route) =>
        route.fulfill({ contentType: "text/html", body: html }),
      );
      await tab.goto(response.url);
      await tab.evaluate(axe.source);
      expect(await tab.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
      expect((await tab.locator(".pawn.white").boundingBox())?.width).toBeGreaterThan(38);
      for (const colorScheme of ["light", "dark"] as const) {
        await tab.emulateMedia({ colorScheme });
        const { violations } = await tab.evaluate<axe.AxeResults>("axe.run()");
        expect(violations.map(({ id }) => id)).toEqual([]);
      }
    }
  });
});

describe.skipIf(!LYNX)("Quoridor in lynx", () => {
  /** Takes White's seat in a match that Bo has made, and presses these buttons. */
  async function playInLynx(moves: string, buttons: string): Promise<string> {
    const { address, seeker } = await startMatchSite();
    await createMatchAs(await seeker("Bo"), "quoridor", { seat: "1", moves });
    const takeTheSeat = [joinAs("Ada"), follow("Quoridor"), follow("join")];
    return browse(address, ...takeTheSeat, ...buttons.split(" ").map(follow));
  }

  it("places a wall, and shows it on a board of plain characters", async () => {
    const page = await playInLynx("", "take-wall turn-wall e1v");
    expect(page).toContain("White placed a wall at e1v");
    expect(page).toContain("2 . . . . . | . . . . 1 . . . . W | . . . .");
  });

  it("wins a match", async () => {
    const page = await playInLynx(ONE_FROM_WINNING, "e9");
    expect(page).toContain("White is on e9, the goal");
  });
});
