import { KeyedQueue } from "./queue.js";
import type { Store } from "./store.js";

const queues = new WeakMap<Store, KeyedQueue>();

/** Runs the tasks that share a name one at a time, on all the servers that share the store. */
export function withLock<T>(store: Store, name: string, task: () => Promise<T>): Promise<T> {
  const queue = queues.get(store) ?? new KeyedQueue();
  queues.set(store, queue);
  return queue.run(name, () => store.exclusively?.(name, task) ?? task());
}
