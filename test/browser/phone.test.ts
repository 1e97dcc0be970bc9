import { describe, expect, it } from "vitest";
import { gameOf, themedMaze } from "../support/games.js";
import { startMatchSite } from "../support/matches.js";
import { startSite } from "../support/site.js";
import { CHROMIUM, joinAndOpen, PHONE, press, useChromium } from "./chromium.js";

const STORY = "A long way down the page.\n\n".repeat(30);

const quizWith = (settings) =>
  gameOf(
    `# Quiz\n\n## Gate\nquestion: 2+2?\n${settings}\nhint: Count.\n\n${STORY}- [On](#end)\n\n## End\nending: win\n`,
  );

async function isInView(tab, selector) {
  const { y, height } = await tab.locator(selector).first().boundingBox();
  return y >= 0 && y + height <= tab.viewportSize().height;
}

describe.skipIf(!CHROMIUM)("on a phone with no JavaScript", () => {
  const openTab = useChromium();

  async function type(tab, text) {
    await tab.locator("#field-answer").fill(text);
    const send = tab.getByRole("button", { name: "Answer" });
    await Promise.all([tab.waitForEvent("load"), send.click()]);
  }

  it.each([
    ["typed", "answer: 4", type],
    ["picked", "option: 4\noption: 5\nanswer: 4", (tab, text) => press(tab, "answer", text)],
  ])(
    "the field of a %s answer stays in view, with its verdict or hint",
    async (_, settings, answer) => {
      const tab = await openTab({ viewport: PHONE });
      await joinAndOpen(tab, (await startSite([quizWith(settings)])).address, "Quiz");
      await answer(tab, "5");
      await expect.poll(() => isInView(tab, ".fault")).toBe(true);
      expect(await isInView(tab, "[name=answer]")).toBe(true);
      await press(tab, "command", "hint");
      await expect.poll(() => isInView(tab, ".question .callout")).toBe(true);
      expect(await isInView(tab, "[name=answer]")).toBe(true);
      await answer(tab, "4");
      expect(await isInView(tab, ".cheer-right")).toBe(true);
    },
  );

  it("a question shows whole, and a right answer opens its doors unless motion is reduced", async () => {
    const tab = await openTab({ viewport: PHONE });
    const game = themedMaze("space");
    await joinAndOpen(tab, (await startSite([game])).address, game.title);
    await press(tab, "move", "east");
    for (const part of [".question-count", "legend", ".tiles"])
      expect(await isInView(tab, part), part).toBe(true);
    await press(tab, "answer", "7/8");
    for (const part of [".cheer-right", ".feedback", ".compass .primary.east"])
      expect(await isInView(tab, part), part).toBe(true);

    const animation = () =>
      tab
        .locator(".room-gate")
        .first()
        .evaluate((gate) => getComputedStyle(gate).animationName);
    expect(await animation()).toBe("slide-open");
    await tab.emulateMedia({ reducedMotion: "reduce" });
    expect(await animation()).toBe("none");
  });

  it("held sideways, the cavern shows its text and its moves", async () => {
    const tab = await openTab({ viewport: { width: PHONE.height, height: PHONE.width } });
    await joinAndOpen(tab, (await startSite()).address, "The OOP Cavern");
    for (const part of ["h1", ".prose p", ".compass"])
      expect(await isInView(tab, part), part).toBe(true);
  });

  it("the computer's reply arrives with no extra tap", async () => {
    const tab = await openTab({ viewport: PHONE });
    await joinAndOpen(tab, (await startMatchSite()).address, "Quoridor");
    await tab.getByLabel("The computer: medium").check();
    await tab.getByRole("button", { name: "Start the match" }).click();
    await tab.locator('button[value="e2"]').click();
    await tab.getByRole("heading", { name: /^Black (moved|placed)/ }).waitFor();
    expect(await tab.locator(".status p").innerText()).toBe("Your turn.");
  });
});
