import { expect, it } from "vitest";
import { gameOf } from "../support/games.js";
import { startSite } from "../support/site.js";

const errand = gameOf(`# Errand
## Yard
- [Shed](#shed)
## Shed
- [Back](#yard)
- [Out](#road)
## Road
ending: win
## Quest: Look
objective: visit Shed
achievement: Curious
`);

it("the quest log announces an achievement once, and never again", async () => {
  const ada = await (await startSite([errand])).playing("test");
  const acceptAfterVisit = async () => {
    await ada.walk("shed");
    await ada.open("/quests");
    return ada.press("accept", "look");
  };
  const { title, text, response } = await acceptAfterVisit();
  expect([title, text]).toEqual([
    expect.stringContaining("Quest completed"),
    expect.stringContaining("Achievement earned"),
  ]);
  const { pathname, search } = new URL(response.url);
  expect((await ada.open(pathname + search)).text).not.toContain("Achievement earned");

  await ada.open("/play/test?confirm=restart");
  expect(ada.page.text).toContain("your quests");
  await ada.press("command", "restart");
  expect((await acceptAfterVisit()).text).not.toContain("Achievement earned");
});

it("undo says that it drops a quest that was just accepted", async () => {
  const ada = await (await startSite([errand])).playing("test");
  await ada.press("accept", "look");
  expect((await ada.press("command", "undo")).text).toContain("Quest no longer accepted: Look.");
});
