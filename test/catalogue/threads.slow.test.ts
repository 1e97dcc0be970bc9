import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { Catalogue } from "../../src/catalogue/catalogue.js";
import { sourceOfFile } from "../../src/catalogue/game-source.js";
import { checkInThread, readInThread } from "../../src/catalogue/game-threads.js";
import { listGameFiles } from "../../src/catalogue/load-games.js";
import { packGame, unpackGame } from "../../src/catalogue/packed-game.js";
import { SAMPLES_FOLDER } from "../../src/catalogue/registry.js";
import { parseGames } from "../../src/formats/game-file.js";
import { bookFile, endlessStoryFile } from "../bench/games.js";
import { save, school, submit } from "../editor/editor-site.js";
import { serveSchool } from "../support/admin.js";
import { scratchFolder } from "../support/folders.js";
import { joinedClient } from "../support/matches.js";

const SMALL = "# Small\n\n## A\n- [On](#b)\n\n## B\nending: win\n";

function dataWith(files) {
  const data = scratchFolder();
  mkdirSync(join(data, "games"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(data, "games", name), text);
  return data;
}

const books = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`book-${n}.md`, bookFile(100)]));

it("every sample is plain data, which crosses to another thread unchanged", async () => {
  for (const file of await listGameFiles(SAMPLES_FOLDER)) {
    const [{ value }] = parseGames(readFileSync(file), sourceOfFile(file));
    const unpacked = unpackGame(packGame(value));
    expect({ ...unpacked, parts: [...unpacked.parts] }, file).toStrictEqual(value);
  }
});

describe("a server that has just started", () => {
  it("reads the game that is asked for, and the courses, ahead of the rest", async () => {
    const course = "# Course\n\n## Quest: Both\nobjective: win zebra x2\n";
    const catalogue = await Catalogue.ofAll(
      dataWith({ ...books(60), "term.md": course, "zebra.md": SMALL }),
    );
    await catalogue.start();
    await catalogue.whenLoaded("zebra");
    expect(catalogue.find("zebra").title).toBe("Small");
    expect(catalogue.courses.all.map(({ name }) => name)).toContain("Both");
    expect(catalogue.find("book-9")).toBeUndefined();
    await catalogue.whenLoaded();
    expect(catalogue.find("book-9")).toBeDefined();
  });

  it("sends a visitor on to a game that it has not read yet, and lists them all", async () => {
    const { address } = await serveSchool(dataWith(books(30)));
    const response = await fetch(`${address}/play/book-9`, { redirect: "manual" });
    expect(response.headers.get("location")).toBe("/?next=book-9");
    expect((await joinedClient(address, "Ada")).page.text.match(/A long book/g)).toHaveLength(30);
  });
});

it("an upload gets its verdict ahead of long checks", async () => {
  const stories = Object.fromEntries(
    Array.from({ length: 23 }, (_, n) => [`story-${n}.twee`, endlessStoryFile()]),
  );
  const { admin } = await school(stories);
  await submit(admin, "/admin/games", { name: "small", text: SMALL });
  const verdictOf = async (path) =>
    (await admin.open(path)).first("*", { "data-verdict": "sound" });
  await expect.poll(() => verdictOf("/admin/games/small"), { timeout: 30_000 }).toBeDefined();
  const list = await admin.open("/admin/games");
  expect(list.all("*", { "data-verdict": "checking" }).length).toBeGreaterThan(10);
});

it("a check that takes too long leaves its game unproven", async () => {
  const bytes = Buffer.from(endlessStoryFile());
  const [{ value: game }] = await readInThread("story", { path: "story.twee", bytes });
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const checking = checkInThread(game, 50_000, new AbortController().signal);
  vi.runOnlyPendingTimers().useRealTimers();
  expect(await checking).toMatchObject({
    verdict: "unproven",
    gaps: [expect.stringContaining("takes more than 120 seconds")],
  });
});

it("a save is served while a large file is still being read", async () => {
  const { admin, path, pupil } = await school({ "tale.md": SMALL });
  const editor = await admin.open("/admin/games/tale/edit");
  writeFileSync(path("long.md"), bookFile(8000));
  await save(admin, editor, SMALL.replace("Small", "Saved"));
  const ada = await pupil();
  expect(ada.page.title).toContain("Saved");
  expect((await ada.open("/play/long")).status).toBe(404);
});
