/** Remembers changes to a page, so that those of a timer that went too far can be taken back. */
export class Trail {
  readonly #undos: (() => void)[] = [];

  get mark(): number {
    return this.#undos.length;
  }

  set<T extends object, K extends keyof T>(object: T, key: K, value: T[K]): void {
    const before = object[key];
    this.#undos.push(() => {
      object[key] = before;
    });
    object[key] = value;
  }

  rewind(mark: number): void {
    while (this.#undos.length > mark) this.#undos.pop()?.();
  }
}
