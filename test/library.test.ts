import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check, loadGames } from "../src/index.js";
import { packagePath } from "../src/runtime/package-path.js";
import { Client } from "./support/client.js";
import { ready, start } from "./support/command.js";
import { scratchFolder } from "./support/folders.js";
import { examplesIn } from "./support/manual.js";

/** Runs an example from the manual, in a project of its own that has statemaze installed. */
function runExample(marker: string, page = "library.md") {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(packagePath(""), join(cwd, "node_modules/statemaze"), "junction");
  const source = examplesIn(page, "js").find((example) => example.includes(marker));
  writeFileSync(join(cwd, "example.mjs"), source ?? "");
  return start([], { cwd, script: "example.mjs", env: { PORT: "0" } });
}

describe("the library's manual", () => {
  it("has a light switch that can be played", async () => {
    const ada = new Client((await ready(runExample("class OffState"))).address);
    await ada.join("Ada");
    await ada.open("/play/light");
    expect((await ada.walk("switch-on")).title).toBe("Click. · The light is on · The Light");
  });

  it("has a book whose output is as its comment says", async () => {
    expect((await runExample("new Book").finished).stdout).toBe("[ 'key' ] true\n");
  });

  it("has a book with dice whose odds are as its comment says", async () => {
    expect((await runExample("The Fair").finished).stdout).toBe("0.75\n");
  });

  it("has a quiz whose answers are as its comment says", async () => {
    expect((await runExample("The Quiz").finished).stdout).toBe("[ '4', 'Paris' ]\n");
  });

  it("has a maze that is won", async () => {
    expect(await runExample("new Maze").finished).toMatchObject({ code: 0, stdout: "taken win\n" });
  });
});

describe("the checker's manual", () => {
  it("has a game of dice that is proved with the help of its key", async () => {
    expect((await runExample("proof:", "checking.md").finished).stdout).toBe("sound 6\n");
  });
});

describe("the manual of quests", () => {
  it("has a quest in code that is proved", async () => {
    expect((await runExample("withQuests", "quests.md").finished).stdout).toBe("sound\n");
  });

  it("has a game that is won by its quest, and a course, with no problem between them", async () => {
    const folder = scratchFolder();
    for (const [index, text] of examplesIn("quests.md", "markdown").entries()) {
      writeFileSync(join(folder, `${index}.md`), text);
    }
    const { games, quests, problems } = await loadGames(folder);
    expect([games.length, quests.length, problems]).toEqual([1, 1, []]);
    for (const game of games) expect((await check(game)).shortest).toHaveLength(8);
  });
});
