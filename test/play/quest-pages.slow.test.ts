import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Quest } from "../../src/index.js";
import { CAVERN_WIN } from "../support/cavern.js";
import { Client, type Page } from "../support/client.js";
import { serve } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { gameOf } from "../support/games.js";
import { startSite } from "../support/site.js";

const TOSS =
  "## Toss\n- [Heads](#won)\n- [Tails](#lost)\n## Won\nending: win\n## Lost\nending: lose\n";

const COURSE = `# Week One

## Quest: Start
objective: win oop-cavern
objective: finish toss
achievement: <b>Starter</b>

## Quest: Streak
after: Start
objective: win toss x2 | Win tosses
achievement: Lucky
`;

const questOn = (page: Page, name: string) => page.first("*", { "data-quest": name });
const statusOf = (page: Page, name: string) => questOn(page, name)?.attribute("data-status");

function accept(client: Client, name: string): Promise<Page> {
  const key = questOn(client.page, name)?.first("button", { name: "accept" })?.attribute("value");
  return client.press("accept", key ?? "");
}

describe("a course", () => {
  it("is completed over HTTP across a server restart", async () => {
    const data = scratchFolder();
    mkdirSync(join(data, "games"));
    writeFileSync(join(data, "games/toss.md"), TOSS);
    writeFileSync(join(data, "games/week.md"), COURSE);
    const first = await serve(data);
    const ada = new Client(first.address);
    await ada.join("Ada");

    await ada.open("/play/toss");
    await ada.walk("tails");
    const log = await ada.open("/quests");
    expect([statusOf(log, "Start"), statusOf(log, "Streak")]).toEqual(["available", "unavailable"]);
    expect(statusOf(await accept(ada, "Start"), "Start")).toBe("in-progress");
    await ada.open("/play/oop-cavern");
    const won = await ada.walk(CAVERN_WIN);
    expect(won.text).toContain(
      "Quest completed: Start. New quest: Streak. Achievement earned: <b>Starter</b>.",
    );

    await ada.open("/quests");
    await accept(ada, "Streak");
    await ada.open("/play/toss");
    for (let again = 0; again < 3; again++) {
      await ada.press("command", "undo");
      await ada.walk("heads");
    }
    await first.stop("SIGKILL");

    ada.address = (await serve(data)).address;
    // One run counts once, however often its win is undone and made again.
    expect(questOn(await ada.open("/quests"), "Streak")?.text).toContain("Win tosses 1/2");
    await ada.open("/play/toss");
    await ada.press("command", "restart");
    await ada.press("command", "restart");
    await ada.walk("heads");
    const end = await ada.open("/quests");
    expect(statusOf(end, "Streak")).toBe("completed");
    expect(end.all("li", { class: "badge achievement" }).map(({ text }) => text)).toEqual([
      "<b>Starter</b>",
      "Lucky",
    ]);
  });

  it("is accepted once by a form sent many times, and refuses what is not available", async () => {
    const quests = [new Quest({ name: "Luck", objectives: [{ verb: "win", target: "toss" }] })];
    const site = await startSite([gameOf(TOSS, "toss")], quests);
    const ada = await site.playing("toss");
    const { action, fields } = (await ada.open("/quests")).form("accept", "luck");
    const answers = await Promise.all([1, 2, 3, 4].map(() => ada.send(action, fields)));
    const places = answers.map(({ response }) => response.headers.get("location"));
    expect(places).toEqual(Array(4).fill("/quests?accepted=luck"));

    const before = filesIn(site.data);
    for (const spoilt of [
      { accept: "__proto__" },
      { game: "nothing" },
      { game: "toss", turn: "0" },
    ]) {
      expect((await ada.open(action, { ...fields, ...spoilt })).text).toContain("nothing changed");
    }
    expect(filesIn(site.data)).toEqual(before);
  });
});

describe("a game's own quests", () => {
  it("are accepted on its page or in the log, and cleared by a restart, but for the achievement", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    expect(statusOf(await accept(ada, "Solid Ground"), "Solid Ground")).toBe("obtained");
    expect(statusOf(await ada.walk(CAVERN_WIN), "Solid Ground")).toBe("completed");

    await ada.open("/quests");
    expect((await accept(ada, "Back to Daylight")).text).toContain(
      "Quest completed: Back to Daylight.",
    );
    await ada.open("/play/oop-cavern");
    await ada.press("command", "restart");
    expect(statusOf(await ada.press("command", "restart"), "Solid Ground")).toBe("available");
    expect((await ada.open("/quests")).text).toMatch(/Solid Citizen.*Architect/);
  });
});
