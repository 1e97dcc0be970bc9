import { setImmediate } from "node:timers/promises";

const SLICE_MS = 5;
const STEPS_BETWEEN_LOOKS = 64;

/** Lets a long computation share its thread: `if (pace.due()) await pace.rest()`. */
export class Pace {
  readonly #signal: AbortSignal | undefined;
  #steps = 0;
  #since = performance.now();

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Cheap enough for an inner loop, where an `await` on every turn would not be. */
  due(): boolean {
    return ++this.#steps % STEPS_BETWEEN_LOOKS === 0 && performance.now() - this.#since > SLICE_MS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.#signal?.throwIfAborted();
    this.#since = performance.now();
  }
}
