import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CAVERN_TRAP, CAVERN_WIN } from "../support/cavern.js";
import { filesIn } from "../support/files.js";
import { diceGame } from "../support/games.js";
import { startSite } from "../support/site.js";

describe("playing over HTTP", () => {
  it("wins the cavern, and can reread its principles", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    expect(await ada.walk(CAVERN_TRAP)).toMatchObject({
      state: "B1",
      title: expect.stringContaining("A trap!"),
    });
    expect(await ada.walk(CAVERN_WIN)).toMatchObject({ state: "D5", ending: "win" });
    const notebook = await ada.open("/play/oop-cavern/notebook");
    expect(notebook.all("pre")).toHaveLength(8);
  });

  it("remembers the light for each seeker", async () => {
    const site = await startSite();
    const page = await (await site.playing("light-switch", "Ada")).walk("switch-on");
    expect(page.first("img")?.attribute("src")).toBe("/pictures/light-on.svg");
    expect((await site.playing("light-switch", "Sam")).page.state).toBe("off");
  });

  it("has the move on disk before its 303", async () => {
    const site = await startSite();
    const ada = await site.playing("light-switch");
    const { action, fields } = ada.page.form("move", "switch-on");
    expect((await ada.send(action, fields)).status).toBe(303);
    const { saves } = JSON.parse(readFileSync(join(site.data, "seekers/ada.json"), "utf8"));
    expect(saves).toMatchObject([
      { game: "light-switch", turn: 1, run: { progress: { play: "on" } } },
    ]);
  });

  it("makes one move of a form sent 20 times at once", async () => {
    const ada = await (await startSite([diceGame])).playing("dice");
    const { action, fields } = ada.page.form("move", "roll");
    const answers = await Promise.all(Array.from({ length: 20 }, () => ada.send(action, fields)));
    const places = answers.map(({ response }) => response.headers.get("location"));
    expect(places).toEqual(Array(20).fill(action));
    expect((await ada.open(action)).turn).toBe("1");
  });

  it("says calmly that an old form made no move", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    const { action, fields } = ada.page.form("move", "south");
    await ada.walk("south north");
    const page = await ada.open(action, fields);
    expect([page.state, page.title]).toEqual(["B1", expect.stringContaining("no move was made")]);
  });

  it("refuses a wall in words, and writes nothing", async () => {
    const site = await startSite();
    const ada = await site.playing("oop-cavern");
    const before = filesIn(site.data);
    const page = await ada.press("move", "south", { move: "north" });
    expect(page.first("main")?.text).toContain("You cannot go north: there is a wall.");
    expect(page.title).toMatch(/^You cannot go north/);
    expect(filesIn(site.data)).toEqual(before);
  });

  it("asks before it restarts", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    await ada.walk("south");
    expect((await ada.press("command", "restart")).title).toMatch(/^Start again\?/);
    expect((await ada.send("/play/oop-cavern")).state).toBe("B2");
    expect(await ada.press("command", "restart")).toMatchObject({ state: "B1", turn: "2" });
  });

  it("changes nothing on a GET", async () => {
    const site = await startSite();
    const ada = await site.playing("oop-cavern");
    const before = filesIn(site.data);
    const queries = ["", "?notice=refused&move=south", "?move=south&turn=0", "?confirm=restart"];
    for (const query of queries)
      expect((await ada.open(`/play/oop-cavern${query}`)).state).toBe("B1");
    expect(filesIn(site.data)).toEqual(before);
  });
});

describe("when the store is in trouble", () => {
  it("reports a failed write, changes nothing, and takes the same form afterwards", async () => {
    const site = await startSite();
    const ada = await site.playing("oop-cavern");
    const { action, fields } = ada.page.form("move", "south");
    const temp = join(site.data, ".tmp");
    rmSync(temp, { recursive: true });
    writeFileSync(temp, "A file where the store's own folder should be.");

    const failed = await ada.open(action, fields);
    expect([failed.status, failed.first("h1")?.text]).toEqual([503, "That could not be saved"]);
    expect(site.log.join()).toContain("ada.json");
    expect((await ada.send("/healthz")).status).toBe(503);
    expect(await ada.open(action)).toMatchObject({ state: "B1", turn: "0" });

    rmSync(temp);
    expect((await ada.open(action, fields)).state).toBe("B2");
    expect((await ada.send("/healthz")).status).toBe(200);
  });

  it.each<[string, (text: string) => string]>([
    ["cut short", (text) => text.slice(0, 60)],
    ["null", () => "null"],
    ["of the wrong shape", (text) => text.replace('"saves"', '"caves"')],
    ["from a newer version", (text) => text.replace(/"version": \d+/, '"version": 999')],
  ])("leaves a file that is %s untouched, and lets others play on", async (_, damage) => {
    const site = await startSite();
    const ada = await site.playing("oop-cavern");
    const file = join(site.data, "seekers/ada.json");
    const damaged = damage(readFileSync(file, "utf8"));
    writeFileSync(file, damaged);

    const page = await ada.press("move", "south");
    expect([page.status, page.text]).toEqual([409, expect.stringContaining("left untouched")]);
    expect(page.text).not.toContain(site.data);
    await expect(site.client().join("Ada")).rejects.toThrow("cannot be opened");
    expect(site.log.join()).toContain(file);

    await ada.open("/leave", { token: page.token });
    await ada.join("Sam");
    await ada.open("/play/oop-cavern");
    expect((await ada.walk("south")).state).toBe("B2");
    expect(readFileSync(file, "utf8")).toBe(damaged);
  });
});
