import type { TimeSlicer } from "../../runtime/time-slicer.js";

/** The kinds of state, as bits. `open` means that some of the moves from it were not tried. */
export const STATE_FLAGS = { win: 1, lose: 2, end: 4, open: 8 } as const;

export const ANY_ENDING = STATE_FLAGS.win | STATE_FLAGS.lose | STATE_FLAGS.end;

export const NO_PARENT = -1;

/** The states that a search found, numbered in order of their distance from the start. */
export class StateGraph {
  /** For each state, the state that it was first reached from. */
  readonly parents = new IntList();
  /** For each state, the id of its place. */
  readonly places: string[] = [];
  /** The id of every place that was entered, even if it sent the seeker straight on. */
  readonly entered = new Set<string>();
  readonly #flags = new IntList();
  /** The edges of all states in one list. `#ends` says where each state's edges end. */
  readonly #targets = new IntList();
  readonly #ends = new IntList();

  get size(): number {
    return this.parents.length;
  }

  addState(parent: number, place: string): number {
    this.parents.push(parent);
    this.places.push(place);
    return this.size - 1;
  }

  /** Adds an edge from the first state that is not yet finished. */
  addEdge(target: number): void {
    this.#targets.push(target);
  }

  /** Closes the current state's list of edges. States must be finished in order. */
  finishState(flags: number): void {
    this.#flags.push(flags);
    this.#ends.push(this.#targets.length);
  }

  flagsOf(state: number): number {
    return this.#flags.at(state);
  }

  forEachTarget(state: number, visit: (target: number) => void): void {
    const end = this.#ends.at(state);
    for (let edge = this.#firstEdge(state); edge < end; edge++) visit(this.#targets.at(edge));
  }

  hasEdges(state: number): boolean {
    return this.#firstEdge(state) < this.#ends.at(state);
  }

  /** The state nearest to the start that has any of these flags. */
  nearest(flags: number): number | undefined {
    for (let state = 0; state < this.size; state++) if (this.flagsOf(state) & flags) return state;
    return undefined;
  }

  pathTo(end: number): number[] {
    const path: number[] = [];
    for (let state = end; state !== NO_PARENT; state = this.parents.at(state)) path.push(state);
    return path.reverse();
  }

  /** For each state, the flags of all the states that can be reached from it, including its own. */
  async reachableFlags(slicer: TimeSlicer): Promise<Uint8Array> {
    // The edges reversed, as one linked list for each state.
    const heads = new Int32Array(this.size).fill(-1);
    const nexts = new Int32Array(this.#targets.length);
    const sources = new Int32Array(this.#targets.length);
    const reachable = new Uint8Array(this.size);
    const pending: number[] = [];
    for (let state = 0, edge = 0; state < this.size; state++) {
      for (const end = this.#ends.at(state); edge < end; edge++) {
        const target = this.#targets.at(edge);
        sources[edge] = state;
        nexts[edge] = heads[target] ?? -1;
        heads[target] = edge;
      }
      reachable[state] = this.flagsOf(state);
      if (reachable[state]) pending.push(state);
      if (slicer.shouldYield()) await slicer.yield();
    }

    for (let state = pending.pop(); state !== undefined; state = pending.pop()) {
      const flags = reachable[state] ?? 0;
      for (let edge = heads[state] ?? -1; edge >= 0; edge = nexts[edge] ?? -1) {
        const source = sources[edge] ?? 0;
        const known = reachable[source] ?? 0;
        if ((known | flags) === known) continue;
        reachable[source] = known | flags;
        pending.push(source);
      }
      if (slicer.shouldYield()) await slicer.yield();
    }
    return reachable;
  }

  #firstEdge(state: number): number {
    return state === 0 ? 0 : this.#ends.at(state - 1);
  }
}

const EMPTY_SLOT = 0;

/**
 * A hash table from a state's key to its number. Whole-number keys go into flat arrays with open
 * addressing, which is faster than a `Map` and gives the garbage collector nothing to trace.
 */
export class KeyTable {
  readonly #otherKeys = new Map<string | number, number>();
  #keys = new Float64Array(1024);
  /** One more than the state's number, so that zero can mean an empty slot. */
  #values = new Int32Array(1024);
  #count = 0;

  get(key: string | number): number | undefined {
    if (!isSafeInteger(key)) return this.#otherKeys.get(key);
    const value = this.#values[this.#slotOf(key)] ?? EMPTY_SLOT;
    return value === EMPTY_SLOT ? undefined : value - 1;
  }

  /** The key must be new. */
  add(key: string | number, state: number): void {
    if (!isSafeInteger(key)) {
      this.#otherKeys.set(key, state);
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
    while (this.#values[slot] !== EMPTY_SLOT && this.#keys[slot] !== key) slot = (slot + 1) & last;
    return slot;
  }

  #grow(): void {
    const [keys, values] = [this.#keys, this.#values];
    this.#keys = new Float64Array(keys.length * 2);
    this.#values = new Int32Array(keys.length * 2);
    for (let slot = 0; slot < keys.length; slot++) {
      const value = values[slot] ?? EMPTY_SLOT;
      if (value !== EMPTY_SLOT) this.#place(keys[slot] ?? 0, value);
    }
  }
}

/** Only safe integers hash well. Fractions and larger numbers would crowd into a few slots. */
function isSafeInteger(key: string | number): key is number {
  return Number.isSafeInteger(key);
}

/**
 * A growing list of 32-bit integers. It takes half the memory of an array, and the garbage
 * collector does not scan it.
 */
export class IntList {
  #values = new Int32Array(1024);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  at(index: number): number {
    return this.#values[index] ?? 0;
  }

  push(value: number): void {
    if (this.#length === this.#values.length) {
      const larger = new Int32Array(this.#length * 2);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.#length++] = value;
  }
}
