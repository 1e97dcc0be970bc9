/** One-way edges between things, to be followed as far as they go. */
export class Digraph<T> {
  readonly #next = new Map<T, T[]>();

  add(from: T, to: T): void {
    const known = this.#next.get(from);
    if (known) known.push(to);
    else this.#next.set(from, [to]);
  }

  /** These, and all that they lead to. */
  from(firsts: Iterable<T>): Set<T> {
    const found = new Set(firsts);
    for (const one of found) for (const next of this.#next.get(one) ?? []) found.add(next);
    return found;
  }
}
