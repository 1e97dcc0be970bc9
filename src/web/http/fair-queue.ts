type Release = () => void;

type Waiter = (release: Release | undefined) => void;

/**
 * Limits concurrency, with one line for each key and round-robin between the lines. So a flood
 * from one key delays mostly itself. When the queue is full, the longest line loses its last entry.
 */
export class FairQueue {
  readonly #atOnce: number;
  readonly #room: number;
  /** In the order of their turns. None is empty. */
  readonly #lines = new Map<string, Waiter[]>();
  #inside = 0;
  #waiting = 0;

  constructor({ atOnce, room }: { atOnce: number; room: number }) {
    this.#atOnce = atOnce;
    this.#room = room;
  }

  /** Resolves when it is this key's turn, or to undefined if the queue is full. */
  enter(key: string): Promise<Release | undefined> {
    return new Promise((waiter) => {
      const line = this.#lines.get(key) ?? [];
      line.push(waiter);
      this.#lines.set(key, line);
      this.#waiting++;
      if (this.#inside < this.#atOnce) this.#admitNext();
      else if (this.#waiting > this.#room) this.#rejectOne(key, line);
    });
  }

  #admitNext(): void {
    const [first] = this.#lines;
    if (!first) return;
    const [key, line] = first;
    const waiter = line.shift();
    this.#lines.delete(key);
    if (line.length > 0) this.#lines.set(key, line);
    this.#waiting--;
    this.#inside++;
    waiter?.(() => {
      this.#inside--;
      this.#admitNext();
    });
  }

  /** If several lines are equally long, the latest entry is the one rejected. */
  #rejectOne(latest: string, own: Waiter[]): void {
    let [key, longest] = [latest, own];
    for (const other of this.#lines) if (other[1].length > longest.length) [key, longest] = other;
    longest.pop()?.(undefined);
    if (longest.length === 0) this.#lines.delete(key);
    this.#waiting--;
  }
}
