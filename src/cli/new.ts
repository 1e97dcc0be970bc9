import { randomInt } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, parse, resolve } from "node:path";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { gamesFolder } from "../catalogue/catalogue.js";
import { MAX_CELLS } from "../formats/limits.js";
import type { MazeSize } from "../formats/starters/random-maze.js";
import {
  MIN_MAZE_SIDE,
  makeStarterBook,
  makeStarterMaze,
  titleFromFileName,
} from "../formats/starters/templates.js";
import { packagePath } from "../runtime/package-path.js";
import { hasErrorCode } from "../store/errors.js";
import { slugify } from "../text/names.js";
import { DEFAULT_DATA_FOLDER, wholeNumberParser } from "./options.js";
import { CommandError } from "./output.js";

interface NewOptions {
  readonly size: MazeSize;
  readonly seed?: number;
}

const MAX_SEED = 2 ** 32 - 1;
/** A random seed is kept short enough to read out to a class. */
const MAX_RANDOM_SEED = 1_000_000;

export function addNewCommand(program: Command): void {
  const size = new Option("--size <size>", "a maze's columns and rows").argParser(parseMazeSize);
  program
    .command("new")
    .summary("write a starter game")
    .description("Write a small game that explains itself. An existing file is never replaced.")
    .addArgument(new Argument("<kind>", "what to write").choices(["maze", "book"]))
    .argument("<file>", "where to write it, such as data/games/my-game.md", parseGameFileName)
    .addOption(size.default({ columns: 8, rows: 8 }, "8x8"))
    .option("--seed <n>", "the same seed gives the same maze", wholeNumberParser(0, MAX_SEED))
    .action((kind: string, file: string, options: NewOptions, command: Command) =>
      kind === "maze" ? newMaze(file, options) : newBook(file, command),
    );
}

async function newMaze(file: string, options: NewOptions): Promise<void> {
  const { size, seed = randomInt(MAX_RANDOM_SEED) } = options;
  await createFile(file, makeStarterMaze(titleFromFileName(parse(file).name), size, seed));
  printNextSteps(file, `a maze of ${size.columns} by ${size.rows} cells, from seed ${seed}`);
}

async function newBook(file: string, command: Command): Promise<void> {
  const mazeOption = ["size", "seed"].find((name) => command.getOptionValueSource(name) === "cli");
  if (mazeOption) command.error(`error: option '--${mazeOption}' is for a maze, not a book.`);
  await createFile(file, makeStarterBook(titleFromFileName(parse(file).name)));
  printNextSteps(file, "a short gamebook");
}

async function createFile(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true }).catch((error) => {
    throw new CommandError(
      `The folder ${dirname(file)} cannot be made (${error.code}). Try another.`,
    );
  });
  await writeFile(file, text, { flag: "wx" }).catch((error) => {
    throw new CommandError(
      hasErrorCode(error, "EEXIST")
        ? `${file} already exists, and has been left as it is. Choose another name.`
        : `${file} cannot be written (${error.code}). Try another name or folder.`,
    );
  });
}

function printNextSteps(file: string, what: string): void {
  console.log(`Wrote ${file}: ${what}.`);
  console.log("Open it in a text editor, where its notes explain each part.");
  // A second server on the same data folder would be refused, so say when none is needed.
  const isListed = dirname(resolve(file)) === gamesFolder(resolve(DEFAULT_DATA_FOLDER));
  if (isListed) console.log("If statemaze is running here, the game is on its list already.");
  console.log(isListed ? "If not:" : "To play it:");
  console.log(`  ${findOwnCommand()} serve ${quoteArgument(file)}`);
}

/**
 * What to type in this folder to run statemaze. `npx statemaze` is safe only where it is installed:
 * anywhere else, npx would download whatever package has that name on npm.
 */
function findOwnCommand(): string {
  if (isInstalledHere()) return "npx statemaze";
  const script = process.argv[1] ?? "";
  const isOnPath = process.env.PATH?.split(delimiter).includes(dirname(script));
  // npm and npx add to PATH only while they run.
  if (isOnPath && !process.env.npm_command) return basename(script);
  return `node ${quoteArgument(packagePath("dist/cli/main.js"))}`;
}

/** Whether the current folder is in a clone, or in a project that has statemaze installed. */
function isInstalledHere(): boolean {
  try {
    return Boolean(createRequire(resolve("package.json")).resolve("statemaze/package.json"));
  } catch {
    return false;
  }
}

function quoteArgument(path: string): string {
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`;
}

function parseGameFileName(file: string): string {
  if (/[\\/]$/.test(file)) {
    throw new InvalidArgumentError("That is a folder. Add a file's name, such as my-game.md.");
  }
  const { name } = parse(file);
  if (slugify(name) === "") {
    throw new InvalidArgumentError("A game is named after its file. Put a letter in the name.");
  }
  return file;
}

function parseMazeSize(text: string): MazeSize {
  const [, across, down] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (!across || !down) throw new InvalidArgumentError("Give columns and rows, such as 12x8.");
  const [columns, rows] = [Number(across), Number(down)];
  if (Math.min(columns, rows) < MIN_MAZE_SIDE) {
    throw new InvalidArgumentError(`A maze needs at least ${MIN_MAZE_SIDE} cells each way.`);
  }
  if (columns * rows > MAX_CELLS) {
    const [limit, side] = [MAX_CELLS.toLocaleString("en"), Math.floor(Math.sqrt(MAX_CELLS))];
    throw new InvalidArgumentError(`The limit is ${limit} cells, which is ${side}x${side}.`);
  }
  return { columns, rows };
}
