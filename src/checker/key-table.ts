const EMPTY = 0;

/**
 * Finds a state's number by its key. Whole numbers go into flat arrays with open addressing, which
 * is faster than a `Map` and gives the collector nothing to trace.
 */
export class KeyTable {
  readonly #others = new Map<string | number, number>();
  #keys = new Float64Array(1024);
  /** One more than the state's number, so that zero can mean an empty slot. */
  #values = new Int32Array(1024);
  #count = 0;

  get(key: string | number): number | undefined {
    if (!isWhole(key)) return this.#others.get(key);
    const value = this.#values[this.#slotOf(key)] ?? EMPTY;
    return value === EMPTY ? undefined : value - 1;
  }

  /** The key must be new. */
  add(key: string | number, state: number): void {
    if (!isWhole(key)) {
      this.#others.set(key, state);
      return;
    }
    if (++this.#count * 2 > this.#keys.length) this.#grow();
    this.#place(key, state + 1);
  }

  #place(key: number, value: number): void {
    const slot = this.#slotOf(key);
    this.#keys[slot] = key;
    this.#values[slot] = value;
  }

  /** The slot that holds the key, or else the empty one where it would go. */
  #slotOf(key: number): number {
    const last = this.#keys.length - 1;
    const bits = (key | 0) ^ Math.imul(key / 2 ** 32, 0x85ebca6b);
    let slot = Math.imul(bits, 0x9e3779b9) >>> Math.clz32(last);
    while (this.#values[slot] !== EMPTY && this.#keys[slot] !== key) slot = (slot + 1) & last;
    return slot;
  }

  #grow(): void {
    const [keys, values] = [this.#keys, this.#values];
    this.#keys = new Float64Array(keys.length * 2);
    this.#values = new Int32Array(keys.length * 2);
    for (let slot = 0; slot < keys.length; slot++) {
      const value = values[slot] ?? EMPTY;
      if (value !== EMPTY) this.#place(keys[slot] ?? 0, value);
    }
  }
}

/** Only these hash well: fractions, and numbers too large to be exact, would crowd into a few slots. */
function isWhole(key: string | number): key is number {
  return Number.isSafeInteger(key);
}
