import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, join, parse, resolve } from "node:path";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { gamesFolder } from "../catalogue/catalogue.js";
import { ownPicturesFolder } from "../catalogue/picture-files.js";
import { THEMES, type Theme } from "../engine/state.js";
import { MAX_CELLS } from "../formats/limits.js";
import { findTheme } from "../formats/markdown/title-section.js";
import { QUESTION_ORDERS } from "../formats/quiz/maker/floor-plan.js";
import { MAX_SEED } from "../formats/quiz/maker/make-maze.js";
import type { MazeSize } from "../formats/starters/random-maze.js";
import {
  MIN_MAZE_SIDE,
  makeStarterBook,
  makeStarterMaze,
  titleFromFileName,
} from "../formats/starters/templates.js";
import { listLanguageTags } from "../runtime/load-language.js";
import { packagePath } from "../runtime/package-path.js";
import { hasErrorCode } from "../store/errors.js";
import { formatCount, formatList } from "../text/format.js";
import { slugify } from "../text/names.js";
import { DEFAULT_DATA_FOLDER, parseNonEmpty, wholeNumberParser } from "./options.js";
import { CommandError, quoteArgument } from "./output.js";
import { makeMazeFromFile, type QuizMazeOptions } from "./quiz-maze.js";

interface NewOptions extends Omit<QuizMazeOptions, "from" | "seed" | "title"> {
  readonly size: MazeSize;
  readonly seed?: number;
  readonly from?: string;
  readonly title?: string;
}

const QUIZ_OPTIONS = ["order", "pick", "columns", "theme", "title", "language"];

/** A random seed is kept short enough to read out to a class. */
const MAX_RANDOM_SEED = 1_000_000;

export function addNewCommand(program: Command): Command {
  const size = new Option("--size <size>", "a maze's columns and rows").argParser(parseMazeSize);
  return program
    .command("new")
    .summary("write a starter game, or a maze from a quiz")
    .description(
      "Write a small game that explains itself, or a maze from a quiz. An existing file is never replaced.",
    )
    .addArgument(new Argument("<kind>", "what to write").choices(["maze", "book", "code"]))
    .argument("<file>", "where to write it, such as data/games/my-game.md", parseGameFileName)
    .addOption(size.default({ columns: 8, rows: 8 }, "8x8"))
    .option("--seed <n>", "the same seed gives the same maze", wholeNumberParser(0, MAX_SEED))
    .addOption(
      new Option(
        "--from <quiz>",
        "ask the questions of a sheet, or of a GIFT, Aiken or Moodle XML file",
      ).conflicts("size"),
    )
    .addOption(
      new Option("--order <order>", "how a quiz's questions are met")
        .choices(QUESTION_ORDERS)
        .default("fixed"),
    )
    .option(
      "--pick <n>",
      "ask only this many of them, chosen by the seed",
      wholeNumberParser(1, MAX_CELLS),
    )
    .option(
      "--columns <list>",
      "what a sheet's columns hold, such as question,option,option,answer",
    )
    .addOption(
      new Option("--theme <name>", `the look of a quiz's maze: ${THEMES.join(", ")}`)
        .argParser(parseTheme)
        .default("cavern"),
    )
    .option("--title <text>", "its title, by default the file's name", parseNonEmpty)
    .addOption(
      new Option("--language <tag>", "the language of its rooms")
        .choices(listLanguageTags())
        .default("en"),
    )
    .action(runNew);
}

function runNew(kind: string, file: string, options: NewOptions, command: Command): Promise<void> {
  const refuseAny = (names: readonly string[], reason: string) => {
    const given = names.find((name) => command.getOptionValueSource(name) === "cli");
    if (given) command.error(`error: option '--${given}' ${reason}`);
  };
  if (kind === "book") {
    refuseAny(["size", "seed", "from", ...QUIZ_OPTIONS], "is for a maze, not a book.");
    return newBook(file);
  }
  if (options.from !== undefined) return newQuizMaze(file, options.from, options);
  refuseAny(QUIZ_OPTIONS, "is for a maze that is made from a quiz. Add --from.");
  return newMaze(file, options);
}

async function newQuizMaze(file: string, from: string, options: NewOptions): Promise<void> {
  const { seed = randomInt(MAX_RANDOM_SEED), title = titleFromFileName(parse(file).name) } =
    options;
  const { text, pictures, count } = await makeMazeFromFile({ ...options, from, seed, title });
  await createFile(file, text);
  for (const [name, bytes] of pictures) {
    const path = join(ownPicturesFolder(file), name);
    // A picture is named after its bytes, so one that is there already is the same.
    if (!existsSync(path)) await createFile(path, bytes);
  }
  console.log(
    `Wrote ${file}: a maze of ${formatCount(count, "question")} in ${options.order} order, from seed ${seed}.`,
  );
  printHowToPlay(file);
}

async function newMaze(file: string, options: NewOptions): Promise<void> {
  const { size, seed = randomInt(MAX_RANDOM_SEED) } = options;
  await createFile(file, makeStarterMaze(titleFromFileName(parse(file).name), size, seed));
  printNextSteps(file, `a maze of ${size.columns} by ${size.rows} cells, from seed ${seed}`);
}

async function newBook(file: string): Promise<void> {
  await createFile(file, makeStarterBook(titleFromFileName(parse(file).name)));
  printNextSteps(file, "a short gamebook");
}

async function createFile(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true }).catch((error) => {
    throw new CommandError(
      `The folder ${dirname(file)} cannot be made (${error.code}). Try another.`,
    );
  });
  await writeFile(file, content, { flag: "wx" }).catch((error) => {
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
  printHowToPlay(file);
}

function printHowToPlay(file: string): void {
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

function parseTheme(name: string): Theme {
  const theme = findTheme(name);
  if (!theme) throw new InvalidArgumentError(`The themes are ${formatList(THEMES)}.`);
  return theme;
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
