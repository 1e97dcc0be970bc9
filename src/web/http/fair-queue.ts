/** Gives up a place at the front. */
type Leave = () => void;

type Waiter = (leave: Leave | undefined) => void;

/**
 * Lets a few through at a time. Each party waits in a line of its own and the lines take turns, so
 * a crowd delays mostly itself. When there is no more room, the longest line loses its last.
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

  /** Resolves when it is this party's turn, or to nothing if there is no room to wait. */
  enter(party: string): Promise<Leave | undefined> {
    return new Promise((waiter) => {
      const line = this.#lines.get(party) ?? [];
      line.push(waiter);
      this.#lines.set(party, line);
      this.#waiting++;
      if (this.#inside < this.#atOnce) this.#admitNext();
      else if (this.#waiting > this.#room) this.#turnAway(party, line);
    });
  }

  #admitNext(): void {
    const [first] = this.#lines;
    if (!first) return;
    const [party, line] = first;
    const waiter = line.shift();
    this.#lines.delete(party);
    if (line.length > 0) this.#lines.set(party, line);
    this.#waiting--;
    this.#inside++;
    waiter?.(() => {
      this.#inside--;
      this.#admitNext();
    });
  }

  /** In a tie it is the newcomer who goes. */
  #turnAway(newcomer: string, own: Waiter[]): void {
    let [party, longest] = [newcomer, own];
    for (const other of this.#lines) if (other[1].length > longest.length) [party, longest] = other;
    longest.pop()?.(undefined);
    if (longest.length === 0) this.#lines.delete(party);
    this.#waiting--;
  }
}
