import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Seat } from "../engine/match.js";
import type { Move } from "../engine/state.js";
import { packagePath } from "../runtime/package-path.js";

/** What is left of a second covers starting the thread and saving the move. */
export const THINKING_MS = 900;

/** A thread that has not answered by now never will. */
const GIVE_UP_MS = 30_000;

/** One core is left for pages. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

export interface Puzzle {
  readonly game: string;
  readonly progress: unknown;
  readonly seat: Seat;
  readonly level: string;
}

/** A bounded pool of threads, started as they are needed. Puzzles wait their turn. */
export class Thinkers {
  readonly #idle: Worker[] = [];
  readonly #waiting: (() => void)[] = [];
  #busy = 0;

  /** `pose` runs when a thread is free, and gives nothing if the answer is no longer wanted. */
  async solve(pose: () => Promise<Puzzle | undefined>): Promise<Move | undefined> {
    if (this.#busy >= THREADS) await new Promise<void>((proceed) => this.#waiting.push(proceed));
    else this.#busy++;
    try {
      const puzzle = await pose();
      return puzzle && (await this.#ask(this.#idle.pop() ?? startThread(), puzzle));
    } finally {
      // The place goes straight to the next in line, so that no newcomer can slip in first.
      const next = this.#waiting.shift();
      if (next) next();
      else this.#busy--;
    }
  }

  async #ask(thread: Worker, puzzle: Puzzle): Promise<Move> {
    try {
      const answer = once(thread, "message", { signal: AbortSignal.timeout(GIVE_UP_MS) });
      // After the listener, which would otherwise keep a stopping server alive.
      thread.unref();
      thread.postMessage(puzzle);
      const [move] = await answer;
      this.#idle.push(thread);
      return move;
    } catch (error) {
      await thread.terminate();
      throw error;
    }
  }
}

function startThread(): Worker {
  return new Worker(packagePath("dist/matches/thinker.js"), { execArgv: [] });
}
