import { setImmediate } from "node:timers/promises";

const SLICE_MS = 5;
const STEPS_BETWEEN_LOOKS = 64;

/** Lets a long computation share its thread: `if (pace.due()) await pace.rest()`. */
export class TimeSlicer {
  readonly #signal: AbortSignal | undefined;
  #steps = 0;
  #stepsBetweenLooks = STEPS_BETWEEN_LOOKS;
  #since = performance.now();

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Cheap enough for an inner loop, where an `await` on every turn would not be. */
  shouldYield(): boolean {
    if (++this.#steps < this.#stepsBetweenLooks) return false;
    this.#steps = 0;
    return performance.now() - this.#since > SLICE_MS;
  }

  /** For work of which a single step may be long. */
  checkEveryStep(): void {
    this.#stepsBetweenLooks = 1;
  }

  async yield(): Promise<void> {
    await setImmediate();
    this.#signal?.throwIfAborted();
    this.#since = performance.now();
  }
}

export function runAtOnce<T>(steps: Generator<void, T>): T {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export async function runInSlices<T>(steps: Generator<void, T>, pace: TimeSlicer): Promise<T> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (pace.shouldYield()) await pace.yield();
  }
}
