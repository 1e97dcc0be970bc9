import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { EMPTY_JOURNAL } from "../../src/accounts/save.js";
import { seekers } from "../../src/accounts/seeker.js";
import { lightSwitch } from "../../src/games/light-switch/light-switch.js";
import { Context } from "../../src/index.js";
import { MAX_JOURNAL_ENTRIES, withEvents } from "../../src/play/journal.js";
import { limitNews, MAX_NEWS_LENGTH } from "../../src/play/news.js";
import { scratchFolder } from "../support/folders.js";
import { diceGame } from "../support/games.js";
import { newsOf, play } from "../support/player.js";
import { scratchStore } from "../support/site.js";

describe("the Context", () => {
  it("restores a seeker by name from their file", async () => {
    const data = scratchFolder();
    const first = scratchStore(data);
    await play(lightSwitch, "switch-on", first);
    await first.close();

    const store = scratchStore(data);
    const restore = (seeker: string) => Context.restore({ store, game: lightSwitch, seeker });
    expect((await restore("ADA")).scene().title).toBe("The light is on");
    expect((await restore("Sam")).scene().title).toBe("The light is off");
    const file = JSON.parse(readFileSync(`${data}/seekers/ada.json`, "utf8"));
    expect(file).toMatchObject({ version: seekers.version, name: "Ada" });
  });

  it("writes nothing until a move is taken", async () => {
    const store = scratchStore();
    const context = await play(lightSwitch, "", store);
    expect(await context.move({ id: "switch-off" }, 0)).toMatchObject({ status: "refused" });
    expect(await context.move({ id: "switch-on" }, 1)).toEqual({ status: "stale" });
    expect(existsSync(store.locate("seekers", "ada"))).toBe(false);
  });

  it("takes one of two moves made on the same turn, and brings the loser up to date", async () => {
    const store = scratchStore();
    const both = [await play(diceGame, "", store), await play(diceGame, "", store)];
    const results = await Promise.all(both.map((context) => context.move({ id: "roll" }, 0)));
    expect(results.map(({ status }) => status)).toEqual(["taken", "stale"]);
    expect(both[1]?.scene()).toEqual(both[0]?.scene());
  });

  it("keeps both of two moves made at once in different games", async () => {
    const store = scratchStore();
    await Promise.all([play(diceGame, "roll", store), play(lightSwitch, "switch-on", store)]);
    expect((await play(diceGame, "", store)).turn).toBe(1);
    expect((await play(lightSwitch, "", store)).turn).toBe(1);
  });

  it("raises the turn at a restart, and clears the journal", async () => {
    const context = await play(lightSwitch, "switch-on");
    await context.restart(1);
    expect([context.turn, context.state.id, context.standing().moves]).toEqual([2, "off", 0]);
  });

  it("does not bring a deleted seeker back, or move their namesake", async () => {
    const store = scratchStore();
    const old = await play(diceGame, "roll", store);
    await store.delete("seekers", "ada");
    expect(await old.move({ id: "roll" }, 1)).toEqual({ status: "stale" });
    await play(diceGame, "roll", store);
    expect(await old.move({ id: "roll" }, 1)).toEqual({ status: "stale" });
  });

  it("rolls the same dice on every view of a run that is not saved yet, and new ones on restart", async () => {
    const store = scratchStore();
    await play(lightSwitch, "switch-on", store);
    const context = await play(diceGame, "", store);
    const { title } = context.scene();
    expect((await play(diceGame, "", store)).scene().title).toBe(title);
    await context.restart(0);
    expect(context.scene().title).not.toBe(title);
  });

  it("tells a seeker whose progress no longer fits, and keeps it until they move", async () => {
    const store = scratchStore();
    await play(lightSwitch, "switch-on", store);
    expect(newsOf(await play({ ...diceGame, id: lightSwitch.id }, "", store))).toContain(
      "no longer",
    );
    expect((await play(lightSwitch, "", store)).state.id).toBe("on");
  });

  it("refuses a name that no seeker can have", async () => {
    const options = { store: scratchStore(), game: lightSwitch, seeker: " " };
    await expect(Context.restore(options)).rejects.toThrow("Type a name.");
  });

  it("says how to give a move, to a program that gives only its id", async () => {
    const ada = await Context.restore({ store: scratchStore(), game: lightSwitch, seeker: "Ada" });
    expect(() => ada.move("switch-on", 0)).toThrow('The move is "switch-on". Give one such as');
  });
});

describe("the limits on a save", () => {
  it("keep only the latest places in the journal, each once", () => {
    const ids = [...Array.from({ length: MAX_JOURNAL_ENTRIES + 5 }, (_, index) => `${index}`), "7"];
    const events = ids.map((target) => ({ type: "entered", target }) as const);
    const { visited } = withEvents(EMPTY_JOURNAL, events);
    expect([visited.length, visited[0], visited.at(-1)]).toEqual([MAX_JOURNAL_ENTRIES, "5", "7"]);
  });

  it("shorten news that is too long", () => {
    expect(limitNews(["😀".repeat(MAX_NEWS_LENGTH * 2)])).toEqual([
      `${"😀".repeat(MAX_NEWS_LENGTH / 2)}…`,
    ]);
  });
});
