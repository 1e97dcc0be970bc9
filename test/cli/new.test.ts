import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { runNew } from "./commands.js";

describe("statemaze new", () => {
  it.each(["book", "maze"])("writes a %s into new folders, and says how to play", async (kind) => {
    const { code, stdout, cwd } = await runNew([kind, "data/games/lost-kite.md"]);
    expect(code).toBe(0);
    expect(stdout).toContain("on its list already.\nIf not:\n");
    expect(stdout).toContain("npx statemaze serve data/games/lost-kite.md\n");
    expect(await loadGames(join(cwd, "data/games"))).toMatchObject({
      games: [{ id: "lost-kite", title: "Lost kite" }],
      problems: [],
    });
  });
});
