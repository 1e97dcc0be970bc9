import { setImmediate } from "node:timers/promises";

const SLICE_MS = 5;
const STEPS_PER_CLOCK_READ = 64;

/**
 * Lets a long computation share the event loop, by pausing every few milliseconds: `if
 * (slicer.shouldYield()) await slicer.yield()`.
 */
export class TimeSlicer {
  readonly #signal: AbortSignal | undefined;
  #steps = 0;
  #stepsPerClockRead = STEPS_PER_CLOCK_READ;
  #sliceStart = performance.now();

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Whether the slice is used up. This is cheap enough for an inner loop, and `await` is not. */
  shouldYield(): boolean {
    if (++this.#steps < this.#stepsPerClockRead) return false;
    this.#steps = 0;
    return performance.now() - this.#sliceStart > SLICE_MS;
  }

  /** Makes `shouldYield` read the clock on every call, for work in which one step may be long. */
  checkEveryStep(): void {
    this.#stepsPerClockRead = 1;
  }

  /** Lets other work run, and starts a new slice. Rejects if the signal has been aborted. */
  async yield(): Promise<void> {
    await setImmediate();
    this.#signal?.throwIfAborted();
    this.#sliceStart = performance.now();
  }
}

/** Runs a generator to its end without pausing, and returns its result. */
export function runSync<T>(steps: Generator<void, T>): T {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** Runs a generator to its end, and pauses between its steps whenever the slice is used up. */
export async function runInSlices<T>(steps: Generator<void, T>, slicer: TimeSlicer): Promise<T> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (slicer.shouldYield()) await slicer.yield();
  }
}

/** Maps the items one after another, and pauses between them whenever the slice is used up. */
export async function mapInSlices<T, R>(
  items: Iterable<T>,
  map: (item: T) => R | Promise<R>,
): Promise<R[]> {
  const slicer = new TimeSlicer();
  slicer.checkEveryStep();
  const mapped: R[] = [];
  for (const item of items) {
    mapped.push(await map(item));
    if (slicer.shouldYield()) await slicer.yield();
  }
  return mapped;
}
