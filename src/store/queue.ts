import type { Store } from "./store.js";

/** Runs the tasks that share a key one after another, and those with different keys at once. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<void>>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(task);
    const forget = () => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(forget, forget);
    this.#tails.set(key, tail);
    return result;
  }

  /** Resolves once nothing is running or waiting. */
  async idle(): Promise<void> {
    while (this.#tails.size > 0) await Promise.all(this.#tails.values());
  }
}

/**
 * Lets callers share runs of a task. Each gets a run that begins after their call, because one
 * already under way may have missed what they just did.
 */
export function shareRuns(task: () => Promise<void>): () => Promise<void> {
  let latest = Promise.resolve();
  let latestHasBegun = true;

  const begin = () => {
    latestHasBegun = true;
    return task();
  };
  return () => {
    if (latestHasBegun) {
      latestHasBegun = false;
      latest = latest.then(begin, begin);
    }
    return latest;
  };
}

const queues = new WeakMap<Store, KeyedQueue>();

/** Runs the tasks that share a name one at a time, on all the servers that share the store. */
export function withLock<T>(store: Store, name: string, task: () => Promise<T>): Promise<T> {
  const queue = queues.get(store) ?? new KeyedQueue();
  queues.set(store, queue);
  return queue.run(name, () => store.exclusively?.(name, task) ?? task());
}
