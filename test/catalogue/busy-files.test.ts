import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { Catalogue } from "../../src/catalogue/catalogue.js";
import { formatProblem } from "../../src/catalogue/game-file.js";
import { FILES, folderWith, gamesAt } from "../cli/commands.js";
import { disk } from "../store/watched-disk.js";
import { serveSchool } from "../support/admin.js";

// Only Windows lets one program lock another out of a file, so these make the calls fail.
vi.mock("node:fs/promises", async (real) =>
  (await import("../store/watched-disk.js")).watch(await real()),
);

beforeEach(disk.reset);

const GAMES = {
  "games/tale.md": FILES["sound.md"],
  "games/story/start.twee": ":: Start\n[[End]]\n",
  "games/story/more/end.twee": ":: End [win]\nDone.\n",
};

describe("one EBUSY at start-up", () => {
  it.each([
    ["read tale.md", "games/tale.md", "tale"],
    ["read end.twee", "games/story", "story"],
    ["list games", "games", "tale"],
    ["read signing-key.json", "games", "tale"],
    ["rename temp", "games", "tale"],
    ["delete temp", "games", "tale"],
  ])("does not stop the server: %s", async (call, named, id) => {
    const data = folderWith(GAMES);
    await (await serveSchool(data, "light-switch")).stop();
    disk.fail(call, "EBUSY");
    const { address } = await serveSchool(data, join(data, named));
    expect(disk.hooks.get(call)).toEqual([]);
    expect(await gamesAt(address)).toContain(id);
  });
});

describe("a read that fails", () => {
  function watching() {
    const games = join(folderWith(GAMES), "games");
    const catalogue = Catalogue.of([games]);
    return { games, catalogue, poll: async () => (await catalogue.refresh()).map(formatProblem) };
  }

  it.each([
    ["read tale.md", "EACCES", "tale"],
    ["read end.twee", "EIO", "story"],
    ["list more", "EMFILE", "story"],
  ])("is reported once, and tried at each poll until it works: %s", async (call, code, id) => {
    const { catalogue, poll } = watching();
    for (let n = 0; n < 100; n++) disk.fail(call, code);
    expect(await poll()).toEqual([expect.stringContaining(`cannot be opened (${code})`)]);
    expect([await poll(), await poll(), catalogue.find(id)]).toEqual([[], [], undefined]);

    disk.reset();
    expect([await poll(), await poll(), catalogue.find(id)?.id]).toEqual([[], [], id]);
    expect(catalogue.entries.flatMap(({ problems }) => problems)).toEqual([]);
  });

  it("keeps the last good version meanwhile, and then reads no more", async () => {
    const { games, catalogue, poll } = watching();
    await poll();
    writeFileSync(join(games, "tale.md"), FILES["sound.md"].replace("Sound", "Edited"));
    disk.fail("read tale.md", "EIO");
    const titles = [];
    for (let n = 0; n < 3; n++) titles.push(await poll().then(() => catalogue.find("tale").title));
    expect(titles).toEqual(["Sound", "Sound", "Edited"]);
    disk.reset();
    await poll();
    expect(disk.calls).not.toContain("read tale.md");
  });
});
