// Runs a JavaScript module for its games. Only a name from the command line may be given to this.

import { stat } from "node:fs/promises";
import { register } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { assertGame } from "../engine/contract.js";
import { checkValue, isString, listType, optionType } from "../engine/option-types.js";
import { error as errorAt } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import { Quest } from "../quests/quest.js";
import { packagePath } from "../runtime/package-path.js";
import { hasErrorCode } from "../store/errors.js";
import type { FileProblem } from "./game-file.js";
import { fixedRegistry } from "./registry.js";

/** What a module exports. Beside its games, it may have these options of `createApp`. */
export interface GameModule {
  readonly games: readonly IGame[];
  readonly quests: readonly Quest[];
  readonly views: string | undefined;
  readonly stylesheet: string | undefined;
}

const JAVASCRIPT = /\.[cm]?js$/i;
const TYPESCRIPT = /\.[cm]?ts$/i;

const PATH = optionType("a path or a file's URL", (path) => isString(path) || path instanceof URL);
const QUESTS = listType("a list of Quests", (quest) => quest instanceof Quest);

/** Whether a name is that of a program. A folder is none, whatever it is called. */
export async function isModule(name: string): Promise<boolean> {
  if (!JAVASCRIPT.test(name) && !TYPESCRIPT.test(name)) return false;
  return (await stat(name).catch(() => undefined))?.isDirectory() !== true;
}

export async function loadGameModule(file: string): Promise<GameModule | FileProblem> {
  const problem = (message: string) => ({ file, ...errorAt(null, message) });
  if (TYPESCRIPT.test(file)) {
    return problem(
      'This is TypeScript. Compile it with "npm run build", and name the result, such as dist/game.js.',
    );
  }
  if (!(await stat(file).catch(() => undefined))) {
    return problem('There is no such file. If it is compiled, run "npm run build" first.');
  }
  try {
    return readExports(await importWithOwnCopy(file), file);
  } catch (error) {
    return explainThrown(error, file);
  }
}

let isPrepared = false;

function importWithOwnCopy(file: string): Promise<Record<string, unknown>> {
  if (!isPrepared) {
    register("./module-hooks.js", import.meta.url);
    // An error then names the line of TypeScript, and not of what that was compiled to.
    process.setSourceMapsEnabled(true);
    isPrepared = true;
  }
  return import(pathToFileURL(file).href);
}

function readExports(exports: Record<string, unknown>, file: string): GameModule {
  const games = [exports.default ?? []].flat().map((game: unknown) => {
    assertGame(game);
    return game;
  });
  if (games.length === 0) {
    throw new TypeError('This module exports no game. End it with "export default game".');
  }
  const { quests: exported = [] } = exports;
  checkValue("An export", "quests", exported, QUESTS);
  const quests = exported as readonly Quest[];
  // This throws if two games have one id.
  fixedRegistry(games, quests);

  const pathOf = (name: string) => {
    const path = exports[name];
    if (path === undefined) return undefined;
    checkValue("An export", name, path, PATH);
    return path instanceof URL ? fileURLToPath(path) : resolve(dirname(file), String(path));
  };
  return { games, quests, views: pathOf("views"), stylesheet: pathOf("stylesheet") };
}

const STACK_FRAME = /^ +at (?:async )?(?:.*? \()?(.+):(\d+):\d+\)?$/gm;

/** What a module's code threw, at the innermost line that is its author's. */
export function explainThrown(error: unknown, file: string): FileProblem {
  if (!(error instanceof Error)) return { file, ...errorAt(null, `It threw ${String(error)}.`) };
  for (const [, place = "", line] of error.stack?.matchAll(STACK_FRAME) ?? []) {
    const path = place.startsWith("file:") ? fileURLToPath(place) : place;
    const isOthers =
      /^node:|[\\/]node_modules[\\/]/.test(path) || path.startsWith(packagePath("dist"));
    if (!isOthers) return { file: relative("", path), ...errorAt(Number(line), error.message) };
  }
  return { file, ...errorAt(null, `${error.message}${adviceOn(error, file)}`) };
}

/** Node gives no line for an error that stops a module from being read or linked. */
function adviceOn(error: Error, file: string): string {
  if (error instanceof SyntaxError) return `. To see where, run "node ${file}".`;
  return hasErrorCode(error, "ERR_MODULE_NOT_FOUND") ? '. Correct it, or run "npm install".' : "";
}
