import type { TimeSlicer } from "../runtime/time-slicer.js";
import { IntList } from "./int-list.js";

/** What a state is, as bits. `open` means that some of the ways on from it are unknown. */
export const MARKS = { win: 1, lose: 2, end: 4, open: 8 } as const;

export const ANY_ENDING = MARKS.win | MARKS.lose | MARKS.end;

export const NO_PARENT = -1;

/** The states that a search found, numbered in order of their distance from the start. */
export class Graph {
  /** The state that each was first reached from. */
  readonly parents = new IntList();
  /** The id of each one's State. */
  readonly places: string[] = [];
  /** Every State that was stood in or passed through. */
  readonly entered = new Set<string>();
  readonly #marks = new IntList();
  /** The edges of all states in one list, and where each state's run of them ends. */
  readonly #targets = new IntList();
  readonly #ends = new IntList();

  get size(): number {
    return this.parents.length;
  }

  add(parent: number, place: string): number {
    this.parents.push(parent);
    this.places.push(place);
    return this.size - 1;
  }

  /** Adds an edge from the first state that is not yet finished. */
  link(target: number): void {
    this.#targets.push(target);
  }

  finish(marks: number): void {
    this.#marks.push(marks);
    this.#ends.push(this.#targets.length);
  }

  marksOf(state: number): number {
    return this.#marks.at(state);
  }

  forEachTarget(state: number, visit: (target: number) => void): void {
    const end = this.#ends.at(state);
    for (let edge = this.#firstEdge(state); edge < end; edge++) visit(this.#targets.at(edge));
  }

  hasEdges(state: number): boolean {
    return this.#firstEdge(state) < this.#ends.at(state);
  }

  /** The nearest state with any of these marks. */
  nearest(marks: number): number | undefined {
    for (let state = 0; state < this.size; state++) if (this.marksOf(state) & marks) return state;
    return undefined;
  }

  pathTo(end: number): number[] {
    const path: number[] = [];
    for (let state = end; state !== NO_PARENT; state = this.parents.at(state)) path.push(state);
    return path.reverse();
  }

  /** For each state, the marks of all the states that can be reached from it, its own included. */
  async prospects(pace: TimeSlicer): Promise<Uint8Array> {
    // The edges reversed, as one linked list for each state.
    const heads = new Int32Array(this.size).fill(-1);
    const nexts = new Int32Array(this.#targets.length);
    const sources = new Int32Array(this.#targets.length);
    const prospects = new Uint8Array(this.size);
    const pending: number[] = [];
    for (let state = 0, edge = 0; state < this.size; state++) {
      for (const end = this.#ends.at(state); edge < end; edge++) {
        const target = this.#targets.at(edge);
        sources[edge] = state;
        nexts[edge] = heads[target] ?? -1;
        heads[target] = edge;
      }
      prospects[state] = this.marksOf(state);
      if (prospects[state]) pending.push(state);
      if (pace.shouldYield()) await pace.yield();
    }

    for (let state = pending.pop(); state !== undefined; state = pending.pop()) {
      const marks = prospects[state] ?? 0;
      for (let edge = heads[state] ?? -1; edge >= 0; edge = nexts[edge] ?? -1) {
        const source = sources[edge] ?? 0;
        const known = prospects[source] ?? 0;
        if ((known | marks) === known) continue;
        prospects[source] = known | marks;
        pending.push(source);
      }
      if (pace.shouldYield()) await pace.yield();
    }
    return prospects;
  }

  #firstEdge(state: number): number {
    return state === 0 ? 0 : this.#ends.at(state - 1);
  }
}
