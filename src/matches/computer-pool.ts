import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import type { Seat } from "../engine/match.js";
import type { Move } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { createThreadPool } from "../runtime/thread-pool.js";

/** One core is left for serving pages. */
const MAX_THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

/** A thread that has not answered by now is stuck, and is ended. */
const MAX_ANSWER_MS = 30_000;

/** What a worker thread needs to choose the computer's move. */
export interface MoveRequest {
  /** The game's id. */
  readonly game: string;
  readonly progress: unknown;
  readonly seat: Seat;
  readonly level: string;
}

/** Chooses the computer's moves in worker threads, so that a search never holds up a page. */
export class ComputerPool {
  readonly #log: Log;
  readonly #stopping: AbortSignal | undefined;
  /** Requests queue here and not in piscina, so that each is loaded only when a thread is free. */
  readonly #limit = pLimit(MAX_THREADS);
  #threads: Promise<Piscina<MoveRequest, Move>> | undefined;

  constructor(log: Log, stopping?: AbortSignal) {
    this.#log = log;
    this.#stopping = stopping;
  }

  /** Resolves to no move if `loadRequest` gives no request, or if the server is stopping. */
  chooseMove(loadRequest: () => Promise<MoveRequest | undefined>): Promise<Move | undefined> {
    return this.#limit(async () => {
      this.#threads ??= this.#createThreads();
      const threads = await this.#threads;
      const request = this.#stopping?.aborted ? undefined : await loadRequest();
      if (!request || this.#stopping?.aborted) return undefined;
      return threads.run(request, { signal: AbortSignal.timeout(MAX_ANSWER_MS) }).catch((error) => {
        if (!this.#stopping?.aborted) throw error;
        return undefined;
      });
    });
  }

  /** Nothing is imported or started until the computer first has to move. */
  async #createThreads(): Promise<Piscina<MoveRequest, Move>> {
    const options = { maxThreads: MAX_THREADS, idleTimeout: Infinity };
    const threads = await createThreadPool("matches/computer-worker.js", options);
    threads.on("error", (error) => this.#log.error({ err: error }, "A computer's thread failed"));
    // An idle thread lets the process exit, but a busy one does not.
    this.#stopping?.addEventListener("abort", () => threads.destroy());
    return threads;
  }
}
