import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { archiveFile, bookFile, emphasisBookFile } from "../bench/games.js";
import { Client } from "../support/client.js";
import { ready, start, statemaze } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";

const SMALL_HEAP = { env: { NODE_OPTIONS: "--max-old-space-size=512" } };

const FILES = {
  "one-page.md": [() => emphasisBookFile(1_200_000), "This section is over the limit"],
  "archive.html": [() => archiveFile(19), "This archive's text is over the limit"],
  "smaller-archive.html": [() => archiveFile(10), "more memory than one game may have"],
};

describe("with a heap of 512 MB", { timeout: 180_000 }, () => {
  it("a server refuses each huge file by name, and plays the rest", async () => {
    const data = scratchFolder();
    mkdirSync(join(data, "games"));
    for (const [name, [make]] of Object.entries(FILES))
      writeFileSync(join(data, "games", name), make());
    writeFileSync(join(data, "games", "long.md"), bookFile(20_000));
    writeFileSync(join(data, "games", "many-pages.md"), emphasisBookFile(1000));
    const { address, output } = await ready(
      start(["serve", "--port", "0", "--data", data], SMALL_HEAP),
    );

    const ada = new Client(address);
    await ada.join("Ada");
    await ada.open("/play/long");
    expect((await ada.walk("skip-ahead")).state).toBe("Page 7");
    expect((await ada.open("/play/many-pages")).state).toBe("P0");
    await vi.waitFor(() => {
      for (const [name, [, reason]] of Object.entries(FILES))
        expect(output.stderr).toMatch(new RegExp(`/${name}.*${reason}`));
    }, 5000);
  });

  it("`check` refuses one too", async () => {
    const file = join(scratchFolder(), "archive.html");
    writeFileSync(file, archiveFile(10));
    const { stdout, stderr } = await statemaze(["check", file], SMALL_HEAP);
    expect(stdout + stderr).toContain("more memory than one game may have");
  });
});
