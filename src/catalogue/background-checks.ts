import { setTimeout } from "node:timers/promises";
import type { Report } from "../checker/report.js";
import type { IGame } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { formatLocation, locateLine } from "./game-file.js";
import { checkInThread } from "./game-threads.js";
import type { GameRegistry } from "./registry.js";

/** The most states that a server searches. The command has time for more. */
const MAX_SERVER_STATES = 50_000;

const MAX_LOGGED_FINDINGS = 20;

/** Long enough for a classroom's game to be checked, and short enough to wait for a page. */
const WAIT_MS = 1500;

interface Job {
  readonly game: IGame;
  finish(report: Report | undefined): void;
}

/**
 * Checks each version of each game once, in the background and one at a time. The one that an admin
 * is waiting for runs beside that, at once.
 */
export class BackgroundChecks {
  readonly #registry: GameRegistry;
  readonly #log: Log;
  readonly #signal: AbortSignal;
  readonly #reports = new WeakMap<IGame, Promise<Report | undefined>>();
  /** The checks that have not begun, in order. */
  readonly #waiting = new Map<IGame, Job>();
  #isWorking = false;
  /** Stops the check that an admin asked for last. */
  #hurried: AbortController | undefined;

  constructor(registry: GameRegistry, log: Log, signal?: AbortSignal) {
    this.#registry = registry;
    this.#log = log;
    this.#signal = signal ?? new AbortController().signal;
  }

  /** Starts to check every game that has no report yet. */
  checkNewGames(): void {
    for (const game of this.#registry.all()) void this.reportOn(game);
  }

  /** Never rejects. It gives nothing if the game was replaced first, or could not be checked. */
  reportOn(game: IGame): Promise<Report | undefined> {
    const report =
      this.#reports.get(game) ?? new Promise((finish) => this.#enqueue({ game, finish }));
    this.#reports.set(game, report);
    return report;
  }

  /** Waits briefly for the report. A slow check goes on, and a later call gets its report. */
  reportIfQuick(game: IGame): Promise<Report | undefined> {
    return Promise.race([this.reportOn(game), setTimeout(WAIT_MS, undefined, { ref: false })]);
  }

  /** Starts a check that is waiting its turn. If an earlier one was hurried, that waits again. */
  hurry(game: IGame): void {
    void this.reportOn(game);
    const job = this.#waiting.get(game);
    if (!job) return;
    this.#hurried?.abort();
    this.#hurried = new AbortController();
    void this.#run(job, AbortSignal.any([this.#signal, this.#hurried.signal]));
  }

  #enqueue(job: Job): void {
    this.#waiting.set(job.game, job);
    if (!this.#isWorking) void this.#workThroughQueue();
  }

  async #workThroughQueue(): Promise<void> {
    this.#isWorking = true;
    for (const job of this.#waiting.values()) await this.#run(job, this.#signal);
    this.#isWorking = false;
  }

  async #run(job: Job, signal: AbortSignal): Promise<void> {
    const { game, finish } = job;
    this.#waiting.delete(game);
    if (this.#registry.find(game.id) !== game || this.#signal.aborted) return finish(undefined);
    try {
      const report = await checkInThread(game, MAX_SERVER_STATES, signal);
      this.#logReport(report);
      finish(report);
    } catch (error) {
      if (signal.aborted) return this.#enqueue(job);
      this.#log.error({ err: error, game: game.id }, "The check failed");
      finish(undefined);
    }
  }

  #logReport({ game, verdict, states, findings }: Report): void {
    const file = this.#registry.fileOf?.(game);
    const faults = findings.filter(({ severity }) => severity !== "note");
    // A game made in code has no file to mend, and is endless by design.
    for (const { code, line, message, severity } of faults.slice(0, MAX_LOGGED_FINDINGS)) {
      if (code === "no-ending" && !file) continue;
      const place = formatLocation(locateLine(file ?? { file: game }, line));
      this.#log[severity === "error" ? "error" : "warn"]({ game, code }, `${place}: ${message}`);
    }
    this.#log.info({ game, verdict, states }, "Checked");
  }
}
