import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { quote } from "../../text/format.js";
import { quoteLabel } from "../findings/outline-index.js";
import { type Finding, makeFinding, toRouteStep } from "../report.js";
import type { ChanceTable, PlaceChoice } from "../search/chances.js";
import { replayPath } from "../search/replay.js";
import type { SearchResult } from "../search/search.js";
import { valueOfMove } from "./solver.js";

const MAX_NOTES = 20;

/** A move that keeps this much of the best odds is as good as the best, but for rounding. */
const AS_GOOD = 1 - 1e-6;

/** A smaller loss would not show in whole percentages. */
const MIN_LOSS = 0.01;

/**
 * Finds the choices that lower the best odds whenever a seeker who can still win is offered them.
 * One that always leaves no chance at all gets no note: it is an ending, or has another finding.
 */
export async function findWorseChoices<P>(
  search: SearchResult<P>,
  table: ChanceTable,
  best: Float64Array,
  slicer: TimeSlicer,
): Promise<Finding[]> {
  const { graph, walker } = search;
  const sometimesBest = new Set<PlaceChoice>();
  const examples = new Map<PlaceChoice, { state: number; before: number; after: number }>();
  for (let state = 0; state < graph.size; state++) {
    const before = best[state] ?? 0;
    for (let move = table.firstMove(state); move < table.firstMove(state + 1); move++) {
      const choice = table.choices[move];
      if (!choice || before === 0 || sometimesBest.has(choice)) continue;
      const after = valueOfMove(table, move, best);
      if (after >= before * AS_GOOD) sometimesBest.add(choice);
      else if (after > 0 && before - after >= MIN_LOSS && !examples.has(choice))
        examples.set(choice, { state, before, after });
    }
    if (slicer.shouldYield()) await slicer.yield();
  }

  const findings: Finding[] = [];
  const worse = [...examples].filter(([choice]) => !sometimesBest.has(choice));
  for (const [{ place, offer }, { state, before, after }] of worse.slice(0, MAX_NOTES)) {
    const { route } = await replayPath(search, graph.pathTo(state), slicer);
    const written = walker.proof.outline?.place(place);
    const line = written?.links.find(({ move }) => move === offer.id)?.line ?? written?.line;
    const [from, to] = [before, after].map((chance) => Math.round(chance * 100));
    const message = `${quoteLabel(offer.label)}, in ${quote(place)}, always lowers the best odds of winning, as from ${from}% to ${to}%. If it should be worth choosing, give it a reward.`;
    const steps = [...route, toRouteStep(offer)];
    findings.push(makeFinding("lowers-odds", { id: place, line }, message, steps));
  }
  return findings;
}
