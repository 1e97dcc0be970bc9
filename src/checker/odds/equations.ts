// Two ways to solve the equations of a cycle in a Markov chain. Iteration is quick where play soon
// leaves the cycle. Elimination is exact however long play stays, and is quick where few states meet.

/** One state's equation. Its weights need not add up to 1, and it never leads to itself. */
export interface Equation {
  /** The other equations of the cycle that it leads to, each once, with their weights. */
  readonly targets: number[];
  readonly weights: number[];
  /** The weight of leaving the cycle, and the part of that weight which goes on to win. */
  leaves: number;
  wins: number;
}

/** Each step of a method yields the work that it did. */
type Method = Generator<number, Float64Array>;

/** Iteration is done when its bounds are this close. */
const TOLERANCE = 1e-13;

/** Raises a lower bound and lowers an upper bound on each chance of winning, until they meet. */
export class IntervalIteration {
  readonly lower: Float64Array;
  /** The widest distance between the bounds. */
  gap = 1;
  readonly #equations: readonly Equation[];

  constructor(equations: readonly Equation[]) {
    this.#equations = equations;
    this.lower = new Float64Array(equations.length);
  }

  *run(): Method {
    const upper = new Float64Array(this.lower.length).fill(1);
    while (this.gap > TOLERANCE) {
      let gap = 0;
      for (let end = upper.length; end > 0; end -= BATCH_SIZE) {
        const batch = this.#sweep(Math.max(0, end - BATCH_SIZE), end, upper);
        gap = Math.max(gap, batch.gap);
        yield batch.work;
      }
      this.gap = gap;
    }
    return this.lower;
  }

  #sweep(from: number, end: number, upper: Float64Array) {
    const { lower } = this;
    let [gap, work] = [0, 0];
    for (let state = end - 1; state >= from; state--) {
      const { targets, weights, leaves, wins } = this.#equations[state] as Equation;
      let [low, high, total] = [wins, wins, leaves];
      for (let index = 0; index < targets.length; index++) {
        const [target, weight] = [targets[index] ?? 0, weights[index] ?? 0];
        low += weight * (lower[target] ?? 0);
        high += weight * (upper[target] ?? 0);
        total += weight;
      }
      lower[state] = low / total;
      upper[state] = high / total;
      gap = Math.max(gap, (high - low) / total);
      work += 1 + targets.length;
    }
    return { gap, work };
  }
}

/** How many equations are swept between pauses. */
const BATCH_SIZE = 256;

/** Elimination adds terms. Past this many it gives up, to save memory. */
const MAX_NEW_TERMS = 8_000_000;

/**
 * Substitutes each equation into those that lead to it, the least connected first. It never
 * subtracts, so it stays accurate even where the chance of leaving is tiny.
 */
export function* eliminate(
  original: readonly Equation[],
): Generator<number, Float64Array | undefined> {
  const equations: Equation[] = [];
  const sources = original.map((): number[] => []);
  for (const [state, { targets, weights, leaves, wins }] of original.entries()) {
    equations.push({ targets: targets.slice(), weights: weights.slice(), leaves, wins });
    for (const target of targets) sources[target]?.push(state);
    yield targets.length;
  }
  const positions = new Int32Array(equations.length).fill(-1);
  const isEliminated = new Uint8Array(equations.length);
  const order: number[] = [];
  let newTerms = 0;

  const substitute = (pivot: number, into: number) => {
    const [from, to] = [equations[pivot], equations[into]] as [Equation, Equation];
    const { targets, weights } = to;
    const at = targets.indexOf(pivot);
    const factor = weights[at] ?? 0;
    targets.copyWithin(at, -1).pop();
    weights.copyWithin(at, -1).pop();
    to.leaves += factor * from.leaves;
    to.wins += factor * from.wins;
    for (let index = 0; index < targets.length; index++) positions[targets[index] ?? 0] = index;
    for (let index = 0; index < from.targets.length; index++) {
      const target = from.targets[index] ?? 0;
      const weight = factor * (from.weights[index] ?? 0);
      const position = positions[target] ?? -1;
      if (position >= 0 && targets[position] === target) {
        weights[position] = (weights[position] ?? 0) + weight;
      } else if (target !== into) {
        targets.push(target);
        weights.push(weight);
        sources[target]?.push(into);
        newTerms++;
      }
    }
    return targets.length + from.targets.length;
  };

  let remaining = [...equations.keys()];
  for (let maxTerms = 2; remaining.length > 0; maxTerms *= 1.2) {
    for (const pivot of remaining) {
      const equation = equations[pivot] as Equation;
      if (equation.targets.length ** 2 > maxTerms) continue;
      normalise(equation);
      let work = 1;
      for (const source of sources[pivot]?.splice(0) ?? []) {
        if (!isEliminated[source]) work += substitute(pivot, source);
      }
      isEliminated[pivot] = 1;
      order.push(pivot);
      if (newTerms > MAX_NEW_TERMS) return undefined;
      yield work;
    }
    remaining = remaining.filter((state) => !isEliminated[state]);
  }

  const values = new Float64Array(equations.length);
  for (const state of order.reverse()) {
    const { targets, weights, wins } = equations[state] as Equation;
    const add = (sum: number, target: number, index: number) =>
      sum + (weights[index] ?? 0) * (values[target] ?? 0);
    values[state] = targets.reduce(add, wins);
    yield targets.length;
  }
  return values;
}

/** Makes the weights add up to 1. */
function normalise(equation: Equation): void {
  const { weights } = equation;
  const total = weights.reduce((sum, weight) => sum + weight, equation.leaves) || 1;
  for (const [index, weight] of weights.entries()) weights[index] = weight / total;
  equation.leaves /= total;
  equation.wins /= total;
}
