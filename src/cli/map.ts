import { mkdir, realpath, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Command } from "commander";
import { formatProblem, placed } from "../catalogue/game-file.js";
import { type NamedGame, readNamedGames } from "../catalogue/named-games.js";
import { check } from "../checker/check.js";
import { drawMap } from "../checker/map/draw-map.js";
import { MapTooLargeError } from "../checker/map/too-large.js";
import { verdictOf } from "../checker/map/wording.js";
import { printable } from "../runtime/log.js";
import { Failure } from "./failure.js";
import { notEmpty } from "./options.js";
import { progressLine } from "./progress-line.js";

export function addMap(program: Command): void {
  program
    .command("map")
    .summary("draw a game as SVG")
    .description("Draw a book as a graph or a maze as its grid, with its shortest win and faults.")
    .argument("<game>", "a game file, a story's folder, or the id of a built-in game")
    .option("--id <id>", "which game to draw, of several in an archive or a folder", notEmpty)
    .option("--out <file>", "where to write the map, in place of standard output", notEmpty)
    .action(mapGame);
}

interface MapCommandOptions {
  readonly id?: string;
  readonly out?: string;
}

async function mapGame(name: string, options: MapCommandOptions, command: Command): Promise<void> {
  const named = await onlyGame(name, options.id, command);
  const [{ id, file, game }, { out }] = [named, options];
  for (const problem of placed(named)) console.error(printable(formatProblem(problem)));
  if (!game) {
    process.exitCode = 1;
    return;
  }
  // Asked first, so that nobody waits for a long search only to be refused.
  if (out !== undefined) await refuseToDestroy(out, file);

  const line = progressLine(process.stderr);
  const onProgress = (states: number) =>
    line.show(() => `Searching ${id}: ${states.toLocaleString("en")} states`);
  const report = await check(game, { onProgress }).finally(line.clear);
  const svg = await drawMap(game, { report }).catch((error) => {
    throw error instanceof MapTooLargeError ? new Failure(error.message) : error;
  });

  if (out === undefined) return console.log(svg);
  await save(out, svg);
  console.log(`Wrote ${out}: the map of ${id}. ${verdictOf(report)}.`);
}

async function onlyGame(
  name: string,
  id: string | undefined,
  command: Command,
): Promise<NamedGame> {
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

/** Links are followed, because what matters is the file that would be overwritten. */
async function refuseToDestroy(out: string, gameFile: string | null): Promise<void> {
  const existing = await stat(out, { bigint: true }).catch(() => undefined);
  if (!existing) return;
  const game = gameFile === null ? undefined : await stat(gameFile, { bigint: true });
  if (game?.dev === existing.dev && game.ino === existing.ino) {
    throw new Failure(
      `${out} is the game itself, and has been left as it is. Choose another name.`,
    );
  }
  if (!existing.isFile() || !/\.svg$/i.test(await realpath(out))) {
    throw new Failure(`${out} is no .svg file, and has been left as it is. Choose another name.`);
  }
}

async function save(file: string, svg: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, `${svg}\n`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(`${file} cannot be written (${code}). Try another name or folder.`);
  }
}
