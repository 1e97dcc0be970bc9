import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { check } from "../checker/check.js";
import type { Report } from "../checker/report.js";
import type { IGame } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { formatLocation, locateLine } from "./game-file.js";
import type { GameRegistry } from "./registry.js";

/** The most states that a server searches. The command has time for more. */
const MAX_SERVER_STATES = 50_000;

const MAX_LOGGED_FINDINGS = 20;

/** Long enough for a classroom's game to be checked, and short enough to wait for a page. */
const WAIT_MS = 1500;

/** Checks each version of each game once, in the background and one at a time. */
export class BackgroundChecks {
  readonly #registry: GameRegistry;
  readonly #log: Log;
  readonly #signal: AbortSignal | undefined;
  readonly #reports = new WeakMap<IGame, Promise<Report | undefined>>();
  readonly #oneAtATime = pLimit(1);

  constructor(registry: GameRegistry, log: Log, signal?: AbortSignal) {
    this.#registry = registry;
    this.#log = log;
    this.#signal = signal;
  }

  /** Starts to check every game that has no report yet. */
  checkNewGames(): void {
    for (const game of this.#registry.all()) void this.reportOn(game);
  }

  /** Never rejects. It gives nothing if the game was replaced first, or could not be checked. */
  reportOn(game: IGame): Promise<Report | undefined> {
    const report = this.#reports.get(game) ?? this.#oneAtATime(() => this.#check(game));
    this.#reports.set(game, report);
    return report;
  }

  /** Waits briefly for the report. A slow check goes on, and a later call gets its report. */
  reportIfQuick(game: IGame): Promise<Report | undefined> {
    return Promise.race([this.reportOn(game), setTimeout(WAIT_MS, undefined, { ref: false })]);
  }

  async #check(game: IGame): Promise<Report | undefined> {
    if (this.#registry.find(game.id) !== game) return undefined;
    try {
      const report = await check(game, { limit: MAX_SERVER_STATES, signal: this.#signal });
      this.#logReport(report);
      return report;
    } catch (error) {
      if (!this.#signal?.aborted)
        this.#log.error({ err: error, game: game.id }, "The check failed");
      return undefined;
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
