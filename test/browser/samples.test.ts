import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page as Tab } from "playwright-core";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { packagePath } from "../../src/runtime/package-path.js";
import { scratchFolder } from "../support/folders.js";
import { moves, type RouteStep, SAMPLE_WINS } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { CHROMIUM, endingOf, joinAndOpen, PHONE, press, useChromium } from "./chromium.js";

const EXAMPLE_WINS: Record<string, readonly RouteStep[]> = {
  cellar: moves("south south east east east west west west north north east east south east north"),
  "drowned-bell": [
    ...moves("walk-out-to-the-tower try-the-vestry"),
    { answer: "Twelve." },
    ...moves("go-back-to-the-nave lower-yourself-through-the-hatch haul-yourself-out"),
    ...moves("climb-the-stairs tie-on-the-rope-and-pull"),
  ],
};

async function take(tab: Tab, step: RouteStep): Promise<void> {
  if ("move" in step) return press(tab, "move", step.move);
  const question = tab.locator(".question");
  const has = async (selector: string) => (await question.locator(selector).count()) > 0;
  if (await has("button.tile")) return press(tab, "answer", step.answer);
  if (await has("input[type=text]")) {
    await question.getByRole("textbox").fill(step.answer);
    // Enter must send the answer, and not ask for a hint.
    await Promise.all([tab.waitForEvent("load"), tab.keyboard.press("Enter")]);
    return;
  }
  for (const [index, name] of step.answer.split("\n").entries()) {
    if (await has("select")) await question.getByRole("combobox").nth(index).selectOption(name);
    else await question.getByRole("checkbox", { name, exact: true }).check();
  }
  const send = question.getByRole("button", { name: "Answer" });
  await Promise.all([tab.waitForEvent("load"), send.click()]);
}

describe.skipIf(!CHROMIUM)("in Chromium with JavaScript off", () => {
  const openTab = useChromium();

  it.each([
    ...Object.entries(EXAMPLE_WINS).map((win) => [...win, "test/examples"] as const),
    ...Object.entries(SAMPLE_WINS).map((win) => [...win, "data/samples"] as const),
  ])("%s is won", async (id, route, folder) => {
    const { games } = await loadGames(packagePath(`${folder}/${id}.md`));
    const tab = await openTab({ viewport: PHONE });
    await joinAndOpen(tab, (await startSite(games)).address, games[0]?.title ?? "");
    for (const step of route) await take(tab, step);
    expect(await endingOf(tab)).toBe("win");
  });
});

describe.skipIf(!CHROMIUM)("in Chromium with JavaScript on", () => {
  const openTab = useChromium();

  it("a script in a game's SVG picture does not run, even opened on its own", async () => {
    const folder = scratchFolder();
    const script = "document.querySelector('title').textContent = 'ran'";
    const svg = `<svg xmlns="http://www.w3.org/2000/svg"><title>inert</title><script>${script}</script></svg>`;
    writeFileSync(join(folder, "a.svg"), svg);
    writeFileSync(join(folder, "tale.md"), "## Hall\n\n![A picture](a.svg)");
    const { address } = await startSite((await loadGames(folder)).games);
    const tab = await openTab({ javaScriptEnabled: true });
    await tab.goto(`${address}/play/tale/pictures/a.svg`);
    expect(await tab.title()).toBe("inert");
  });
});
