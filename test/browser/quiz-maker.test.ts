import { describe, expect, it } from "vitest";
import { CELLS } from "../editor/quiz-site.js";
import { PASSWORD, serveSchool } from "../support/admin.js";
import { CHROMIUM, endingOf, PHONE, press, stateOf, useChromium } from "./chromium.js";

const RIGHT_OPTION = /^(Lima|five|Whale)$/;
const OPPOSITES = { north: "south", east: "west", south: "north", west: "east" };
const CLOCKWISE = Object.keys(OPPOSITES);

const click = (tab, control) => Promise.all([tab.waitForEvent("load"), control.click()]);

/** Keeps one hand on the wall, which leads through any maze that has no loops. */
async function followTheWall(tab): Promise<number> {
  let [back, answered] = ["north", 0];
  while (!(await endingOf(tab))) {
    const right = tab.getByRole("button", { name: RIGHT_OPTION });
    if ((await right.count()) > 0) {
      await click(tab, right);
      answered++;
    }
    const open = await tab
      .locator('button[name="move"]:enabled')
      .evaluateAll((all) => all.map(({ value }) => value));
    const turns = [1, 2, 3, 4].map((turn) => CLOCKWISE[(CLOCKWISE.indexOf(back) + turn) % 4]);
    const [way, before] = [turns.find((one) => open.includes(one)), await stateOf(tab)];
    await press(tab, "move", way);
    expect(await stateOf(tab)).not.toBe(before);
    back = OPPOSITES[way];
  }
  return answered;
}

describe.skipIf(!CHROMIUM)("with no JavaScript", { timeout: 120_000 }, () => {
  const openTab = useChromium();

  it("a teacher turns pasted cells into a maze in three clicks, and a pupil wins it", async () => {
    const { address } = await serveSchool();
    const teacher = await openTab();
    await teacher.goto(`${address}/admin`);
    await teacher.locator('input[name="password"]').fill(PASSWORD);
    await Promise.all([teacher.waitForEvent("load"), teacher.keyboard.press("Enter")]);

    await click(teacher, teacher.getByRole("link", { name: "Make a maze from a quiz" }));
    await teacher.getByLabel("Paste your questions").fill(CELLS);
    await click(teacher, teacher.getByRole("button", { name: "Read the questions" }));
    await click(teacher, teacher.getByRole("button", { name: "Make the maze" }).first());

    const pupil = await openTab({ viewport: PHONE });
    await pupil.goto(await teacher.locator(".game-address").innerText());
    await pupil.getByLabel("Seeker name").fill("Ada");
    await click(pupil, pupil.getByRole("button", { name: "Join" }));
    expect([await followTheWall(pupil), await endingOf(pupil)]).toEqual([3, "win"]);
  });
});
