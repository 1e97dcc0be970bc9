import { setTimeout } from "node:timers/promises";
import { check } from "../checker/check.js";
import type { Report } from "../checker/report.js";
import type { IGame } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { KeyedQueue } from "../store/queue.js";
import { formatLocation, locateLine } from "./game-file.js";
import type { GameRegistry } from "./registry.js";

/** The most states that a server searches. The command has time for more. */
const SERVER_LIMIT = 50_000;

const MOST_LOGGED = 20;

/** Long enough for a classroom's game to be checked, and short enough to wait for a page. */
const PATIENCE_MS = 1500;

/** Checks each edition of each game once, in the background and one at a time. */
export class BackgroundChecks {
  readonly #shelf: GameRegistry;
  readonly #log: Log;
  readonly #signal: AbortSignal | undefined;
  readonly #reports = new WeakMap<IGame, Promise<Report | undefined>>();
  readonly #queue = new KeyedQueue();

  constructor(shelf: GameRegistry, log: Log, signal?: AbortSignal) {
    this.#shelf = shelf;
    this.#log = log;
    this.#signal = signal;
  }

  /** Starts on whatever is new on the shelf. */
  catchUp(): void {
    for (const game of this.#shelf.all()) void this.reportOn(game);
  }

  /** Never rejects. It gives nothing if the game was replaced first, or could not be checked. */
  reportOn(game: IGame): Promise<Report | undefined> {
    const report = this.#reports.get(game) ?? this.#queue.run("check", () => this.#check(game));
    this.#reports.set(game, report);
    return report;
  }

  /** The report if it comes soon. A slow check goes on, and a later call gets its report. */
  promptly(game: IGame): Promise<Report | undefined> {
    return Promise.race([this.reportOn(game), setTimeout(PATIENCE_MS, undefined, { ref: false })]);
  }

  async #check(game: IGame): Promise<Report | undefined> {
    if (this.#shelf.find(game.id) !== game) return undefined;
    try {
      const report = await check(game, { limit: SERVER_LIMIT, signal: this.#signal });
      this.#tell(report);
      return report;
    } catch (error) {
      if (!this.#signal?.aborted)
        this.#log.error({ err: error, game: game.id }, "The check failed");
      return undefined;
    }
  }

  #tell({ game, verdict, states, findings }: Report): void {
    const kept = this.#shelf.fileOf?.(game);
    const faults = findings.filter(({ severity }) => severity !== "note");
    // A game made in code has no file to mend, and is endless by design.
    for (const { code, line, message, severity } of faults.slice(0, MOST_LOGGED)) {
      if (code === "no-ending" && !kept) continue;
      const place = formatLocation(locateLine(kept ?? { file: game }, line));
      this.#log[severity === "error" ? "error" : "warn"]({ game, code }, `${place}: ${message}`);
    }
    this.#log.info({ game, verdict, states }, "Checked");
  }
}
