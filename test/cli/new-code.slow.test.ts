import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { list } from "tar";
import { describe, expect, it } from "vitest";
import { STARTER_DRAWING } from "../../src/formats/starters/code-project.js";
import { packagePath } from "../../src/runtime/package-path.js";
import { statemaze } from "../support/command.js";
import { examplesIn } from "../support/manual.js";
import { folderWith, MAZE } from "./commands.js";

const MARKDOWN = `# The "Old" Mine

\`\`\`maze
#######
#G.S.G#
#.#T###
#######
\`\`\`

## D2: Say "hi" \\\\ */
adds: lamp

First \${paragraph}.

Second.
`;

const run = (cwd, ...args) => statemaze(["new", "code", ...args], { cwd });

describe("statemaze new code", () => {
  it("writes classes that compile, and play as a drawing with traps and two goals does", async () => {
    const cwd = folderWith({ "mine.md": MARKDOWN, "my mine/notes.txt": "Mine" });
    const { code, stdout, stderr } = await run(cwd, "my mine", "--from", "mine.md");
    expect(code).toBe(0);
    expect(stdout).toContain('cd "my mine"');
    expect(stderr).toContain("Left out: the settings and formatting of D2.");

    const project = join(cwd, "my mine");
    mkdirSync(join(project, "node_modules"));
    symlinkSync(packagePath(""), join(project, "node_modules/statemaze"), "junction");
    symlinkSync(
      packagePath("node_modules/@types"),
      join(project, "node_modules/@types"),
      "junction",
    );
    await promisify(execFile)(process.execPath, [packagePath("node_modules/typescript/bin/tsc")], {
      cwd: project,
    });
    const checked = await statemaze(["check", "--json", "my mine/dist/game.js", "mine.md"], {
      cwd,
    });
    const [coded, drawn] = JSON.parse(checked.stdout);
    const { verdict, shortest, states } = drawn;
    expect(coded).toMatchObject({ game: "my-mine", verdict, shortest, states });

    const read = (path) => readFileSync(join(project, path), "utf8");
    expect(read("src/cells/d3-state.ts")).toContain("class D3State extends TrapState");
    expect(read("src/cells/f2-state.ts")).toContain("class F2State extends GoalState");
    expect(read("src/cells/d2-state.ts")).toMatch(/text: "First \$\{paragraph\}\.\\n\\nSecond\."/);

    const { dependencies } = JSON.parse(read("package.json"));
    const packed = [];
    const file = join(project, dependencies.statemaze.replace(/^file:/, ""));
    await list({ file, onReadEntry: ({ path }) => packed.push(path) });
    expect(packed).toEqual(
      expect.arrayContaining(["package/dist/index.js", "package/src/play/context.ts"]),
    );
    expect(
      packed.filter((path) => /^package\/(node_modules|test|data\/(?!samples))/.test(path)),
    ).toEqual([]);
  });

  it("starts from the maze that the manual draws", () => {
    const [drawn] = examplesIn("library.md", "text");
    expect(drawn.replace(/^.*/, "").replace(/^../gm, "")).toBe(STARTER_DRAWING);
  });

  it.each([
    [["taken"], 1, "README.md already exists, so nothing was written."],
    [["new", "--from", "wide.txt"], 1, "wide.txt has 401 cells, and the limit for code is 400."],
    [["new", "--from", "book.md"], 1, "book.md gives no maze"],
    [["new", "--seed", "1"], 2, "'--seed' is for a maze's file"],
  ])("writes nothing for %j", async (args, exitCode, message) => {
    const cwd = folderWith({
      "taken/README.md": "Mine",
      "wide.txt": MAZE.replace(".", ".".repeat(399)).replaceAll("#####", "#".repeat(403)),
      "book.md": "# Book\n\n## Hall\nending: win\n",
    });
    const before = readdirSync(cwd, { recursive: true });
    const { code, stderr } = await run(cwd, ...args);
    expect(stderr).toContain(message);
    expect(code).toBe(exitCode);
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  });
});
