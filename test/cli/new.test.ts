import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { packagePath } from "../../src/runtime/package-path.js";
import { statemaze } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { runNew } from "./commands.js";

describe("statemaze new", () => {
  it.each(["book", "maze"])("writes a %s into new folders, and says how to play", async (kind) => {
    const { code, stdout, cwd } = await runNew([kind, "data/games/lost-kite.md"]);
    expect(code).toBe(0);
    expect(stdout).toContain("on its list already.\nIf not:\n");
    expect(stdout).toContain(" serve data/games/lost-kite.md\n");
    expect(await loadGames(join(cwd, "data/games"))).toMatchObject({
      games: [{ id: "lost-kite", title: "Lost kite" }],
      problems: [],
    });
  });
});

describe("the command that statemaze new suggests", () => {
  const MAIN = packagePath("dist/cli/main.js");
  const suggested = async (options) => {
    const { stdout } = await statemaze(["new", "book", join(scratchFolder(), "a.md")], options);
    return /^ {2}(.+) serve /m.exec(stdout)?.[1].replaceAll('"', "");
  };

  it("is npx in a clone, and in a project that has it installed", async () => {
    const project = scratchFolder();
    mkdirSync(join(project, "node_modules"));
    symlinkSync(packagePath(""), join(project, "node_modules/statemaze"));
    for (const cwd of [packagePath("data"), project])
      expect(await suggested({ cwd })).toBe("npx statemaze");
  });

  it("is its name if that stays on PATH, and otherwise its file", async () => {
    const [cwd, bin] = [scratchFolder(), scratchFolder()];
    const script = join(bin, "statemaze");
    symlinkSync(MAIN, script);
    expect(await suggested({ cwd, script, env: { PATH: bin } })).toBe("statemaze");
    for (const env of [{}, { PATH: bin, npm_command: "exec" }])
      expect(await suggested({ cwd, script, env })).toBe(`node ${MAIN}`);
  });
});
