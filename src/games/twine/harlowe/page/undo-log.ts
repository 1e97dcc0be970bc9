/**
 * Remembers the changes that the latest click made to a page, so that they can be taken back:
 * those of a timer that went too far, or all of them when the click is to be played again.
 */
export class UndoLog {
  #undos: (() => void)[] = [];

  get mark(): number {
    return this.#undos.length;
  }

  add(undo: () => void): void {
    this.#undos.push(undo);
  }

  /** Notes what these properties hold now. A rewind past here restores them, however they change. */
  keep<T extends object>(object: T, ...keys: (keyof T)[]): void {
    for (const key of keys) this.set(object, key, object[key]);
  }

  set<T extends object, K extends keyof T>(object: T, key: K, value: T[K]): void {
    const before = object[key];
    this.add(() => {
      object[key] = before;
    });
    object[key] = value;
  }

  rewind(mark: number): void {
    while (this.#undos.length > mark) this.#undos.pop()?.();
  }

  clear(): void {
    this.#undos = [];
  }
}
