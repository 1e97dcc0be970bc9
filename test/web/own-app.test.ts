import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { createApp, GoalState, Maze, RoomState } from "../../src/index.js";
import { runHousekeeping } from "../../src/web/housekeeping.js";
import { folderWith } from "../cli/commands.js";
import { createMatchAs, joinedClient } from "../support/matches.js";
import { scratchStore, startSite } from "../support/site.js";

class DialState extends RoomState {
  scene(progress) {
    return { ...super.scene(progress), figure: { view: "dial", model: { reading: "<7>" } } };
  }
}

const dialMaze = (id = "dial") =>
  new Maze({
    id,
    title: "Dial",
    start: "A1",
    cells: [new DialState("A1", { exits: ["east"] }), new GoalState("B1")],
  });

const FILES = {
  "views/figures/dial.ejs": '<a id="dial" href="<%= url("/quests") %>"><%= it.reading %></a>',
  "broken/figures/dial.ejs": "<% if ( %>",
  "own.css": "#dial { content: '/* kept */' }",
};

describe("an app with templates and styles of its own", () => {
  it("draws its figure under a base path, and links its stylesheet last", async () => {
    const folder = folderWith(FILES);
    const own = {
      views: pathToFileURL(join(folder, "views")),
      stylesheet: join(folder, "own.css"),
    };
    const ada = await (await startSite([dialMaze()], [], { basePath: "/games", ...own })).playing(
      "dial",
    );
    const dial = ada.page.first("a", { id: "dial" });
    expect([dial.text, dial.attribute("href")]).toEqual(["<7>", "/games/quests"]);
    const sheet = ada.page.all("link", { rel: "stylesheet" }).at(-1).attribute("href");
    expect((await ada.send(sheet)).html).toBe(FILES["own.css"]);
  });

  it("names a figure's missing template, on the page and in the log", async () => {
    const site = await startSite([dialMaze()]);
    const { page } = await site.playing("dial");
    expect(page.text).toContain("The game asks for the template figures/dial.ejs.");
    expect(site.log.join()).toContain("figures/dial.ejs");
  });

  it.each([
    [{ views: "nowhere" }, /"views" names .*nowhere, which cannot be used: ENOENT/],
    [{ views: "broken" }, /dial\.ejs while compiling/],
    [{ stylesheet: "views" }, /"stylesheet" names .*views, which cannot be used/],
  ])("refuses to start with %j", async (paths, message) => {
    const folder = folderWith(FILES);
    const own = Object.fromEntries(
      Object.entries(paths).map(([key, path]) => [key, join(folder, path)]),
    );
    await expect(createApp({ games: [], store: scratchStore(), ...own })).rejects.toThrow(message);
  });
});

describe("createApp", () => {
  it.each([
    [{ games: dialMaze() }, '"games" is a Maze. It takes a list, as in games: [maze].'],
    [{ games: [Maze] }, "Call it, or make one with new."],
    [{ store: undefined }, '"store" is missing.'],
    [{ stylesheets: "a.css" }, 'Did you mean "stylesheet"?'],
    [{ games: [dialMaze("rpsls")], matches: true }, 'share the id "rpsls"'],
  ])("says how to mend its options: %$", async (options, message) => {
    await expect(createApp({ games: [], store: scratchStore(), ...options })).rejects.toThrow(
      message,
    );
  });

  it("serves the games for two only if asked, and closing it ends a wait for a rival", async () => {
    expect((await (await startSite()).playing("rpsls")).page.status).toBe(404);

    const site = await startSite([], [], { matches: true });
    const ada = await joinedClient(site.address, "Ada");
    await createMatchAs(ada, "rpsls", { rival: "invited" });
    const wait = ada.page.all("a").find((link) => link.attribute("href").includes("/wait"));
    const waiting = ada.send(wait.attribute("href"));
    expect(await Promise.race([waiting, setTimeout(100, "held")])).toBe("held");
    await site.app.close();
    expect((await waiting).status).toBe(303);
  });
});

describe("housekeeping", () => {
  it("repeats a chore that failed, and ends only when the one under way has", async () => {
    const [closing, log, runs] = [new AbortController(), [], []];
    const site = { stopping: closing.signal, log: pino({}, { write: (line) => log.push(line) }) };
    const run = async () => {
      if (runs.push("began") === 1) throw new Error("No broom");
      closing.abort();
      await setTimeout(5);
      runs.push("ended");
    };
    const daily = vi.fn();
    await runHousekeeping(site, [
      { task: "sweep", everyMs: 1, run },
      { task: "wash", everyMs: 86_400_000, run: daily },
    ]);
    expect(runs).toEqual(["began", "began", "ended"]);
    expect(log.map((line) => JSON.parse(line).msg)).toEqual(["Could not sweep"]);
    expect(daily).not.toHaveBeenCalled();
  });
});
