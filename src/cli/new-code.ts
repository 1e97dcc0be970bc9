import { lstat, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { formatProblem } from "../catalogue/game-file.js";
import { sourceOfFile } from "../catalogue/game-source.js";
import { readFileWithinLimit } from "../catalogue/read-file.js";
import { check } from "../checker/check.js";
import type { IGame } from "../engine/state.js";
import { buildGame, type MazeData } from "../formats/game-data.js";
import { parseGames } from "../formats/game-file.js";
import {
  findCellsWithMore,
  MAX_CODE_CELLS,
  makeCodeProject,
  STARTER_DRAWING,
} from "../formats/starters/code-project.js";
import { titleFromFileName } from "../formats/starters/templates.js";
import { stripControls } from "../runtime/log.js";
import { packagePath } from "../runtime/package-path.js";
import { runSync } from "../runtime/time-slicer.js";
import { formatCount, formatList } from "../text/format.js";
import { slugify } from "../text/names.js";
import { parseNonEmpty } from "./options.js";
import { CommandError, quoteArgument } from "./output.js";

/** Adds `code` under the command `new`. */
export function addNewCodeCommand(parent: Command): void {
  parent
    .command("code")
    .summary("write a TypeScript project with a class for each cell")
    .description("Write a maze as a TypeScript project. An existing file is never replaced.")
    .argument("<folder>", "where to write it, such as my-maze", parseNonEmpty)
    .option("--from <maze>", `a drawing of up to ${MAX_CODE_CELLS} cells; by default one of 5 by 5`)
    .action((folder: string, _options, command: Command) => {
      // Commander gives an option to the parent if that has one of the same name.
      const isForFile = (name: string) =>
        name !== "from" && parent.getOptionValueSource(name) === "cli";
      const stray = Object.keys(parent.opts()).find(isForFile);
      if (stray) command.error(`error: option '--${stray}' is for a maze's file, not for code.`);
      return newCode(folder, command.optsWithGlobals().from);
    });
}

async function newCode(folder: string, from: string | undefined): Promise<void> {
  const name = basename(resolve(folder));
  const id = slugify(name);
  if (id === "")
    throw new CommandError("A game is named after its folder. Put a letter in the name.");
  const maze = await readMaze(from, titleFromFileName(name));

  const manifest = JSON.parse(await readFile(packagePath("package.json"), "utf8"));
  const tarball = `vendor/statemaze-${manifest.version}.tgz`;
  const devDependencies = Object.fromEntries(
    ["@types/node", "typescript", "vitest"].map((tool) => [tool, manifest.devDependencies[tool]]),
  );
  const texts = makeCodeProject({ id, title: maze.info.title, maze, tarball, devDependencies });
  await checkNoneExists(folder, [...texts.keys(), tarball]);
  await writeFiles(folder, [...texts, [tarball, await packOwnCopy(manifest.files)]]);

  console.log(
    `Wrote ${folder}: a maze of ${formatCount([...maze.parts].length, "cell")}, with a class for each.`,
  );
  if (from !== undefined) await warnAboutDrawing(maze, from);
  console.log(`To play it:\n  cd ${quoteArgument(folder)}\n  npm install\n  npm start`);
}

/** `title` stands in where the drawing has none. */
async function readMaze(from: string | undefined, title: string): Promise<MazeData> {
  const file = from ?? "starter.txt";
  const bytes = from === undefined ? Buffer.from(STARTER_DRAWING) : await readFileWithinLimit(from);
  if (typeof bytes === "string") throw new CommandError(`${file}: ${bytes}`);
  const [{ value, problems = [] } = {}] = parseGames(bytes, { ...sourceOfFile(file), title });
  for (const problem of problems) console.error(stripControls(formatProblem({ file, ...problem })));
  if (value?.kind !== "maze") {
    throw new CommandError(`${file} gives no maze, so nothing was written. Name a maze's drawing.`);
  }
  const cells = [...value.parts].length;
  if (cells <= MAX_CODE_CELLS) return value;
  const fault = `${file} has ${formatCount(cells, "cell")}, and the limit for code is ${MAX_CODE_CELLS}.`;
  throw new CommandError(`${fault} Draw a smaller maze, or serve this file as it is.`);
}

/** Says what a Markdown maze loses as code, and whether the project's test will fail. */
async function warnAboutDrawing(maze: MazeData, file: string): Promise<void> {
  const { id, title, counters } = maze.info;
  const cells = findCellsWithMore(maze);
  const lost = [
    ...(cells.length > 0 ? [`the settings and formatting of ${formatList(cells, 10)}`] : []),
    ...(counters?.length ? ["the counters"] : []),
    ...(maze.quests.length > 0 ? ["the quests"] : []),
  ];
  if (lost.length > 0) {
    console.error(
      `${file}: warning: Only walls, traps, titles and plain text are copied. Left out: ${lost.join("; ")}.`,
    );
  }
  const parts = Array.from(maze.parts, (cell) => ({ ...cell, description: undefined }));
  const bare = runSync(buildGame({ ...maze, info: { id, title }, parts, quests: [] })) as IGame;
  const fault = (await check(bare)).findings.find(({ severity }) => severity === "error");
  if (fault)
    console.error(`${file}: warning: "npm test" will fail until this is mended: ${fault.message}`);
}

async function checkNoneExists(folder: string, paths: readonly string[]): Promise<void> {
  for (const path of paths.map((path) => join(folder, path))) {
    if (!(await lstat(path).catch(() => undefined))) continue;
    throw new CommandError(
      `${path} already exists, so nothing was written. Choose another folder.`,
    );
  }
}

async function writeFiles(folder: string, files: readonly [string, string | Buffer][]) {
  const fail = (path: string) => (error: NodeJS.ErrnoException) => {
    throw new CommandError(`${path} cannot be written (${error.code}). Try another folder.`);
  };
  // The folders come first, so that a file in the way of one leaves no half of a project.
  for (const parent of new Set(files.map(([path]) => dirname(join(folder, path)))))
    await mkdir(parent, { recursive: true }).catch(fail(parent));
  for (const [path, content] of files)
    await writeFile(join(folder, path), content, { flag: "wx" }).catch(fail(join(folder, path)));
}

/**
 * This copy of statemaze as a tarball, because the folder that it runs from may be npx's cache.
 * `npm pack` would try to compile it, which an installed copy has no tools for.
 */
async function packOwnCopy(shipped: readonly string[]): Promise<Buffer> {
  const { create } = await import("tar");
  const options = {
    cwd: packagePath(""),
    prefix: "package",
    gzip: true,
    portable: true,
    follow: true,
  };
  return buffer(create(options, ["package.json", "README.md", "LICENSE", ...shipped]));
}
