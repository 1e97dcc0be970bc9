import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { Catalogue } from "../../src/catalogue/catalogue.js";
import { formatProblem } from "../../src/catalogue/game-file.js";
import { loadGames } from "../../src/catalogue/load-games.js";
import { readNamedGames } from "../../src/catalogue/named-games.js";
import { folderWith } from "../cli/commands.js";
import { serveSchool } from "../support/admin.js";
import { Client } from "../support/client.js";
import { serve } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";

const tale = (title: string) =>
  `# ${title}\n\n## Porch\n- [Enter](#hall)\n\n## Hall\n- [Leave](#porch)\n`;

async function watching() {
  const data = scratchFolder();
  const catalogue = await Catalogue.ofAll(data);
  await catalogue.refresh();
  const path = (name: string) => join(data, "games", name);
  const settle = async () =>
    [...(await catalogue.refresh()), ...(await catalogue.refresh())].map(formatProblem);
  return { catalogue, path, settle, titleOf: (id: string) => catalogue.find(id)?.title };
}

describe("the catalogue", () => {
  it("follows a file that is made, saved by renaming, and removed", async () => {
    const { path, settle, titleOf } = await watching();
    writeFileSync(path("tale.md"), tale("One"));
    expect([await settle(), titleOf("tale")]).toEqual([[], "One"]);
    writeFileSync(path("tale.md.tmp"), tale("Two"));
    renameSync(path("tale.md.tmp"), path("tale.md"));
    expect([await settle(), titleOf("tale")]).toEqual([[], "Two"]);
    rmSync(path("tale.md"));
    expect([await settle(), titleOf("tale")]).toEqual([[], undefined]);
  });

  it("takes no unreadable file for that of a game which is gone", async () => {
    const { catalogue, path, settle } = await watching();
    writeFileSync(path("empty.md"), "");
    await settle();
    expect(catalogue.fileOf("tale")).toBeUndefined();
  });

  it("is not fooled by a save that it catches half made", async () => {
    const { catalogue, path, settle, titleOf } = await watching();
    writeFileSync(path("tale.md"), tale("Whole"));
    await settle();
    for (const step of [
      () => rmSync(path("tale.md")),
      () => writeFileSync(path("tale.md"), "# Half\n## Porch"),
    ]) {
      step();
      await catalogue.refresh();
      expect(titleOf("tale")).toBe("Whole");
    }
  });

  it("reports a broken edit once, with its line, and keeps the last good version", async () => {
    const { path, settle, titleOf } = await watching();
    writeFileSync(path("tale.md"), tale("Good"));
    await settle();
    writeFileSync(path("tale.md"), "# Bad\n\n## Porch\nquestion: Why?");
    expect(await settle()).toEqual([expect.stringContaining(`${path("tale.md")}:4: `)]);
    expect([await settle(), titleOf("tale")]).toEqual([[], "Good"]);
  });

  it("lets a user's game stand in for a sample, but not for a game in play or built in", async () => {
    const { path, settle, titleOf } = await watching();
    const sample = titleOf("smugglers-tunnels");
    writeFileSync(path("smugglers-tunnels.md"), tale("Mine"));
    expect([await settle(), titleOf("smugglers-tunnels")]).toEqual([[], "Mine"]);

    for (const name of ["Smugglers Tunnels.md", "oop-cavern.md"])
      writeFileSync(path(name), tale("Rival"));
    expect((await settle()).sort()).toEqual([
      expect.stringMatching(/Smugglers Tunnels\.md: .*smugglers-tunnels\.md/),
      expect.stringMatching(/oop-cavern\.md: .*built-in/),
    ]);
    expect([titleOf("smugglers-tunnels"), titleOf("oop-cavern")]).toEqual([
      "Mine",
      "The OOP Cavern",
    ]);

    for (const name of ["Smugglers Tunnels.md", "smugglers-tunnels.md"]) rmSync(path(name));
    await settle();
    expect(titleOf("smugglers-tunnels")).toBe(sample);
  });

  it("passes over pictures, folders and editors' leavings", async () => {
    const { catalogue, path, settle } = await watching();
    const before = catalogue.all().length;
    mkdirSync(path("art"));
    for (const name of [
      "map.PNG",
      ".tale.md.swp",
      "tale.md~",
      "#tale.md#",
      "~$tale.md",
      "Thumbs.db",
    ]) {
      writeFileSync(path(name), "\0");
    }
    expect([await settle(), catalogue.all().length]).toEqual([[], before]);
  });
});

describe("a book with a file for each page", () => {
  it("gets one message, whether it is loaded, checked or served", async () => {
    const folder = folderWith({
      "inside.md": "# Inside\n\nA bicycle.\n",
      "start.md": "# The Shed\n\n## Begin\n\n* [Go in](./inside.md)\n",
    });
    const only = [{ message: expect.stringContaining("must share one file") }];
    expect((await loadGames(folder)).problems).toMatchObject(only);
    const checked = [];
    for await (const { problems } of readNamedGames([folder])) checked.push(...problems);
    expect(checked).toMatchObject(only);
    await expect(serveSchool(scratchFolder(), folder)).rejects.toThrow(/^.*\n.*share one file.*$/);

    rmSync(join(folder, "start.md"));
    expect((await loadGames(folder)).problems[0].message).toContain("no game here");
  });
});

describe("a running server", () => {
  it("takes in a new game, and keeps its progress while it is away", async () => {
    const data = scratchFolder();
    const file = join(data, "games/tale.md");
    const ada = new Client((await serve(data)).address);
    await ada.join("Ada");
    const until = (status: number) =>
      vi.waitFor(async () => expect((await ada.open("/play/tale")).status).toBe(status), 20_000);

    writeFileSync(file, tale("One"));
    await until(200);
    await ada.walk("enter");
    rmSync(file);
    await until(404);
    await ada.open("/play/light-switch");
    await ada.walk("switch-on");
    writeFileSync(file, tale("Two"));
    await until(200);
    expect(ada.page.state).toBe("Hall");
  });
});
