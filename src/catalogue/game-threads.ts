import pLimit from "p-limit";
import type { Piscina } from "piscina";
import { check } from "../checker/check.js";
import type { Report } from "../checker/report.js";
import { unreadable } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import { buildGame } from "../formats/game-data.js";
import type { GameFileEntry } from "../formats/source.js";
import { packagePath } from "../runtime/package-path.js";
import { createThreadPool } from "../runtime/thread-pool.js";
import { runInSlices, TimeSlicer } from "../runtime/time-slicer.js";
import { firstLineOfError, hasErrorCode } from "../store/errors.js";
import type { PackedEntry, ParseRequest } from "./game-worker.js";
import { type PackedGame, unpackGame } from "./packed-game.js";

/* Reads and checks game files in worker threads, so that no file can stall or crash the server. */

/** A thread that needs more is ended, and only its own file fails. */
const MAX_THREAD_MEGABYTES = 512;
const MAX_TASK_SECONDS = 120;

/** Bounds the memory of all reads together. It leaves room for one beside those of the background. */
const reads = pLimit(3);
let threads: Promise<Piscina> | undefined;

/** Each game as its thread gave it, so that checking it parses nothing again. */
const packedGames = new WeakMap<object, PackedGame>();

/** Parses a file in a thread, and builds its games here in slices. It never rejects for a file's fault. */
export async function readInThread(id: string, request: ParseRequest): Promise<GameFileEntry[]> {
  const parsed = await reads(() =>
    runTask<PackedEntry[] | undefined>("parseAndPack", request),
  ).catch((error) => explainFailure(error));
  if (!Array.isArray(parsed)) {
    const reason = `Reading this file ${parsed ?? TOO_MUCH_MEMORY}. Split the game in two.`;
    return [{ id, ...unreadable(null, reason) }];
  }

  const slicer = new TimeSlicer();
  const entries: GameFileEntry[] = [];
  for (const { value: packed, ...entry } of parsed) {
    const value = packed && (await runInSlices(buildGame(unpackGame(packed)), slicer));
    if (value) packedGames.set(value, packed);
    entries.push({ ...entry, value });
  }
  return entries;
}

/** What a report says of a game that could not be searched. */
export const UNSEARCHED = {
  states: 0,
  shortest: null,
  shortestIsExact: true,
  answers: [],
  findings: [],
  gaps: [],
  odds: null,
  losses: [],
} as const;

/** A game that was made in code cannot cross to a thread, so it is checked here, in slices. */
export async function checkInThread(
  game: IGame,
  limit: number,
  signal: AbortSignal,
): Promise<Report> {
  const packed = packedGames.get(game);
  if (!packed) return check(game, { limit, signal });
  const report = await runTask<Report>("checkPacked", { packed, limit }, signal).catch(
    (error): Report => {
      signal.throwIfAborted();
      const gaps = [
        `Checking this game ${explainFailure(error)}. Try "statemaze check" on its file.`,
      ];
      return { ...UNSEARCHED, game: game.id, verdict: "unproven", gaps };
    },
  );
  packedGames.delete(game);
  return report;
}

/** Runs a task that another worker's file exports, within the same limits as reading a game. */
export function runInThread<Result>(worker: string, name: string, task: object): Promise<Result> {
  return reads(() => runTask<Result>(name, task, undefined, packagePath(`dist/${worker}`)));
}

async function runTask<Result>(
  name: string,
  task: object,
  signal?: AbortSignal,
  filename?: string,
): Promise<Result> {
  threads ??= createThreadPool("catalogue/game-worker.js", {
    // The callers limit how many tasks run at once.
    maxThreads: Infinity,
    idleTimeout: 10_000,
    resourceLimits: { maxOldGenerationSizeMb: MAX_THREAD_MEGABYTES },
  });
  // `AbortSignal.timeout` would not do: inside `AbortSignal.any`, Node 20 collects it as garbage.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), MAX_TASK_SECONDS * 1000).unref();
  const stop = signal ? AbortSignal.any([signal, timeout.signal]) : timeout.signal;
  return (await threads)
    .run(task, { name, filename, signal: stop })
    .finally(() => clearTimeout(timer));
}

const TOO_MUCH_MEMORY = "takes more memory than one game may have";

/** Ends a sentence such as "Reading this file…". */
export function explainFailure(error: unknown): string {
  if (hasErrorCode(error, "ERR_WORKER_OUT_OF_MEMORY")) return TOO_MUCH_MEMORY;
  const isTimeout = error instanceof Error && error.name === "AbortError";
  return isTimeout
    ? `takes more than ${MAX_TASK_SECONDS} seconds`
    : `failed (${firstLineOfError(error)})`;
}
