import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { packagePath } from "../../src/runtime/package-path.js";
import { AMBIGUOUS_SHEET, PICTURE_QUIZ } from "../editor/quiz-site.js";
import { statemaze } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { folderWith, runNew } from "./commands.js";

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

describe("statemaze new maze --from", () => {
  const QUIZ = `${[1, 2, 3, 4, 5].map((n) => `What is ${n} times 7? {=${n * 7}}`).join("\n\n")}\n\nDiscuss sevens. {}\n`;
  const make = (args, files = { "quiz.txt": QUIZ }) =>
    runNew(["maze", "sevens.md", ...args.split(" ")], folderWith(files));
  const read = (cwd) => readFileSync(join(cwd, "sevens.md"), "utf8");

  it("writes a maze of the questions picked, and names the one left out", async () => {
    const { code, stderr, cwd } = await make(
      "--from quiz.txt --pick 3 --order any --theme school --language fr --seed 4 --title Sept",
    );
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(/^quiz.txt: left out: Line 11: .Discuss sevens/),
    ]);
    expect(await loadGames(join(cwd, "sevens.md"))).toMatchObject({
      games: [{ title: "Sept", language: "fr", theme: "museum" }],
      problems: [],
    });
    expect(read(cwd).match(/^reward: /gm)).toHaveLength(3);
  });

  it("puts pictures in the game's own folder", async () => {
    const { cwd } = await make("--from quiz.xml", { "quiz.xml": PICTURE_QUIZ });
    expect((await loadGames(join(cwd, "sevens.md"))).problems).toEqual([]);
    expect(readdirSync(join(cwd, "sevens.md.pictures"))).toHaveLength(1);
  });

  it("says what it cannot tell, and takes the answer", async () => {
    const files = { "quiz.csv": AMBIGUOUS_SHEET };
    const asked = await make("--from quiz.csv", files);
    expect([asked.code, existsSync(join(asked.cwd, "sevens.md"))]).toEqual([1, false]);
    const columns = /--columns "(.+)"/.exec(asked.stderr)?.[1];
    expect((await make(`--from quiz.csv --columns ${columns}`, files)).code).toBe(0);
  });

  it.each([
    ["--from quiz.txt --pick 6", "has only 5 questions"],
    ["--from none.txt", "none.txt: "],
    ["--order any", "Add --from.", 2],
  ])("refuses %s", async (args, reason, exitCode = 1) => {
    const { code, stderr, cwd } = await make(args);
    expect([code, stderr, existsSync(join(cwd, "sevens.md"))]).toEqual([
      exitCode,
      expect.stringContaining(reason),
      false,
    ]);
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
