import { type ChanceTable, START_MOVE } from "../search/chances.js";
import { ComponentFinder, type Transitions } from "../search/components.js";
import { STATE_FLAGS, type StateGraph } from "../search/graph.js";
import { type Equation, eliminate, IntervalIteration } from "./equations.js";

/** The chance of winning from each state, and from the start. */
export interface WinChances {
  readonly values: Float64Array;
  readonly start: number;
  /** False if the solver ran out of work. The chances are then too low. */
  readonly isExact: boolean;
}

/** The work allowed for one set of chances. A unit is about one multiplication. */
const MAX_WORK = 3e9;

/** The work of looking at one state again, in those units. */
const WORK_PER_STATE = 100;

/** The most that the errors of all cycles together may come to. */
const MAX_ERROR = 1e-5;

/** A move must be better by this much to replace another. Less may be a rounding error. */
const MIN_GAIN = 1e-12;

/** No chance shrinks below this, so one sweep gives a move to every state of a long chain. */
const MIN_CHANCE = 1e-200;

/** The chances of a seeker who picks evenly among the choices on offer. */
export function* solveRandom(graph: StateGraph, table: ChanceTable): Generator<void, WinChances> {
  const solver = new ChainSolver(graph);
  yield* solver.solve(solver.unwon, (state, visit) => table.forEachRandomOutcome(state, visit));
  return solver.result(table);
}

/**
 * The chances of a seeker who always chooses best, by policy iteration in each strongly connected
 * component. A move is replaced only by one that is better, so a circle of equally good moves is
 * never mistaken for a way to win.
 */
export function* solveBest(graph: StateGraph, table: ChanceTable): Generator<void, WinChances> {
  const solver = new ChainSolver(graph);
  const { values } = solver;
  const policy = new Int32Array(graph.size).fill(-1);
  const followPolicy: Transitions = (state, visit) => {
    const move = policy[state] ?? -1;
    if (move >= 0) table.forEachOutcome(move, visit);
  };
  const followAll: Transitions = (state, visit) => {
    for (let move = table.firstMove(state); move < table.firstMove(state + 1); move++) {
      table.forEachOutcome(move, visit);
    }
  };

  /** Gives the state its best move, and says whether that is a new one. */
  const improve = (state: number): boolean => {
    const before = policy[state];
    for (let move = table.firstMove(state); move < table.firstMove(state + 1); move++) {
      const value = valueOnLeaving(state, values, (_, visit) => table.forEachOutcome(move, visit));
      const known = values[state] ?? 0;
      if (value <= (known > 0 ? known + MIN_GAIN : 0)) continue;
      values[state] = Math.max(value, MIN_CHANCE);
      policy[state] = move;
    }
    return policy[state] !== before;
  };

  yield* new ComponentFinder(graph.size).forEach(solver.unwon, followAll, function* (component) {
    if (component.length === 1) return void improve(component[0] ?? 0);
    component.sort((a, b) => a - b);
    const { error } = solver;
    while (solver.spend(component.length * WORK_PER_STATE)) {
      let hasChanged = false;
      // States are numbered by distance, so a gain travels back to the start, and then out again.
      for (const state of [...component.toReversed(), ...component]) {
        hasChanged = improve(state) || hasChanged;
        yield;
      }
      if (!hasChanged) return;
      // Only the error of the last policy remains.
      solver.error = error;
      yield* solver.solve(component, followPolicy);
    }
    solver.error = 1;
  });
  return solver.result(table);
}

/** The chance of winning after a move. */
export function valueOfMove(table: ChanceTable, move: number, values: Float64Array): number {
  let sum = 0;
  table.forEachOutcome(move, (target, chance) => {
    sum += chance * (values[target] ?? 0);
  });
  return sum;
}

/** The chance of winning for a seeker who repeats these transitions until they lead elsewhere. */
function valueOnLeaving(state: number, values: Float64Array, transitions: Transitions): number {
  let [wins, leaves] = [0, 0];
  transitions(state, (target, weight) => {
    if (target === state) return;
    wins += weight * (values[target] ?? 0);
    leaves += weight;
  });
  return leaves > 0 ? wins / leaves : 0;
}

/** Finds the chance of winning in a Markov chain, where the seeker has no choice left to make. */
class ChainSolver {
  readonly values: Float64Array;
  /** The states that are not wins. */
  readonly unwon: number[] = [];
  /** The most by which a value can be too low. */
  error = 0;
  #work = 0;
  readonly #finder: ComponentFinder;
  /** For each state of the cycle that is being solved, the number of its equation. */
  readonly #numbers: Int32Array;

  constructor(graph: StateGraph) {
    this.values = new Float64Array(graph.size);
    this.#finder = new ComponentFinder(graph.size);
    this.#numbers = new Int32Array(graph.size).fill(-1);
    for (let state = 0; state < graph.size; state++) {
      if (graph.flagsOf(state) & STATE_FLAGS.win) this.values[state] = 1;
      else this.unwon.push(state);
    }
  }

  /** Counts work, and says whether more may be done. */
  spend(work: number): boolean {
    this.#work += work;
    return this.#work < MAX_WORK;
  }

  /** Sets the values of these states. Those of all other states must be known. */
  solve(states: readonly number[], transitions: Transitions): Generator<void> {
    return this.#finder.forEach(states, transitions, (component) => {
      if (component.length > 1) return this.#solveCycle(component, transitions);
      const [state = 0] = component;
      this.values[state] = valueOnLeaving(state, this.values, transitions);
      return [];
    });
  }

  result(table: ChanceTable): WinChances {
    const { values, error } = this;
    return { values, start: valueOfMove(table, START_MOVE, values), isExact: error <= MAX_ERROR };
  }

  *#solveCycle(states: readonly number[], transitions: Transitions): Generator<void> {
    for (const [number, state] of states.entries()) this.#numbers[state] = number;
    const equations: Equation[] = [];
    for (const state of states) yield void equations.push(this.#equationOf(state, transitions));
    // Playing for ever is not a win.
    const canWin = equations.some(({ wins }) => wins > 0);
    const solution = canWin ? yield* this.#solveEquations(equations) : undefined;
    for (const [number, state] of states.entries()) {
      this.values[state] = solution?.[number] ?? 0;
      this.#numbers[state] = -1;
    }
  }

  #equationOf(state: number, transitions: Transitions): Equation {
    const inside = new Map<number, number>();
    let [leaves, wins] = [0, 0];
    transitions(state, (target, weight) => {
      const number = this.#numbers[target] ?? -1;
      if (number < 0) {
        leaves += weight;
        wins += weight * (this.values[target] ?? 0);
      } else if (target !== state) {
        inside.set(number, (inside.get(number) ?? 0) + weight);
      }
    });
    return { targets: [...inside.keys()], weights: [...inside.values()], leaves, wins };
  }

  /** Gives the two methods equal work, and takes the answer of the one that finishes first. */
  *#solveEquations(equations: readonly Equation[]): Generator<void, Float64Array> {
    const iteration = new IntervalIteration(equations);
    const [sweeps, elimination] = [iteration.run(), eliminate(equations)];
    // How much more work elimination has had than iteration.
    let lead = 0;
    while (this.spend(0)) {
      const isElimination = lead <= 0;
      const { done, value } = (isElimination ? elimination : sweeps).next();
      if (done && value) return value;
      lead = done ? Number.POSITIVE_INFINITY : lead + (isElimination ? value : -value);
      this.spend(done ? 0 : value);
      yield;
    }
    this.error += iteration.gap;
    return iteration.lower;
  }
}
