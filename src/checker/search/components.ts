import type { OutcomeVisitor } from "./chances.js";

/** Visits the states that follow a state, each with a weight above zero. A state may come twice. */
export type Transitions = (state: number, visit: OutcomeVisitor) => void;

const UNVISITED = -1;
/** The mark of a state that is outside the search, or already in a component. */
const FINISHED = 0;

/** Finds strongly connected components, by Tarjan's algorithm without recursion. */
export class ComponentFinder {
  /** For a state that is on the stack, its position there, counted from 1. */
  readonly #marks: Int32Array;

  constructor(size: number) {
    this.#marks = new Int32Array(size);
  }

  /**
   * Calls `solve` for each component among these states, after all those that it leads to. It
   * yields often, so that the caller can pause.
   */
  *forEach(
    states: readonly number[],
    transitions: Transitions,
    solve: (component: number[]) => Iterable<void>,
  ): Generator<void> {
    const marks = this.#marks;
    const stack: number[] = [];
    const path: { position: number; lowest: number; pendingFrom: number }[] = [];
    const pending = states.slice();
    const addPending = (target: number) => pending.push(target);
    for (const state of states) marks[state] = UNVISITED;

    while (pending.length > 0 || path.length > 0) {
      const top = path.at(-1);
      if (top && pending.length === top.pendingFrom) {
        path.pop();
        const below = path.at(-1);
        if (below) below.lowest = Math.min(below.lowest, top.lowest);
        if (top.lowest < top.position) continue;
        const component = stack.splice(top.position - 1);
        for (const state of component) marks[state] = FINISHED;
        yield* solve(component);
        continue;
      }
      const state = pending.pop() ?? 0;
      const mark = marks[state] ?? FINISHED;
      if (mark === UNVISITED) {
        const position = stack.push(state);
        marks[state] = position;
        path.push({ position, lowest: position, pendingFrom: pending.length });
        transitions(state, addPending);
        yield;
      } else if (top && mark !== FINISHED) {
        top.lowest = Math.min(top.lowest, mark);
      }
    }
  }
}
