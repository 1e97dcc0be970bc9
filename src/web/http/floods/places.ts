/** A share of the places: who holds them, and how many they may hold at once. */
export type Share = readonly [holder: string, most: number];

/** Counts what is held open. It remembers only those who hold something now. */
export class Places {
  readonly #held = new Map<string, number>();

  /** Takes a place in each share and gives the way to leave, or takes none if any share is full. */
  take(...shares: readonly Share[]): (() => void) | undefined {
    if (shares.some(([holder, most]) => (this.#held.get(holder) ?? 0) >= most)) return undefined;
    this.#add(shares, 1);
    return () => this.#add(shares, -1);
  }

  #add(shares: readonly Share[], change: number): void {
    for (const [holder] of shares) {
      const held = (this.#held.get(holder) ?? 0) + change;
      if (held > 0) this.#held.set(holder, held);
      else this.#held.delete(holder);
    }
  }
}
