import { type Dice, SeededDice } from "../../engine/dice.js";
import type { Loss } from "../report.js";
import { type ChanceTable, type OutcomeVisitor, START_MOVE } from "../search/chances.js";
import { STATE_FLAGS, type StateGraph } from "../search/graph.js";

const MAX_PLACES = 3;

const RUNS = 2500;
const MAX_MOVES = 1_000_000;

/**
 * Finds where seekers who choose at random lose: the place of the move after which they cannot win.
 * That is the fight, and not the page that tells of their death. It samples runs through the table.
 */
export function* findLosses(
  graph: StateGraph,
  table: ChanceTable,
  random: Float64Array,
): Generator<void, Loss[]> {
  const dice = new SeededDice(0);
  const counts = new Map<string, number>();
  let runs = 0;
  for (let moves = 0; runs < RUNS; runs++) {
    let state = pickByWeight(dice, (visit) => table.forEachOutcome(START_MOVE, visit));
    let last = state;
    while ((random[state] ?? 0) > 0 && !(graph.flagsOf(state) & STATE_FLAGS.win)) {
      if (++moves > MAX_MOVES) return rankLosses(counts, runs);
      last = state;
      state = pickByWeight(dice, (visit) => table.forEachRandomOutcome(last, visit));
      yield;
    }
    const place = graph.places[last] ?? "";
    if (random[state] === 0) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return rankLosses(counts, runs);
}

/** `counts` says how many of the runs were lost in each place. */
export function rankLosses(counts: ReadonlyMap<string, number>, runs: number): Loss[] {
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_PLACES)
    .map(([state, count]) => ({ state, share: Math.round((100 * count) / runs) / 100 }))
    .filter(({ share }) => share > 0);
}

/** Picks one of the numbers that `list` visits, with a chance in proportion to its weight. */
export function pickByWeight(dice: Dice, list: (visit: OutcomeVisitor) => void): number {
  let [picked, total] = [0, 0];
  list((number, weight) => {
    total += weight;
    if ((dice.pick(2 ** 32) / 2 ** 32) * total < weight) picked = number;
  });
  return picked;
}
