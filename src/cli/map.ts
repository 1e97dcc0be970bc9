import { mkdir, realpath, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Command } from "commander";
import { formatProblem, locateProblems } from "../catalogue/game-file.js";
import { explainThrown } from "../catalogue/game-module.js";
import { type NamedGame, readNamedGames } from "../catalogue/named-games.js";
import { check } from "../checker/check.js";
import { describeVerdict } from "../checker/map/document.js";
import { drawMap } from "../checker/map/draw-map.js";
import { MapTooLargeError } from "../checker/map/model.js";
import { stripControls } from "../runtime/log.js";
import { ENGLISH } from "../text/language.js";
import { parseNonEmpty } from "./options.js";
import { CommandError, withSearchProgress } from "./output.js";

export function addMapCommand(program: Command): void {
  program
    .command("map")
    .summary("draw a game as SVG")
    .description("Draw a book as a graph or a maze as its grid, with its shortest win and faults.")
    .argument(
      "<game>",
      "a game file, a story's folder, a JavaScript module, or the id of a built-in game",
    )
    .option("--id <id>", "which game to draw, of several in an archive or a folder", parseNonEmpty)
    .option("--out <file>", "where to write the map, in place of standard output", parseNonEmpty)
    .action(mapGame);
}

interface MapCommandOptions {
  readonly id?: string;
  readonly out?: string;
}

async function mapGame(name: string, options: MapCommandOptions, command: Command): Promise<void> {
  const named = await selectGame(name, options.id, command);
  const [{ id, file, game }, { out }] = [named, options];
  for (const problem of locateProblems(named)) console.error(stripControls(formatProblem(problem)));
  if (!game) {
    process.exitCode = 1;
    return;
  }
  // This is checked first, so that nobody waits for a long search only to be refused.
  if (out !== undefined) await checkSafeToOverwrite(out, file);

  const report = await withSearchProgress(id, (onProgress) => check(game, { onProgress })).catch(
    (error) => {
      if (!named.isCode || file === null) throw error;
      throw new CommandError(stripControls(formatProblem(explainThrown(error, file))));
    },
  );
  const svg = await drawMap(game, { report }).catch((error) => {
    throw error instanceof MapTooLargeError ? new CommandError(error.message) : error;
  });

  if (out === undefined) return console.log(svg);
  await writeMap(out, svg);
  console.log(`Wrote ${out}: the map of ${id}. ${ENGLISH.format(describeVerdict(report))}.`);
}

/** Finds the one game to draw: the one with this id, or else the only one that `name` holds. */
async function selectGame(name: string, id: string | undefined, command: Command) {
  const found: NamedGame[] = [];
  for await (const named of readNamedGames([name])) {
    if (named.id === id) return named;
    const isCourse = !named.game && named.problems.every(({ severity }) => severity !== "error");
    if (!isCourse) found.push(named);
  }
  const [first] = found;
  if (!first) return command.error(`error: there is no game to draw in ${name}.`);
  if (found.length === 1 && id === undefined) return first;
  const fault = id === undefined ? "several games, and a map shows one" : `no game "${id}"`;
  const ids = found.map((named) => named.id).join(", ");
  return command.error(`error: ${name} holds ${fault}. Name one with --id: ${ids}.`);
}

/** Only an SVG file that is not the game may be replaced. Symbolic links are followed. */
async function checkSafeToOverwrite(out: string, gameFile: string | null): Promise<void> {
  const existing = await stat(out, { bigint: true }).catch(() => undefined);
  if (!existing) return;
  const game = gameFile === null ? undefined : await stat(gameFile, { bigint: true });
  if (game?.dev === existing.dev && game.ino === existing.ino) {
    throw new CommandError(
      `${out} is the game itself, and has been left as it is. Choose another name.`,
    );
  }
  if (!existing.isFile() || !/\.svg$/i.test(await realpath(out))) {
    throw new CommandError(
      `${out} is no .svg file, and has been left as it is. Choose another name.`,
    );
  }
}

async function writeMap(file: string, svg: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, `${svg}\n`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(`${file} cannot be written (${code}). Try another name or folder.`);
  }
}
